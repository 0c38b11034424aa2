"""How good the estimates are, how even the parts, and what a checkpoint costs."""

import json
import re
import subprocess
import tempfile
import time
from pathlib import Path

from tile_contests import CASES

FRAMED = "--rotate --frame 0 --up-to-symmetry"
COUNTS = [
    *(f"ring count {size}" for size in ("34", "36", "40", "28 --chain")),
    "ring count 60 --sum square",
    "ring count 24 --difference prime",
    *(f"tiles count framed/{name}.txt {FRAMED}" for name in ("6x6", "7x7", "8x8", "macmahon")),
]
DIVIDED = ["ring count 40", f"tiles count framed/7x7.txt {FRAMED}"]
PARTS = 100


def run(arguments: str) -> tuple[subprocess.CompletedProcess[str], float]:
    """What abut prints on one thread, and the time that it takes."""
    command = ["abut", *arguments.split(), "--threads", "1"]
    began = time.perf_counter()
    printed = subprocess.run(command, cwd=CASES, capture_output=True, check=True, text=True)
    return printed, time.perf_counter() - began


def print_row(count: str, *ratios: float) -> None:
    cells = [count.removesuffix(FRAMED).strip(), *(f"{ratio:.2f}" for ratio in ratios)]
    print("| " + " | ".join(cells) + " |", flush=True)


def report(rounds: int) -> None:
    print("\n| Count | Estimate over actual time |\n|---|--:|")
    for count in COUNTS:
        estimate = json.loads(run(f"{count} --estimate --json")[0].stdout)["seconds"]
        print_row(count, estimate / run(count)[1])

    print(f"\n| Largest over smallest of {PARTS} parts | In nodes | In time |\n|---|--:|--:|")
    for count in DIVIDED:
        parts = [f"{count} --part {index}/{PARTS} --stats" for index in range(PARTS)]
        runs = [[run(part) for part in parts] for _ in range(rounds)]
        nodes = [int(re.findall(r"nodes: (\d+)", printed.stderr)[0]) for printed, _ in runs[0]]
        best = [min(seconds for _, seconds in repeats) for repeats in zip(*runs)]
        print_row(count, max(nodes) / min(nodes), max(best) / min(best))

    # A new count saves at its start and at its end.
    with tempfile.TemporaryDirectory(dir=".") as folder:
        saved = [f"ring count 12 --checkpoint {Path(folder).resolve()}/{n}" for n in range(100)]
        extra = sum(run(count)[1] - run("ring count 12")[1] for count in saved)
    print(f"\nOne save of a checkpoint takes {1000 * extra / len(saved) / 2:.2g} ms.")
