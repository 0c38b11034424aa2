// The moves of a game. Each takes the placed tiles and returns them as they are afterwards.
import type { Hint, Pin, TilesReading } from "../../engine/protocol";
import { turned } from "./puzzle";
import { SIDE_COUNTS } from "./shapes";

export interface Cell {
  row: number;
  column: number;
}

export const isAt = (cell: Cell) => ({ row, column }: Cell): boolean => row === cell.row && column === cell.column;
export const keyOf = ({ row, column }: Cell): string => `${row},${column}`;

/** Those of the placed tiles that the puzzle has room for. A link may hold any. */
export function legal({ puzzle, layout }: TilesReading, placed: Pin[]): Pin[] {
  const free = new Set(layout.cells.map(keyOf));
  for (const pin of puzzle.pins) free.delete(keyOf(pin));
  const used = new Set(puzzle.pins.map(({ tile }) => tile));
  return placed.filter((pin) => {
    const exists = pin.tile < puzzle.tiles.length && pin.turns < (puzzle.rotate ? SIDE_COUNTS[puzzle.shape] : 1);
    return exists && (puzzle.supply === "reuse" || !used.has(pin.tile)) && free.delete(keyOf(pin)) && used.add(pin.tile);
  });
}

/** A tile that is in the way goes to the cell that the moved one came `from`, or off the board. */
export function withTile(placed: Pin[], pin: Pin, from?: Cell): Pin[] {
  const others = from ? withoutTile(placed, from) : placed;
  const displaced = others.find(isAt(pin));
  const swapped = from && displaced ? [{ ...displaced, row: from.row, column: from.column }] : [];
  return [...withoutTile(others, pin), ...swapped, pin];
}

export function withoutTile(placed: Pin[], cell: Cell): Pin[] {
  return placed.filter((pin) => !isAt(cell)(pin));
}

/** Nothing if a tile would leave the board, or land on a hole or a pinned one. */
export function shifted(read: TilesReading, placed: Pin[], right: number, down: number): Pin[] | undefined {
  const moved = placed.map((pin) => ({ ...pin, row: pin.row + down, column: pin.column + right }));
  return placed.length > 0 && legal(read, moved).length === moved.length ? moved : undefined;
}

export function afterHint(read: TilesReading, placed: Pin[], hint: Hint): Pin[] {
  if (hint.action === "place") return withTile(placed, hint.pin);
  if (hint.action === "take back") return withoutTile(placed, hint.pin);
  return shifted(read, placed, hint.right, hint.down) ?? placed;
}

/** For each cell, its sides that don't fit a neighbour or the frame. */
export function clashesOf({ puzzle, mates, layout }: TilesReading, onBoard: Pin[]): number[][] {
  const byColour = new Map(mates.map((entry) => [entry.colour, entry]));
  const byCell = new Map(onBoard.map((pin) => [keyOf(pin), turned(puzzle.tiles[pin.tile]?.sides ?? [], pin.turns)]));
  const looks = layout.cells.map((cell) => byCell.get(keyOf(cell)));
  return layout.cells.map(({ across }, cell) => (looks[cell] ?? []).flatMap((colour, side) => {
    const other = across[side];
    const facing = other ? looks[other[0]]?.[other[1]] : undefined;
    const own = byColour.get(colour);
    const fits = other ? facing === undefined || own?.mates.includes(facing) : puzzle.frame === "" || own?.is_frame;
    return fits ? [] : [side];
  }));
}
