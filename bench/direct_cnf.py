"""The encodings that a user would write first for a SAT solver: a variable for each item in each
place. The functions return DIMACS text."""

from collections.abc import Callable
from itertools import combinations

Tile = tuple[int, ...]


def variable(size: int, place: int, item: int) -> int:
    return 1 + place * size + item


def permutation(size: int) -> list[list[int]]:
    """Each place has one item, and each item one place."""
    clauses = []
    for one in range(size):
        row = [variable(size, one, other) for other in range(size)]
        column = [variable(size, other, one) for other in range(size)]
        for group in row, column:
            clauses += [group] + [[-a, -b] for a, b in combinations(group, 2)]
    return clauses


def seam(size: int, here: int, there: int, fits: Callable[[int, int], bool]) -> list[list[int]]:
    """An item in either place needs one that fits it in the other."""
    items = range(size)
    return [
        [-variable(size, here, a), *(variable(size, there, b) for b in items if fits(a, b))]
        for a in items
    ] + [
        [-variable(size, there, b), *(variable(size, here, a) for a in items if fits(a, b))]
        for b in items
    ]


def dimacs(variables: int, clauses: list[list[int]]) -> str:
    lines = (" ".join(map(str, clause)) + " 0\n" for clause in clauses)
    return f"p cnf {variables} {len(clauses)}\n" + "".join(lines)


def tetravex(width: int, tiles: list[Tile]) -> str:
    size = len(tiles)
    clauses = permutation(size)
    for cell in range(size):
        if cell % width > 0:
            clauses += seam(size, cell - 1, cell, lambda a, b: tiles[a][1] == tiles[b][3])
        if cell >= width:
            clauses += seam(size, cell - width, cell, lambda a, b: tiles[a][2] == tiles[b][0])
    return dimacs(size * size, clauses)


def wang(width: int, tiles: list[Tile], wraps: bool) -> str:
    """Each cell of a square board has one tile, and tiles may be reused."""
    size = len(tiles)
    clauses = []
    for cell in range(width * width):
        group = [variable(size, cell, tile) for tile in range(size)]
        clauses += [group] + [[-a, -b] for a, b in combinations(group, 2)]
        row, column = divmod(cell, width)
        if wraps or column > 0:
            left = row * width + (column - 1) % width
            clauses += seam(size, left, cell, lambda a, b: tiles[a][1] == tiles[b][3])
        if wraps or row > 0:
            above = (row - 1) % width * width + column
            clauses += seam(size, above, cell, lambda a, b: tiles[a][2] == tiles[b][0])
    return dimacs(size * width * width, clauses)


def ring(size: int, sums: set[int]) -> str:
    """Item k is the value k + 1, and the ring starts with 1."""
    clauses = permutation(size) + [[variable(size, 0, 0)]]
    for place in range(size):
        clauses += seam(size, place, (place + 1) % size, lambda a, b: a + b + 2 in sums)
    return dimacs(size * size, clauses)


def model(size: int, output: str) -> list[int]:
    """The item in each place, from a solver's output."""
    words = (word for line in output.splitlines() if line[:1] == "v" for word in line.split()[1:])
    return [(int(word) - 1) % size for word in words if int(word) > 0]
