"""How good the estimates are, how even the parts, and what a checkpoint costs."""

import json
import subprocess
import tempfile
import time
from pathlib import Path

FRAMED = "--rotate --frame 0 --up-to-symmetry"
COUNTS = [
    *(f"ring count {size}" for size in ("34", "36", "40", "28 --chain")),
    "ring count 60 --sum square",
    "ring count 24 --difference prime",
    *(f"tiles count framed/{name}.txt {FRAMED}" for name in ("6x6", "7x7", "8x8", "macmahon")),
]
DIVIDED = ["ring count 40", f"tiles count framed/7x7.txt {FRAMED}"]
PARTS = 100


def run(arguments: str) -> tuple[str, float]:
    """What abut prints on one thread, and the time that it takes."""
    command = ["abut", *arguments.split(), "--threads", "1"]
    began = time.perf_counter()
    out = subprocess.check_output(command, cwd=Path(__file__).parent / "cases", text=True)
    return out, time.perf_counter() - began


def print_row(count: str, ratio: float) -> None:
    print(f"| {count.removesuffix(FRAMED).strip()} | {ratio:.2f} |", flush=True)


def report(rounds: int) -> None:
    print("\n| Count | Estimate over actual time |\n|---|--:|")
    for count in COUNTS:
        estimate = json.loads(run(f"{count} --estimate --json")[0])["seconds"]
        print_row(count, estimate / run(count)[1])

    print(f"\n| Count | Slowest over fastest of {PARTS} parts |\n|---|--:|")
    for count in DIVIDED:
        parts = [f"{count} --part {index}/{PARTS}" for index in range(PARTS)]
        best = [min(times) for times in zip(*([run(p)[1] for p in parts] for _ in range(rounds)))]
        print_row(count, max(best) / min(best))

    # A new count saves at its start and at its end.
    with tempfile.TemporaryDirectory(dir=".") as folder:
        saved = [f"ring count 12 --checkpoint {Path(folder).resolve()}/{n}" for n in range(100)]
        extra = sum(run(count)[1] - run("ring count 12")[1] for count in saved)
    print(f"\nOne save of a checkpoint takes {1000 * extra / len(saved) / 2:.2g} ms.")
