"""Measures one whole process, from before it starts until it has ended."""

import os
import signal
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from . import build
from .errors import require
from .timing import Time


@dataclass(frozen=True)
class Run:
    time: Time
    peak_bytes: int
    exit_code: int
    output: str


def measure(command: Sequence[str | Path], stdin: str = "", cap_seconds: int = 60) -> Run:
    """Input and output are files, so that the program never waits for Python."""
    with TemporaryDirectory() as folder:
        source, sink, report = (Path(folder, name) for name in ("in", "out", "report"))
        source.write_bytes(stdin.encode())
        with source.open("rb") as reader, sink.open("wb") as writer:
            watched: list[str | Path] = [build.stopwatch(), report, str(cap_seconds), *command]
            subprocess.run(watched, stdin=reader, stdout=writer, check=True)
        seconds, peak_bytes, status = report.read_text().split()
        output = sink.read_bytes().decode(errors="replace")
    exit_code = os.waitstatus_to_exitcode(int(status))
    capped = exit_code == -signal.SIGALRM
    require(capped or exit_code >= 0, f"{command[0]} died of signal {-exit_code}")
    time = Time(cap_seconds if capped else float(seconds), capped)
    return Run(time, int(peak_bytes), exit_code, output)
