"""Times abut beside the baselines and peers, validates every answer, and prints a table."""

import argparse
import tempfile
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import best_boards
import board_contests
import draw_contests
import hard_graphs
import long_runs
import partial_contests
import problem_contests
import ring_contests
import tile_contests
from measure import Entry, Timing, run_contest


def in_seconds(seconds: float) -> str:
    return f"{seconds * 1000:.3g} ms" if seconds < 0.9995 else f"{seconds:.3g} s"


def row(work: str, entry: Entry, timing: Timing, first: Timing) -> str:
    more = "> " if timing.unfinished else ""
    ratio = timing.seconds / first.seconds
    note = ""
    if timing.unfinished:
        note = f"{timing.unfinished} of {len(entry.jobs)} stopped at {entry.limit:g} s"
    elif len(entry.jobs) > 1 or entry.has_stats:
        note = f"slowest {in_seconds(timing.slowest)}"
    cells = [
        work,
        entry.name,
        more + in_seconds(timing.seconds),
        "" if timing is first else more + (f"{ratio:.0f}x" if ratio >= 10 else f"{ratio:.2f}x"),
        f"{timing.megabytes:.0f} MB",
        note,
    ]
    return "| " + " | ".join(cells) + " |"


def run_by(program: str, entry: Entry) -> Entry:
    jobs = [replace(job, command=job.command.replace("abut", program, 1)) for job in entry.jobs]
    return replace(entry, name=Path(program).name, jobs=jobs)


def main() -> None:
    parser = argparse.ArgumentParser("scripts/bench", description=__doc__)
    parser.add_argument("words", nargs="*", help="parts of the names of contests, or of reports")
    parser.add_argument("--rounds", type=int, default=5, help="the best counts; default 5")
    parser.add_argument("--alone", action="store_true", help="run only abut")
    parser.add_argument("--beside", metavar="PROGRAM", help="another build of abut to compare")
    arguments = parser.parse_args()
    modules = [ring_contests, problem_contests, hard_graphs, draw_contests, partial_contests,
               tile_contests, board_contests]
    contests = [
        contest
        for module in modules
        for contest in module.CONTESTS
        if not arguments.words or any(word in contest.name for word in arguments.words)
    ]
    if contests:
        print("| Work | Program | Time | Against abut | Memory | |\n|---|---|--:|--:|--:|---|")
    for contest in contests:
        entries = [each for each in contest.entries() if "abut" in each.name or not arguments.alone]
        if arguments.beside:
            entries.insert(1, run_by(arguments.beside, entries[0]))
        with tempfile.TemporaryDirectory() as folder:
            timings = run_contest(entries, arguments.rounds, Path(folder))
        for entry, timing in zip(entries, timings):
            work = contest.name if entry is entries[0] else ""
            print(row(work, entry, timing, timings[0]), flush=True)
    reports: dict[str, Callable[[], None]] = {
        "scores": best_boards.report_scores,
        "reach": best_boards.report_reach,
        "climb": hard_graphs.report_climbs,
        "long": lambda: long_runs.report(arguments.rounds),
    }
    for name, report in reports.items():
        if not arguments.words or name in arguments.words:
            report()


if __name__ == "__main__":
    main()
