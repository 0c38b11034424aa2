"""Listing, counting and finding rings. Answers are checked here, and never by abut."""

import hashlib
import math
import subprocess
import tempfile
from collections.abc import Callable
from functools import partial

import direct_cnf
from measure import Contest, Entry, Job

# Of the textbook program's output for size 20, without the judge's first and last line.
RINGS_OF_20 = "16eb504e2a3b00d1ec6aa77a2bd14d60cbd4f1a664ef2e69abf5fefa5fa29828"


def sums_of(rule: str, size: int) -> set[int]:
    most = 2 * size
    if rule != "prime":
        exponent = {"square": 2, "cube": 3, "power:4": 4}[rule]
        return {root**exponent for root in range(math.isqrt(most) + 1)}
    sieve = bytearray([1]) * (most + 1)
    for factor in range(2, math.isqrt(most) + 1):
        sieve[factor * factor::factor] = bytes(len(sieve[factor * factor::factor]))
    return {number for number in range(2, most + 1) if sieve[number]}


def is_answer(values: list[int], size: int, sums: set[int], chain: bool) -> bool:
    following = values[1:] + ([] if chain else values[:1])
    return sorted(values) == list(range(1, size + 1)) and all(
        a + b in sums for a, b in zip(values, following)
    )


def numbers(text: str) -> list[int]:
    return list(map(int, text.split()))


def listing() -> list[Entry]:
    def is_right(out: str, _: str) -> bool:
        rings = out.removeprefix("Case 1:\n").strip()
        return hashlib.sha256(rings.encode()).hexdigest() == RINGS_OF_20

    return [
        Entry(name, [Job(command, is_right, "20")], discards_output=True)
        for name, command in [
            ("abut", "abut ring list 20 --threads 1"),
            ("abut, 2 threads", "abut ring list 20 --threads 2"),
            ("ring_textbook", "ring_textbook"),
        ]
    ]


def judging(sizes: str) -> list[Entry]:
    expected = subprocess.check_output(["ring_textbook"], input=sizes, text=True)
    return [
        Entry(command.split()[0], [Job(command, lambda out, _: out == expected, sizes)], 600, True)
        for command in ["abut judge hdu1016 --threads 1", "ring_textbook"]
    ]


def counting(arguments: str, count: int, threads: list[int]) -> list[Entry]:
    command = f"abut ring count {arguments} --up-to-symmetry --threads"
    return [
        Entry(
            "abut" if number == 1 else f"abut, {number} threads",
            [Job(f"{command} {number}", lambda out, _: int(out) == count)],
        )
        for number in threads
    ]


def hamheuristic(size: int, sums: set[int]) -> Entry:
    edges = [
        f"e {a} {total - a}\n"
        for total in sums
        for a in range(max(1, total - size), (total + 1) // 2)
    ]
    with tempfile.NamedTemporaryFile("w") as dimacs:
        dimacs.writelines([f"p edge {size} {len(edges)}\n", *edges])
        dimacs.flush()
        graph = subprocess.check_output(["nauty-dimacs2g", dimacs.name], text=True)
    # It prints the graphs that defeat it, and gives up unless it may try again.
    command = "nauty-hamheuristic -q -t1000000"
    return Entry("hamheuristic", [Job(command, lambda out, _: out == "", graph)], limit=10)


def cadical(size: int, sums: set[int]) -> Entry:
    def is_right(out: str, _: str) -> bool:
        return is_answer([item + 1 for item in direct_cnf.model(size, out)], size, sums, False)

    return Entry("cadical", [Job("cadical -q", is_right, direct_cnf.ring(size, sums))], limit=10)


def finding(size: int, rule: str, chain: bool = False, possible: bool = True) -> list[Entry]:
    sums = sums_of(rule, size)

    def is_right(out: str, _: str) -> bool:
        return is_answer(numbers(out), size, sums, chain) if possible else "impossible" in out

    command = f"abut ring solve {size} --sum {rule} --threads 1" + (" --chain" if chain else "")
    entries = [Entry("abut", [Job(command, is_right)])]
    if possible and not chain and size <= 100_000:
        entries.append(hamheuristic(size, sums))
    if size <= 100:
        entries.append(cadical(size, sums))
    return entries


def sweeping(sizes: range, rule: str, flag: str, exists: Callable[[int], bool]) -> list[Entry]:
    sums = sums_of(rule, sizes[-1])

    def is_right(out: str, _: str) -> bool:
        return all(
            is_answer(numbers(line)[1:], size, sums, flag == "--chain")
            if exists(size)
            else "impossible" in line
            for size, line in zip(sizes, out.splitlines(), strict=True)
        )

    each = f"--each {sizes[0]}..{sizes[-1]}:{sizes.step}"
    command = f"abut ring solve {each} --sum {rule} {flag} --threads 1 --stats"
    return [Entry("abut", [Job(command, is_right)], has_stats=True)]


def first_five(size: int) -> list[Entry]:
    def is_right(out: str, _: str) -> bool:
        rings = {tuple(numbers(line)) for line in out.splitlines()}
        sums = sums_of("prime", size)
        return sum(is_answer(list(ring), size, sums, False) for ring in rings) == 5

    return [Entry("abut", [Job(f"abut ring list {size} --limit 5 --threads 1", is_right)])]


def has_square_chain(size: int) -> bool:
    return size in (1, 15, 16, 17, 23) or size >= 25


CONTESTS = [
    Contest("ring list 20", listing),
    Contest("judge hdu1016, sizes 1 to 19", partial(judging, " ".join(map(str, range(1, 20))))),
    Contest("judge hdu1016, the sample", partial(judging, "6 8")),
    *(
        Contest(f"ring count {arguments}", partial(counting, arguments, count, threads))
        for arguments, count, threads in [
            ("34", 216116207621833385, [1, 2]),
            ("36", 14963972668218999686, [2]),
            ("40", 97751244979314107356468, [2]),
            ("60 --sum square", 823402071, [1]),
            ("24 --difference prime", 11801735916539, [1]),
            ("28 --chain", 214845911686065, [1]),
        ]
    ),
    Contest("ring solve 60 --sum square", partial(finding, 60, "square")),
    Contest("ring solve 1e5 --sum square", partial(finding, 10**5, "square")),
    Contest("ring solve 1e6 --sum square", partial(finding, 10**6, "square")),
    Contest("ring solve 1e7", partial(finding, 10**7, "prime")),
    Contest("ring solve 304 --sum cube --chain", partial(finding, 304, "cube", True, False)),
    Contest("ring solve 305 --sum cube --chain", partial(finding, 305, "cube", True)),
    Contest("ring solve 472 --sum cube", partial(finding, 472, "cube", False, False)),
    Contest("ring solve 473 --sum cube", partial(finding, 473, "cube")),
    Contest("ring solve 6479 --sum power:4 --chain", partial(finding, 6479, "power:4", True)),
    Contest("ring list 994 --limit 5", partial(first_five, 994)),
    Contest(
        "ring solve --first, even sizes to 10000",
        partial(sweeping, range(2, 10001, 2), "prime", "--first", lambda _: True),
    ),
    Contest(
        "ring solve --sum square, sizes to 2000",
        partial(sweeping, range(1, 2001), "square", "", lambda size: size >= 32),
    ),
    Contest(
        "ring solve --sum square --chain, sizes to 2000",
        partial(sweeping, range(1, 2001), "square", "--chain", has_square_chain),
    ),
]
