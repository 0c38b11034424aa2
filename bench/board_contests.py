"""Hexagons, triangles, tori, spare tiles and Wang tiles."""

import json
import math
import shutil
import subprocess
from fractions import Fraction
from functools import partial
from itertools import product
from pathlib import Path

import direct_cnf
from direct_cnf import Tile
from measure import Contest, Entry, Job

EXAMPLES = Path(__file__).resolve().parent.parent / "examples"
MACMAHON = 11853792


def tiles_in(text: str) -> list[Tile]:
    return [tuple(map(int, line.split())) for line in text.splitlines() if line[0].isdigit()]


def counting(text: str, options: str, count: int) -> Job:
    return Job(f"abut tiles count - --threads 1 {options}", lambda out, _: int(out) == count, text)


def exact_cover(tiles: list[Tile]) -> str:
    """MacMahon's triangles for Knuth's solvers. Each cell and tile is an item to cover once, and
    each seam is an item that takes a colour."""
    cells = [(row, column) for row in range(4) for column in range(7)]
    cells = [(row, column) for row, column in cells if 0 < row < 3 or 0 < column < 6]
    seams = set()
    options = []
    for row, column in cells:
        down = 1 if (row + column) % 2 == 1 else -1
        others = [(row + down, column), (row, column - down), (row, column + down)]
        for index, tile in enumerate(tiles):
            for sides in sorted({tile[turns:] + tile[:turns] for turns in range(3)}):
                if any(colour != 0 and other not in cells for colour, other in zip(sides, others)):
                    continue
                inner = [
                    (f"s{row + other[0]}_{column + other[1]}", colour)
                    for colour, other in zip(sides, others)
                    if other in cells
                ]
                seams |= {seam for seam, _ in inner}
                colours = " ".join(f"{seam}:{colour}" for seam, colour in inner)
                options.append(f"c{row}{column} t{index} {colours}\n")
    items = [f"c{row}{column}" for row, column in cells] + [f"t{tile}" for tile in range(24)]
    return " ".join([*items, "|", *sorted(seams)]) + "\n" + "".join(options)


def macmahon() -> list[Entry]:
    """Knuth's programs run if they are on the PATH."""
    text = (EXAMPLES / "macmahon-triangles.txt").read_text()
    cover = exact_cover(tiles_in(text))
    return [Entry("abut", [counting(text, "", MACMAHON)])] + [
        Entry(name, [Job(name, lambda _, err: f" {MACMAHON} solutions" in err, cover)], 60)
        for name in ["dlx2", "ssxcc"]
        if shutil.which(name)
    ]


def dominoes(options: str, count: int) -> list[Entry]:
    return [Entry("abut", [counting((EXAMPLES / "domino.txt").read_text(), options, count)])]


def lozenges(side: int) -> list[Entry]:
    """The count is MacMahon's formula for the plane partitions in a box."""
    sums = map(sum, product(range(side), repeat=3))
    count = math.prod(Fraction(total + 2, total + 1) for total in sums)
    options = f"--shape triangle --board hexagon:{side} --rotate --frame 0 --reuse"
    return [Entry("abut", [counting("1 0 0\n", options, int(count))])]


def dealt(recipe: str) -> list[str]:
    commands = (f"abut tiles generate {recipe} --seed {seed}" for seed in range(10))
    return [subprocess.check_output(command.split(), text=True) for command in commands]


def shop_counts(recipe: str) -> list[Entry]:
    """The count is checked against the length of the list."""

    def listed(text: str) -> int:
        command = ["abut", "tiles", "list", "-", "--json"]
        return subprocess.check_output(command, input=text, text=True).count("\n")

    return [Entry("abut", [counting(text, "", listed(text)) for text in dealt(recipe)])]


def shop_proofs(recipe: str) -> list[Entry]:
    """One side is misprinted, so at most one seam breaks."""

    def misprinted(text: str) -> str:
        return text.rsplit(" ", 1)[0] + " 99\n"

    def is_right(out: str, _: str) -> bool:
        best = json.loads(out)
        return bool(best["proved"] and best["score"] >= best["most"] - 1)

    command = "abut tiles best - --json --threads 1"
    return [Entry("abut", [Job(command, is_right, misprinted(text)) for text in dealt(recipe)])]


def is_tiling(width: int, board: list[Tile], tiles: list[Tile]) -> bool:
    return len(board) == width * width and all(
        tile in tiles
        and (cell % width == 0 or board[cell - 1][1] == tile[3])
        and (cell < width or board[cell - width][2] == tile[0])
        for cell, tile in enumerate(board)
    )


def aperiodic(width: int, wraps: bool) -> list[Entry]:
    text = (EXAMPLES / "jeandel-rao.txt").read_text()
    tiles = tiles_in(text)

    def abut_is_right(out: str, _: str) -> bool:
        return out.startswith("impossible") if wraps else is_tiling(width, tiles_in(out), tiles)

    def cadical_is_right(out: str, _: str) -> bool:
        board = [tiles[tile] for tile in direct_cnf.model(len(tiles), out)]
        return "UNSATISFIABLE" in out if wraps else is_tiling(width, board, tiles)

    command = f"abut tiles solve - --threads 1 --size {width}" + " --wrap" * wraps
    formula = direct_cnf.wang(width, tiles, wraps)
    return [
        Entry("abut", [Job(command, abut_is_right, text)]),
        Entry("cadical", [Job("cadical -q", cadical_is_right, formula)]),
    ]


def game_map(heights: int) -> list[Entry]:
    """Each corner of a tile has a height, and no tile joins heights that are two apart."""
    tiles: list[Tile] = [
        (10 * a + b, 10 * b + d, 10 * c + d, 10 * a + c)
        for a, b, c, d in product(range(heights), repeat=4)
        if max(a, b, c, d) - min(a, b, c, d) <= 1
    ]
    pins = {(10, 10): 0, (10, 15): len(tiles) - 1, (50, 30): len(tiles) - 1, (64, 64): 0}
    text = "".join(f"pin: {row} {column} {tile + 1}\n" for (row, column), tile in pins.items())
    text += "".join(" ".join(map(str, tile)) + "\n" for tile in tiles)

    def is_right(out: str, _: str) -> bool:
        board = tiles_in(out)
        held = (board[64 * (y - 1) + x - 1] == tiles[tile] for (y, x), tile in pins.items())
        return is_tiling(64, board, tiles) and all(held)

    command = "abut tiles solve - --threads 1 --size 64 --reuse --seed"
    return [Entry("abut", [Job(f"{command} {seed}", is_right, text) for seed in range(10)])]


def spare_tetravex() -> list[Entry]:
    def job(text: str) -> Job:
        def is_right(out: str, _: str) -> bool:
            board, tiles = tiles_in(out), tiles_in(text)
            in_stock = all(board.count(tile) <= tiles.count(tile) for tile in board)
            return in_stock and is_tiling(5, board, tiles)

        return Job("abut tiles solve - --threads 1", is_right, text)

    return [Entry("abut", [job(text) for text in dealt("--size 5 --spare 5")])]


SHOP_PUZZLES = {
    "7 hexagons": "--shape hex --board hexagon:2 --rotate --colours 6",
    "16 triangles": "--shape triangle --board triangle:4 --rotate --colours 6 --match sign",
    "19 hexagons": "--shape hex --board hexagon:3 --rotate --colours 12",
}

CONTESTS = [
    Contest("boards: MacMahon's triangles", macmahon),
    *(
        Contest(f"boards: {verb} ten of {name}", partial(entries, recipe))
        for name, recipe in SHOP_PUZZLES.items()
        for verb, entries in [("count", shop_counts), ("best of", shop_proofs)]
    ),
    Contest(
        "boards: dominoes 16x16", partial(dominoes, "--size 16", 2444888770250892795802079170816)
    ),
    Contest("boards: dominoes on a torus", partial(dominoes, "--wrap", 311853312)),
    Contest("boards: lozenges in hexagon:6", partial(lozenges, 6)),
    Contest("boards: Jeandel-Rao 40x40", partial(aperiodic, 40, False)),
    Contest("boards: Jeandel-Rao 8x8 torus", partial(aperiodic, 8, True)),
    Contest("boards: ten maps of 16 Wang tiles", partial(game_map, 2)),
    Contest("boards: ten maps of 46 Wang tiles", partial(game_map, 4)),
    Contest("boards: ten Tetravex with spare tiles", spare_tetravex),
]
