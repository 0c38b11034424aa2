"""Hexagons, triangles, holes, tori, spare tiles and Wang tiles."""

import io
import pickle

import abut
import pytest
from abut import tiles

DOMINO = {"rotate": True, "frame": 0, "reuse": True}


def test_each_way_to_give_the_cells(tmp_path):
    path = tmp_path / "cells.txt"
    path.write_text("...\n.#.\n...\n")
    for board in [".../.#./...", ["...", ".#.", "..."], "...\n.#.\n...", path, str(path)]:
        assert tiles.count(tiles.Puzzle([(1, 0, 0, 0)], board=board, **DOMINO)) == 2
    (tmp_path / "domino.txt").write_text("board: cells.txt\n1 0 0 0\n")
    assert tiles.count(tiles.read(tmp_path / "domino.txt", **DOMINO)) == 2


def test_keywords_override_the_file():
    text = "size: 4x4\nwrap: xy\n1 0 0 0\n"
    for wrap, count in [(None, 272), ("x", 121), (False, 36)]:
        assert tiles.count(tiles.read(io.StringIO(text), wrap=wrap, **DOMINO)) == count


@pytest.mark.parametrize(
    "recipe",
    [
        {"shape": "hex", "board": "hexagon:2"},
        {"shape": "triangle", "board": "triangle:3", "spare": 2, "pinned": 1},
        {"shape": "triangle", "size": (4, 2), "wrap": True, "reuse": True},
    ],
)
def test_every_verb(recipe):
    puzzle = tiles.generate(seed=1, rotate=True, **recipe)
    board = tiles.solve(puzzle)
    assert all(len(row) == puzzle.size[0] for row in board)
    assert tiles.check(puzzle, board)
    assert tiles.check(puzzle, next(tiles.sample(puzzle, seed=1)))
    assert tiles.score(puzzle, board).score == tiles.best(puzzle, start=board).most
    assert "<polygon" in board.svg()
    assert "<polygon" in puzzle.svg()
    count = len([*tiles.list(puzzle)])
    assert abut.merge(tiles.count(puzzle, part=(index, 2)) for index in range(2)) == count
    copies = [pickle.loads(pickle.dumps(puzzle)), tiles.read(io.StringIO(puzzle.write()))]
    assert [copy.write() for copy in copies] == [puzzle.write()] * 2


def test_hexagons_fill_a_hexagon_unless_told_otherwise():
    board = tiles.solve(tiles.Puzzle(["aaaaaa"] * 7, shape="hex"))
    assert [[cell is None for cell in row] for row in board][0] == [True, False, True]


@pytest.mark.parametrize(
    ("sides", "keywords", "words"),
    [
        ([(1, 2, 3)], {}, "tile 1 has 3 sides, and a square has 4"),
        ([(1, 2, 3)] * 2, {"shape": "triangle"}, "the board must be given"),
        ([(1, 2, 3)], {"shape": "triangle", "board": "triangle:2"}, "which needs 4"),
        ([(1, 2, 3, 4)], {"reuse": True}, "need a size or a board"),
        ([(1, 2, 3, 4)], {"shape": "round"}, "not square, hex or triangle"),
    ],
)
def test_errors(sides, keywords, words):
    with pytest.raises(abut.Error, match=words):
        tiles.Puzzle(sides, **keywords)
