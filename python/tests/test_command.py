"""The `truesum` command that the package installs, run outside the checkout."""

import os
import re
import shlex
import signal
import subprocess
import sysconfig
from pathlib import Path
from subprocess import PIPE

import pytest

# The variable names another installation to hold to the same tests.
COMMAND = os.environ.get("TRUESUM_COMMAND", str(Path(sysconfig.get_path("scripts")) / "truesum"))
README = (Path(__file__).parents[2] / "README.md").read_text(encoding="utf-8")
ENDLESS = [COMMAND, "generate", "sticks", "--all", "--rules", "mathsticks"]


def test_the_examples_of_the_readme(tmp_path: Path) -> None:
    blocks = "".join(re.findall(r"^```console\n(.*?)^```", README, re.DOTALL | re.MULTILINE))
    examples = re.split(r"^\$ truesum ", blocks, flags=re.MULTILINE)[1:]
    assert examples
    for example in examples:
        parts = re.fullmatch(r"(.*?)\n(?:\? (\d+)\n)?(.*)", example, re.DOTALL)
        assert parts
        words = [COMMAND, *shlex.split(parts[1])]
        run = subprocess.run(
            words, cwd=tmp_path, stdout=PIPE, stderr=subprocess.STDOUT, encoding="utf-8"
        )
        shown = ".*".join(map(re.escape, re.split(r"(?m)^\.\.\.$\n?", parts[3].rstrip())))
        assert re.fullmatch(shown + r"\s*", run.stdout, re.DOTALL), run.stdout
        assert run.returncode == int(parts[2] or 0)


@pytest.mark.parametrize(
    ("line", "status"), [("--help", 0), ("solve 1+1=8 --move 1", 1), ("solve 1+", 2), ("nope", 2)]
)
def test_exit_status(line: str, status: int) -> None:
    run = subprocess.run([COMMAND, *line.split()], capture_output=True)
    assert run.returncode == status
    assert run.stderr if status == 2 else run.stdout


def test_a_closed_pipe_is_a_quiet_success() -> None:
    with subprocess.Popen(ENDLESS, stdout=PIPE, stderr=PIPE) as child:
        assert child.stdout and child.stderr and child.stdout.readline()
        child.stdout.close()
        assert (child.wait(60), child.stderr.read()) == (0, b"")


def test_ctrl_c_ends_it_with_no_traceback() -> None:
    def heed_ctrl_c() -> None:
        # A job in the background inherits an ignored SIGINT.
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(ENDLESS, stdout=PIPE, stderr=PIPE, preexec_fn=heed_ctrl_c) as child:
        assert child.stdout and child.stdout.readline()
        child.send_signal(signal.SIGINT)
        _, errors = child.communicate(timeout=60)
        assert (child.returncode, errors) == (130, b"")
