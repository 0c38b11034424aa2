"""Families of 5x5 boards that are made to defeat a search or a SAT solver. In each, most tiles fit
each other in a vast number of ways, and whether the board can be solved turns on a detail."""

from collections.abc import Callable
from random import Random

from direct_cnf import Tile

SIDE = 5
Colours = Callable[[int, int], int]


def board(dice: Random, down: Colours, across: Colours) -> list[Tile]:
    """A shuffled solution. `down` colours the seam above a cell, and `across` that to its left."""
    lines = range(SIDE + 1)
    tops = [[down(row, column) for column in lines] for row in lines]
    lefts = [[across(row, column) for column in lines] for row in lines]
    tiles: list[Tile] = [
        (tops[row][column], lefts[row][column + 1], tops[row + 1][column], lefts[row][column])
        for row in range(SIDE)
        for column in range(SIDE)
    ]
    dice.shuffle(tiles)
    return tiles


def plain(dice: Random, down: int, across: int) -> list[Tile]:
    return board(dice, lambda *_: dice.randrange(down), lambda *_: dice.randrange(across))


def swap_sides(dice: Random, tiles: list[Tile], times: int) -> list[Tile]:
    """Every count of colours by side stays as it was."""
    for _ in range(times):
        a, b = dice.sample(range(len(tiles)), 2)
        side = dice.randrange(4)
        first, second = list(tiles[a]), list(tiles[b])
        first[side], second[side] = second[side], first[side]
        tiles[a], tiles[b] = tuple(first), tuple(second)
    return tiles


def swapped(dice: Random) -> list[Tile]:
    return swap_sides(dice, plain(dice, dice.randint(2, 4), dice.randint(2, 4)), dice.randint(1, 9))


def lopsided(dice: Random) -> list[Tile]:
    return swap_sides(dice, plain(dice, dice.randint(1, 2), dice.randint(5, 10)), 6)


def rare_colours(dice: Random) -> list[Tile]:
    def colour(*_: int) -> int:
        return dice.randrange(2) if dice.random() < 0.8 else dice.randrange(2, 10)

    return swap_sides(dice, board(dice, colour, colour), dice.randint(1, 4))


def chequered(dice: Random) -> list[Tile]:
    """Tiles are of two classes that must alternate, and one has changed its class."""

    def colour(row: int, column: int) -> int:
        return 2 * dice.randrange(2) + (row + column) % 2

    tiles = board(dice, colour, colour)
    tiles[0] = tuple(side ^ 1 for side in tiles[0])
    return tiles


def striped(dice: Random) -> list[Tile]:
    """Each row has its own colours above and below, and one tile has changed its row."""
    period = dice.randint(2, 5)
    tiles = board(dice, lambda row, _: row % period, lambda *_: dice.randrange(3))
    tiles[0] = (tiles[1][0], tiles[0][1], tiles[1][2], tiles[0][3])
    return tiles


def with_strangers(dice: Random, strangers: list[Tile]) -> list[Tile]:
    tiles = strangers + plain(dice, dice.randint(2, 3), dice.randint(2, 3))[len(strangers):]
    dice.shuffle(tiles)
    return tiles


def long_snake(dice: Random) -> list[Tile]:
    """Some tiles can only lie in one row, which may be too long."""
    links = [0, *range(3, 3 + dice.randint(4, 6)), 1]
    pairs = zip(links, links[1:])
    return with_strangers(dice, [(dice.randrange(2), b, dice.randrange(2), a) for a, b in pairs])


def knot(dice: Random) -> list[Tile]:
    """A few tiles are tied to each other by rare colours, in a way that may not lie flat."""
    size = dice.randint(3, 7)
    sides = [[dice.randrange(2) for _ in range(4)] for _ in range(size)]
    for colour in range(3, 10):
        a, b = dice.sample(range(size), 2)
        side = dice.randint(1, 2)
        sides[a][side] = sides[b][side ^ 2] = colour
    return with_strangers(dice, [tuple(tile) for tile in sides])


def crowded_rim(dice: Random) -> list[Tile]:
    """Many tiles need a place on the rim."""
    tiles = plain(dice, 2, 2)
    for index in range(dice.randint(10, 17)):
        rim = index % 4
        tiles[index] = tuple(6 + rim if side == rim else tiles[index][side] for side in range(4))
    return tiles


FAMILIES = [swapped, lopsided, rare_colours, chequered, striped, long_snake, knot, crowded_rim]
