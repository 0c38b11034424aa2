// What the page asks of the library, and what it hears back. src/browser is the other side.

/** Options, by their names in the library's `Request`. Text is in the command line's notation. */
export type Fields = Record<string, string | boolean>;

export interface TextFile {
  name: string;
  text: string;
}

export interface Question {
  family: "ring" | "tiles" | "judge";
  /** A verb of the command line, or "read", which only reports what was understood. */
  verb: string;
  fields: Fields;
  /** By role, such as "graph" or "avoid". */
  files: Record<string, TextFile>;
}

/** A way to settle a doubt about a file. */
export interface Choice {
  title: string;
  field: string;
  value: string | boolean;
}

export interface Message {
  text: string;
  choices: Choice[];
  /** The option at fault. */
  field?: string;
}

export interface Pin {
  row: number;
  column: number;
  tile: number;
  turns: number;
}

export type Shape = "square" | "hex" | "triangle";

export interface Puzzle {
  width: number;
  height: number;
  /** Sides go clockwise from the top, or from a triangle's horizontal side. */
  tiles: { sides: string[]; id: string }[];
  rotate: boolean;
  frame: string;
  match: string;
  pins: Pin[];
  shape: Shape;
  /** Such as "hexagon:2". Unless it is empty, it replaces the width and the height. */
  board: string;
  /** "", "x", "y" or "xy". */
  wrap: string;
  supply: "once" | "spare" | "reuse";
}

/** A cell of a board. Its corner is in the units of the library's pictures. */
export interface BoardCell {
  row: number;
  column: number;
  left: number;
  top: number;
  points_up: boolean;
  /** For each side, the cell and the side that it touches, or null on the rim. */
  across: ([cell: number, side: number] | null)[];
}

export interface Hint {
  action: "none" | "place" | "take back" | "shift";
  text: string;
  pin: Pin;
  right: number;
  down: number;
}

/** For a puzzle with no solution: the same tiles under the rules that they seem to be meant for. */
export interface Advice {
  proved: boolean;
  suspects_a_side: boolean;
  sides?: string;
  puzzle?: Puzzle;
}

export interface Ruling {
  name: string;
  evidence: string[];
  findings: string[];
  only_the_end_differs: boolean;
}

/** Text that may be far too long to show. */
export interface Output {
  head: string;
  isWhole: boolean;
  lines: number;
  whole: Blob;
}

export interface Verdict {
  status: "solved" | "impossible" | "counted" | "stopped" | "valid" | "invalid" | "best" | "scored" | "longest";
  reason?: string;
  nodes?: number;
  witness?: { value?: number | string; values?: (number | string)[]; from?: number | string; to?: number | string };
  /** In decimal, since it can have any number of digits. */
  count?: string;
  /** The limit on answers ended the list. */
  is_cut?: boolean;
  size?: number;
  has_numbered_seats?: boolean;
  /** An answer of names, in its order. */
  names?: string[];
  score?: number;
  most?: number;
  proved?: boolean;
  length?: number;
  bound?: number;
  output?: Output;
  picture?: Blob;
  replay?: string;
  puzzle?: Puzzle;
  hint?: Hint;
  advice?: Advice;
  ruling?: Ruling;
}

export interface Better {
  score: number;
  most: number;
  board: string;
  picture?: Blob;
}

/** The longest ring or chain so far. */
export interface Longer {
  length: number;
  bound: number;
  text: string;
}

/** A grid, row by row. A hole is null, a cell without a clue has 0, and cells are counted from 0. */
export interface PathBoard {
  width: number;
  cells: ({ clue: number; neighbours: number[] } | null)[];
  has_waypoints: boolean;
}

export interface Progress {
  share?: number;
  seconds_left?: number;
}

export interface Sample {
  first: string[];
  total: number;
}

export interface RingReading {
  board: PathBoard | null;
  has_names: boolean;
  values: Sample;
  edges: Sample;
  avoid: Sample;
  together: Sample;
  /** Those of a table of values. */
  columns: { heading: string; holds_values: boolean }[];
}

export interface TilesReading {
  puzzles: number;
  /** The first, and what a saved game has placed of it. */
  puzzle: Puzzle;
  placed: Pin[];
  table: string;
  mates: { colour: string; mates: string[]; is_frame: boolean }[];
  layout: { width: number; height: number; cells: BoardCell[] };
}

export type Paint = [colour: string, fill: string, ink: string];

export type Event =
  | ({ type: "verdict" } & Verdict)
  | ({ type: "note" | "error" } & Message)
  | { type: "understood"; text: string }
  | ({ type: "progress" } & Progress)
  | ({ type: "better" } & Better)
  | ({ type: "longer" } & Longer)
  | ({ type: "ring" } & RingReading)
  | ({ type: "tiles" } & TilesReading)
  | { type: "palette"; paints: Paint[] };

/** From the page to a worker. */
export interface Order {
  program: WebAssembly.Module;
  question: Question;
}

/** From a worker to the page. One that is not fit for another question must be replaced. */
export type Report = Event | { type: "end"; isFit: boolean };
