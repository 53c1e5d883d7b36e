"""The Markdown table of results."""

import os
import platform
import re
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

from .timing import Time

MEGABYTE = 10**6
MEMORY_LIMIT_BYTES = 64 * MEGABYTE
COLUMNS = ("work", "one thread", "all cores", "baseline", "ratio", "target", "result", "memory")


@dataclass(frozen=True)
class Faster:
    """The baseline's time over ours must reach this factor."""

    factor: float


@dataclass(frozen=True)
class Within:
    """Our time over the baseline's must not pass this factor."""

    factor: float


@dataclass(frozen=True)
class Comparison:
    """The target applies to the time on one thread, or to all cores where there is no other."""

    work: str
    one_thread: Time | None
    all_cores: Time | None
    baseline: Time
    target: Faster | Within
    peak_bytes: int
    memory_limit_bytes: int | None = MEMORY_LIMIT_BYTES

    def cells(self) -> list[str]:
        ours, factor = self.one_thread or self.all_cores, self.target.factor
        assert ours is not None, f"{self.work} has no time"
        if isinstance(self.target, Faster):
            above, below, unit = self.baseline, ours, "x as fast"
            met, target = above.seconds >= factor * below.seconds, f"≥ {factor:g}x"
        else:
            above, below, unit = ours, self.baseline, "x as long"
            met, target = above.seconds <= factor * below.seconds, f"≤ {factor:g}x"
        bound = "≥ " if above.capped else "≤ " if below.capped else ""
        ratio = bound + _figure(above.seconds / below.seconds) + unit
        result = "met" if met and not ours.capped else "**missed**"
        if self.memory_limit_bytes and self.peak_bytes >= self.memory_limit_bytes:
            result = "**missed** (memory)"
        return [
            self.work,
            *map(_duration, (self.one_thread, self.all_cores, self.baseline)),
            "unknown" if above.capped and below.capped else ratio,
            target,
            result,
            f"{self.peak_bytes / MEGABYTE:.1f} MB",
        ]


@dataclass(frozen=True)
class Verified:
    """Work with no timing target, whose answers were all right."""

    work: str

    def cells(self) -> list[str]:
        return [self.work, "-", "-", "-", "-", "right answers", "met", "-"]


@dataclass(frozen=True)
class Counted:
    """A figure that is no time, and the most that it may be."""

    work: str
    figure: float
    most: int

    def cells(self) -> list[str]:
        result = "met" if self.figure <= self.most else "**missed**"
        return [self.work, f"{self.figure:g}", "-", "-", "-", f"≤ {self.most}", result, "-"]


@dataclass(frozen=True)
class Rate:
    """Work with no baseline: how many items a second."""

    work: str
    items: int
    one_thread: Time
    all_cores: Time
    peak_bytes: int

    def cells(self) -> list[str]:
        times = (self.one_thread, self.all_cores)
        rates = [f"{_figure(self.items / time.seconds)}/s" for time in times]
        return [self.work, *rates, "-", "-", "-", "-", f"{self.peak_bytes / MEGABYTE:.1f} MB"]


Row = Comparison | Verified | Counted | Rate


def _figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def _duration(time: Time | None) -> str:
    if time is None:
        return "-"
    value, unit = (time.seconds, "s") if time.seconds >= 1 else (time.seconds * 1000, "ms")
    return f"{'≥ ' if time.capped else ''}{_figure(value)} {unit}"


def _hardware() -> str:
    info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    processor = model[1] if model else platform.processor()
    return f"{processor}, {os.cpu_count()} cores, {platform.system()} {platform.machine()}"


def print_heading(seed: int, quick: bool) -> None:
    caveat = " Quick run: too few inputs to quote." if quick else ""
    print(f"Hardware: {_hardware()}. OR-Tools {version('ortools')}. Seed {seed}.{caveat}\n")
    print_cells(list(COLUMNS))
    print_cells(["---"] * len(COLUMNS))


def print_cells(cells: list[str]) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)
