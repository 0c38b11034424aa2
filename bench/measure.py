"""Runs programs in turn, and reports their time and memory."""

import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

TIMED_OUT = 124


@dataclass
class Job:
    """One process. `is_right` gets what it printed on standard output and on standard error."""

    command: str
    is_right: Callable[[str, str], bool]
    stdin: str = ""


@dataclass
class Entry:
    """One program's way through a contest."""

    name: str
    jobs: list[Job]
    limit: float = 600
    # Once the output has been validated, it is timed on its way to /dev/null.
    discards_output: bool = False
    # The jobs print --stats, whose lines give the slowest of their problems.
    has_stats: bool = False


@dataclass
class Timing:
    seconds: float = 0
    slowest: float = 0
    megabytes: float = 0
    unfinished: int = 0


@dataclass
class Contest:
    """The first entry is abut, which the others are compared with."""

    name: str
    entries: Callable[[], list[Entry]]


def run_job(job: Job, entry: Entry, keeps_output: bool, folder: Path) -> Timing:
    """Unless the output is kept, for validation, nothing stands between the clock and the job."""
    (folder / "in").write_text(job.stdin)
    command = job.command.split()
    if keeps_output:
        command = ["time", "-qf%M", "-o", "memory", "timeout", str(entry.limit), *command]
    sink = folder / "out" if keeps_output or not entry.discards_output else Path("/dev/null")
    with (folder / "in").open() as stdin, sink.open("w") as out, (folder / "err").open("w") as err:
        began = time.perf_counter()
        code = subprocess.call(command, stdin=stdin, stdout=out, stderr=err, cwd=folder)
        seconds = time.perf_counter() - began
    complaints = (folder / "err").read_text()
    if code != TIMED_OUT and sink.is_file() and not job.is_right(sink.read_text(), complaints):
        raise SystemExit(f"WRONG ANSWER from {job.command}\n{complaints[-500:]}")
    (folder / "out").unlink(missing_ok=True)  # Or the disk is busy with it in the next round.
    times = [float(line.split()[-2]) for line in complaints.splitlines() if ", time: " in line]
    megabytes = int((folder / "memory").read_text()) / 1024 if keeps_output else 0
    return Timing(seconds, max(times) if entry.has_stats else seconds, megabytes, code == TIMED_OUT)


def run_entry(entry: Entry, keeps_output: bool, folder: Path) -> Timing:
    timings = [run_job(job, entry, keeps_output, folder) for job in entry.jobs]
    return Timing(
        sum(timing.seconds for timing in timings),
        max(timing.slowest for timing in timings),
        max(timing.megabytes for timing in timings),
        sum(timing.unfinished for timing in timings),
    )


def run_contest(entries: list[Entry], rounds: int, folder: Path) -> list[Timing]:
    """The best of up to `rounds` rounds. Entries that take long get fewer."""
    patience = 12
    best = [run_entry(entry, True, folder) for entry in entries]
    for done in range(1, rounds):
        for entry, timing in zip(entries, best):
            if timing.unfinished or done * timing.seconds > patience:
                continue
            again = run_entry(entry, False, folder)
            timing.seconds = min(timing.seconds, again.seconds)
            timing.slowest = min(timing.slowest, again.slowest)
    return best
