// A puzzle as the page holds it, and the questions about it.
import * as v from "valibot";
import type { Fields, Pin, Puzzle, Question } from "../../engine/protocol";
import { counted } from "../../view/words";
import { flag, SEED, SETTINGS, text, Unfinished } from "../task";
import { TETRAVEX } from "./example_puzzles";
import { SIDE_COUNTS } from "./shapes";

export const MOST_TILES = 4096;

const upTo = (most: number): v.GenericSchema<number> => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
const SHAPE = v.optional(v.picklist(["square", "hex", "triangle"]), "square");
const PINS = v.array(v.object({ row: upTo(MOST_TILES), column: upTo(MOST_TILES), tile: upTo(MOST_TILES), turns: upTo(5) }));
const PUZZLE = v.pipe(
  v.object({
    width: upTo(MOST_TILES),
    height: upTo(MOST_TILES),
    tiles: v.pipe(v.array(v.object({ sides: v.array(v.string()), id: v.string() })), v.maxLength(MOST_TILES)),
    rotate: v.boolean(),
    frame: v.string(),
    match: v.string(),
    pins: PINS,
    shape: SHAPE,
    board: text(),
    wrap: text(),
    supply: v.optional(v.picklist(["once", "spare", "reuse"]), "once"),
  }),
  v.check(({ shape, tiles }) => tiles.every(({ sides }) => sides.length === SIDE_COUNTS[shape])),
);

export const PROBLEM = v.object({
  /** A file's text, or the tiles themselves once they have been dealt or edited. A side that is "" is still blank. */
  source: v.optional(v.union([v.string(), PUZZLE]), TETRAVEX),
  turnsOnce: flag,
  settings: SETTINGS,
});
export type Problem = v.InferOutput<typeof PROBLEM>;

export const ASIDE = v.object({
  ...SEED,
  // For the next deal.
  shape: SHAPE,
  size: text("3x3"),
  colours: text("6"),
  unique: flag,
  /** The game in progress. */
  placed: v.optional(PINS),
  /** The best board so far, as a table. */
  best: v.optional(v.string()),
});
export type Aside = v.InferOutput<typeof ASIDE>;

export function turned(sides: string[], turns: number): string[] {
  return sides.map((_, side) => sides[(side + sides.length - turns) % sides.length] ?? "");
}

function asJson({ width, height, tiles, rotate, frame, match, pins, shape, board, wrap, supply }: Puzzle): string {
  return JSON.stringify({
    ...(board.trim() === "" ? { width, height } : { board: board.trim() }),
    ...(shape !== "square" && { shape }),
    ...(wrap !== "" && { wrap }),
    ...(supply !== "once" && { [supply]: true }),
    ...(rotate && { rotate }),
    ...(frame.trim() !== "" && { frame: frame.trim() }),
    match,
    pieces: tiles.map(({ sides }) => sides),
    ...(tiles.some(({ id }) => id !== "") && { ids: tiles.map(({ id }) => id) }),
    ...(pins.length > 0 && { pins: pins.map(({ row, column, tile, turns }) => ({ row: row + 1, column: column + 1, tile: tile + 1, turns })) }),
  });
}

export function questionOf({ source, settings }: Problem, verb = "read", fields: Fields = {}): Question {
  if (typeof source === "string") {
    if (source.trim() === "") throw new Unfinished("paste a puzzle, open a file, or press “Deal” or “Blank”");
    return { family: "tiles", verb, fields: { ...settings, ...fields }, files: { puzzle: { name: "puzzle.txt", text: source } } };
  }
  const blanks = source.tiles.flatMap(({ sides }) => sides).filter((side) => side === "").length;
  if (blanks > 0) throw new Unfinished(`${counted(blanks, "side")} ${blanks === 1 ? "is" : "are"} still blank`);
  return { family: "tiles", verb, fields, files: { puzzle: { name: "puzzle.json", text: asJson(source) } } };
}

/** As --placed takes them. */
export function spelt(placed: Pin[]): string {
  return placed.map(({ row, column, tile, turns }) => `${row + 1},${column + 1},${tile + 1},${turns}`).join(" ");
}
