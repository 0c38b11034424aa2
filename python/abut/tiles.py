"""Edge-matching puzzles of squares, hexagons or triangles. The default rules are Tetravex's.

>>> puzzle = Puzzle([(1, 2, 3, 4), (5, 4, 6, 7)], size=(2, 1))
>>> [cell.tile for cell in solve(puzzle)[0]]
[1, 0]
>>> rules = {"shape": "triangle", "rotate": True, "frame": 0, "reuse": True}
>>> count(Puzzle([(1, 0, 0)], board="hexagon:4", **rules))
232848

The verbs take threads=, time_limit=, memory_limit= and progress=. A limit raises `Stopped`, and bad
input raises `Error`. Tiles, rows and columns count from 0, but from 1 in files and messages.
"""

import builtins
import math
import os
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from numbers import Integral
from typing import Any, Literal, NamedTuple, Unpack, overload

from . import _common, _core
from ._common import Check, Error, Estimate, Readable, Score, noting_if_none, only
from ._objects import as_csv, is_frame

__all__ = ["Best", "Board", "Placement", "Puzzle"]
__all__ += ["best", "check", "count", "generate", "list", "read", "read_all", "score", "solve"]
__all__ += ["sample", "why_not"]

Size = int | tuple[int, int]
Sides = tuple[Any, ...]
# A `Board`, rows of sides with None for a hole or an empty cell, a file or a viewer link.
Arrangement = Iterable[Iterable[Any]] | Readable
# "hexagon:3", "triangle:4", "6x4", a drawing such as "#.#/..." or its rows, or a file with one.
Cells = Readable | Iterable[str] | tuple[int, int]

_FORMATS = ("table", "json", "zoj", "link")
# The library gives a placement as its tile times this, plus its turns.
_MOST_TURNS = 6


def _pair(size: Any) -> Any:
    return (size, size) if isinstance(size, Integral) else size


def _text(colour: object) -> str | None:
    return None if colour is None else str(colour)


def _colour(text: str) -> int | str:
    is_number = len(text) < 20 and text.removeprefix("-").isdecimal() and str(int(text)) == text
    return int(text) if is_number else text


def _rows(rows: Any, name: str) -> builtins.list[Sides]:
    most = _core.max_tiles + 1
    if hasattr(rows, "columns"):
        raise Error(f"{name}: for a pandas frame use read, and for another table its rows")
    if hasattr(rows, "getA"):  # The rows of an np.matrix are matrices too.
        rows = rows.tolist()
    try:
        return [tuple(islice(row, most)) for row in islice(rows, most)]
    except TypeError:
        raise Error(f"{name}: expected a list of lists") from None


def _source(source: Any, reading: Any = None) -> _common.File:
    if is_frame(source):
        return as_csv(source, "the frame", reading or {})
    is_link = isinstance(source, str) and "board_edges=" in source
    return _common.in_text(source, "the link") if is_link else _common.in_file(source, reading)


def _board(board: Any) -> Any:
    """As the library spells it. Anything else is passed on, for the library to refuse."""
    if isinstance(board, str) and _core.Tiles.spells_a_board(board):
        return board
    if isinstance(board, builtins.list | tuple) and all(isinstance(row, str) for row in board):
        board = "\n".join(board) + "\n"
    if isinstance(board, str) and "\n" in board:
        return _core.Tiles.outline(_common.in_text(board, "board"))
    return _core.Tiles.outline(_common.in_file(board)) if _common.is_file(board) else board


class Puzzle:
    """Tiles are their colours, clockwise from the top or from a triangle's horizontal side. `shape`
    is "square", "hex" or "triangle". The board is the square, hexagon or triangle that they fill,
    unless `size` or `board` says otherwise, and `wrap` is True, "x" or "y". With `spare` some tiles
    stay out, and with `reuse` each may be used any number of times. `match` is "equal", "sign",
    "case", "sum:9" or "halves". A pin is (row, column, tile, turns). Colours are compared as text.
    In a notebook it draws its loose tiles.
    """

    # What was understood of the file that it comes from.
    _heard: tuple[str, ...] = ()

    def __init__(
        self,
        tiles: Iterable[Iterable[Any]],
        size: Size | None = None,
        *,
        rotate: bool = False,
        frame: object = None,
        match: str = "equal",
        pins: Iterable[tuple[int, int, int, int]] = (),
        shape: str = "square",
        board: Cells | None = None,
        wrap: bool | str = False,
        spare: bool = False,
        reuse: bool = False,
    ) -> None:
        self._tiles = tuple(_rows(tiles, "tiles"))
        if size is not None and board is not None:
            raise Error("give size or board, not both")
        if size is None and board is None:
            if spare or reuse:
                raise Error("spare and reuse need a size or a board")
            size = math.isqrt(len(self._tiles)) if shape == "square" else None
        rules = {"rotate": bool(rotate), "frame": _text(frame), "match": match, "shape": shape}
        rules |= {"board": _board(board), "wrap": wrap, "spare": bool(spare), "reuse": bool(reuse)}
        colours = [[str(colour) for colour in tile] for tile in self._tiles]
        self._native = _core.Tiles.of(colours, _pair(size), _rows(pins, "pins"), rules)
        _, self._size, self._holes, _ = self._native.fields()

    @classmethod
    def _of(cls, native: _core.Tiles, *heard: str) -> "Puzzle":
        puzzle = cls.__new__(cls)
        puzzle._heard = heard
        tiles, puzzle._size, puzzle._holes, _ = native.fields()
        puzzle._tiles = tuple(tuple(map(_colour, tile)) for tile in tiles)
        puzzle._native = native
        return puzzle

    @property
    def tiles(self) -> tuple[Sides, ...]:
        return self._tiles

    @property
    def size(self) -> tuple[int, int]:
        """Its width and height."""
        return self._size

    def write(self, format: Literal["table", "json", "zoj", "link"] = "table") -> str:
        """Text that `read` reads back."""
        if format not in _FORMATS:
            raise _common.not_a_choice("format", format, _FORMATS)
        return self._native.write(_FORMATS.index(format))

    def svg(self) -> str:
        """A sheet to print and cut out."""
        return self._native.sheet()

    _repr_svg_ = svg

    def _arguments(self) -> tuple[tuple[int, int] | None, dict[str, Any]]:
        rules = self._native.fields()[3]
        return None if "board" in rules else self._size, rules

    def __reduce__(self) -> tuple[Any, ...]:
        size, rules = self._arguments()
        return partial(Puzzle, **rules), (self._tiles, size)

    def __repr__(self) -> str:
        size, rules = self._arguments()
        keywords = ", ".join(f"{name}={value!r}" for name, value in rules.items())
        return f"Puzzle({[*self._tiles]}, {size}, {keywords})"


class Placement(NamedTuple):
    """A tile's index, its clockwise turns by one side each, and its sides as it then lies."""

    tile: int
    turns: int
    sides: Sides


class Board(builtins.list[builtins.list[Any]]):
    """Rows of `Placement`, with None for each hole. It draws itself in a notebook."""

    def __init__(self, puzzle: Puzzle, codes: builtins.list[int]) -> None:
        cells = (
            Placement(tile, turns, puzzle.tiles[tile][-turns:] + puzzle.tiles[tile][:-turns])
            for tile, turns in (divmod(code, _MOST_TURNS) for code in codes)
        )
        places = [None if is_hole else next(cells) for is_hole in puzzle._holes] or [*cells]
        width = puzzle.size[0]
        super().__init__(places[start : start + width] for start in range(0, len(places), width))
        self._puzzle = puzzle

    def __reduce__(self) -> tuple[Any, ...]:
        return builtins.list, (self[:],)

    def svg(self) -> str:
        """Its picture, with any breaks marked."""
        codes = [_MOST_TURNS * cell.tile + cell.turns for row in self for cell in row if cell]
        return self._puzzle._native.picture(codes)

    _repr_svg_ = svg


class Best(NamedTuple):
    """A board and its `Score`. It is `proved` if none has a higher one."""

    answer: Board
    score: int
    most: int
    breaks: builtins.list[tuple[int, int]]
    proved: bool

    def _repr_svg_(self) -> str | None:
        return self.answer.svg() if isinstance(self.answer, Board) else None  # Not if copied.


def _native(puzzle: Puzzle) -> _core.Tiles:
    if not isinstance(puzzle, Puzzle):
        raise Error("expected a Puzzle: make one with Puzzle, read or generate")
    return puzzle._native


def _cells(puzzle: Puzzle, board: Any) -> _common.File | builtins.list[Any]:
    if _common.is_file(board):
        return _source(board)
    rows = _rows(board, "board")
    if any(len(row) != puzzle.size[0] for row in rows):
        raise Error(f"board: expected rows of {puzzle.size[0]}")
    try:
        cells = [getattr(cell, "sides", cell) for row in rows for cell in row]
        looks = [None if cell is None else [*map(str, islice(cell, 7))] for cell in cells]
    except TypeError:
        raise Error("board: expected rows of tiles") from None
    holes = {place for place, is_hole in enumerate(puzzle._holes) if is_hole}
    if any(sides is not None and place in holes for place, sides in enumerate(looks)):
        raise Error("board: expected None for each hole")
    return [sides for place, sides in enumerate(looks) if place not in holes]


class _Overrides(_common.Reading, total=False):
    size: Size | None
    rotate: bool | None
    frame: object
    match: str | None
    sides: str | None
    shape: str | None
    board: Cells | None
    wrap: bool | str | None
    spare: bool | None
    reuse: bool | None


def read_all(source: Readable, **keywords: Unpack[_Overrides]) -> builtins.list[Puzzle]:
    """The puzzles of a table, frame, JSON, GNOME save or link. Keywords override the file."""
    given = only(keywords, _Overrides)
    names = ("rotate", "match", "sides", "shape", "wrap", "spare", "reuse")
    overrides = {name: given.get(name) for name in names} | {"board": _board(given.get("board"))}
    overrides |= {"size": _pair(given.get("size")), "frame": _text(given.get("frame"))}
    file = _source(source, _common.take(given, _common.Reading))
    folder = os.path.dirname(os.fsdecode(source)) if isinstance(source, str | os.PathLike) else ""

    def open_board(name: str) -> _common.File:
        return _common.in_file(os.path.join(folder, name))

    return [*map(Puzzle._of, _core.Tiles.read(file, overrides, open_board), file.heard)]


def read(source: Readable, **keywords: Unpack[_Overrides]) -> Puzzle:
    """As `read_all`, for a file with one puzzle.

    >>> read(io.StringIO("1 2 3 4\\n5 4 6 7\\n"), size=(2, 1)).tiles
    ((1, 2, 3, 4), (5, 4, 6, 7))
    """
    puzzles = read_all(source, **keywords)
    if len(puzzles) != 1:
        raise Error(f"the file has {len(puzzles)} puzzles: read_all gives each")
    return puzzles[0]


def generate(
    size: Size | None = None,
    *,
    colours: int | None = None,
    seed: int | None = None,
    rotate: bool = False,
    frame: object = None,
    match: str | None = None,
    pinned: int = 0,
    unique: bool = False,
    border_colours: int = 0,
    distinct: bool = False,
    balanced: bool = False,
    shape: str | None = None,
    board: Cells | None = None,
    wrap: bool | str = False,
    spare: int = 0,
    reuse: bool = False,
    **keywords: Unpack[_common.Running],
) -> Puzzle:
    """Deals a solvable puzzle, by default 3x3 with 10 colours. The same seed gives the same one.
    `spare` is how many more tiles than cells it has.

    >>> count(generate(4, colours=6, seed=1, unique=True))
    1
    """
    recipe = locals() | {"size": _pair(size), "frame": _text(frame), "board": _board(board)}
    recipe["border_colours"] = border_colours or None
    return Puzzle._of(_core.Tiles.generate(recipe | only(keywords, _common.Running)))


def solve(puzzle: Puzzle, **keywords: Unpack[_common.Solving]) -> Board | None:
    """Any one board. None if there is proved to be none."""
    codes = _native(puzzle).solve(only(keywords, _common.Solving))
    return noting_if_none(None if isinstance(codes, str) else Board(puzzle, codes), puzzle._heard)


def why_not(puzzle: Puzzle, **keywords: Unpack[_common.Solving]) -> _common.Reason | None:
    """The reason that there is no board, or None if there is one."""
    reason = _native(puzzle).solve(only(keywords, _common.Solving))
    if not isinstance(reason, _common.Reason):
        return None
    if reason.witness and "tiles" in reason.witness:
        reason.witness["tiles"] = [tile - 1 for tile in reason.witness["tiles"]]
    if reason.witness and "colour" in reason.witness:
        colours = {str(colour): colour for tile in puzzle.tiles for colour in tile}
        reason.witness["colour"] = colours.get(reason.witness["colour"], reason.witness["colour"])
    return reason


def list(puzzle: Puzzle, **keywords: Unpack[_common.Listing]) -> Iterator[Board]:
    """Every board. The iterator is lazy, and may be dropped at any time."""
    listing = _common.watched(_native(puzzle).list(only(keywords, _common.Listing)))
    return (Board(puzzle, codes) for codes in listing)


def sample(puzzle: Puzzle, **keywords: Unpack[_common.Drawing]) -> Iterator[Board]:
    """`limit` random boards, or one. Each board of `list` has the same chance."""
    listing = _common.watched(_native(puzzle).sample(only(keywords, _common.Drawing)))
    return (Board(puzzle, codes) for codes in listing)


@overload
def count(puzzle: Puzzle, **keywords: Unpack[_common.Counting]) -> int: ...
@overload
def count(
    puzzle: Puzzle, *, part: tuple[int, int], **keywords: Unpack[_common.Counting]
) -> str: ...
@overload
def count(
    puzzle: Puzzle, *, estimate: Literal[True], **keywords: Unpack[_common.Counting]
) -> Estimate: ...
def count(
    puzzle: Puzzle,
    *,
    estimate: bool = False,
    part: tuple[int, int] | None = None,
    **keywords: Unpack[_common.Counting],
) -> int | str | Estimate:
    """How many boards `list` would give. With `part`, a line for `merge`."""
    options = _common.count_options(only(keywords, _common.Counting), estimate, part)
    return noting_if_none(_native(puzzle).count(options), puzzle._heard)


def best(
    puzzle: Puzzle,
    *,
    start: Arrangement = (),
    on_better: Callable[[Best], object] | None = None,
    **keywords: Unpack[_common.Hunting],
) -> Best | None:
    """The most matching seams, within `time_limit` or 10 s, and never fewer than `start` has.
    `on_better` gets each new best. None if the frame can't be held.

    >>> best(Puzzle([(1, 1, 1, 1), (2, 2, 2, 2), (1, 1, 1, 1), (2, 2, 2, 2)])).score
    2
    """

    def as_best(fields: Any) -> Best:
        return Best(Board(puzzle, fields[0]), *fields[1:])

    def tell(fields: Any) -> None:
        if on_better:
            on_better(as_best(fields))

    found = _native(puzzle).best(_cells(puzzle, start), tell, only(keywords, _common.Hunting))
    return None if found is None else as_best(found)


def check(puzzle: Puzzle, answer: Arrangement) -> Check:
    """Whether a board is right."""
    return Check(_native(puzzle).check(_cells(puzzle, answer)))


def score(puzzle: Puzzle, answer: Arrangement) -> Score:
    """How many seams match. Cells may be empty."""
    return Score(*_native(puzzle).score(_cells(puzzle, answer)))
