// Edge-matching puzzles.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { LABELS } from "../../engine/labels";
import type { Advice, Puzzle, Question, Shape, Verdict } from "../../engine/protocol";
import { binder, Check, More, Select, TextField } from "../../view/fields";
import { FileBox, startsAlike, textOf } from "../../view/file_box";
import { ReadingOptions } from "../../view/reading";
import { defineTask, type ViewProps } from "../task";
import { best, count, deal, sample, sheet, solve, watch } from "./actions";
import { blankTile, MATCHES, MOST_EDITED, Rules, TileEditor } from "./editor";
import { ANIMALS, HEXAGONS, MISPRINT, TRIANGLES } from "./example_puzzles";
import { Play } from "./play";
import { ASIDE, type Aside, MOST_TILES, PROBLEM, type Problem, questionOf } from "./puzzle";
import { cellsIn, SHAPES } from "./shapes";

type View = ViewProps<Problem, Aside>;

const USUAL_SIZES: Record<Shape, string> = { square: "3x3", hex: "hexagon:2", triangle: "triangle:3" };
/** A blank set of tiles that may be reused starts with so many. */
const FIRST_REUSED = 4;

/** Nothing unless the size is one that can be entered by hand. */
function blank({ size, shape }: Aside, like: Puzzle | undefined): Puzzle | undefined {
  const cells = cellsIn(size, shape) ?? 0;
  const count = like?.supply === "reuse" ? Math.min(cells, FIRST_REUSED) : cells;
  if (count < 1 || count > MOST_EDITED || cells > MOST_TILES) return undefined;
  const width = size.includes(":") ? 0 : parseInt(size, 10);
  const outline = width === 0 ? { width, height: 0, board: size.trim() } : { width, height: cells / width, board: "" };
  const tiles = Array.from({ length: count }, () => blankTile(shape));
  return { rotate: shape !== "square", frame: "", match: "equal", wrap: "", supply: "once", ...like, ...outline, shape, tiles, pins: [] };
}

function NewPuzzle({ aside, setAside, ask, edit, puzzle }: View & { puzzle?: Puzzle }): VNode {
  const bind = binder(aside, setAside);
  const [refused, setRefused] = useState<string>();
  const startBlank = (): void => {
    const source = blank(aside, puzzle);
    if (source) edit({ source, settings: {} });
    else setRefused(aside.size);
  };
  // Enter would otherwise ask the form's first action, and give the solution away.
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    ask("deal");
  };
  return (
    <fieldset onKeyDown={onKeyDown}>
      <legend>A new puzzle</legend>
      <div class="row">
        <Select name="new-shape" label={LABELS.shape} value={aside.shape} options={SHAPES} onChange={(shape) => setAside({ shape, size: USUAL_SIZES[shape] })} />
        <TextField {...bind("size")} label={LABELS.size} />
        <TextField {...bind("colours")} label={LABELS.colours} isNumeric />
      </div>
      <div class="tools">
        <button type="button" onClick={() => ask("deal")}>Deal</button>
        <button type="button" onClick={startBlank}>Blank</button>
        <Check {...bind("unique")} label={LABELS.unique} />
      </div>
      {refused === aside.size && <p class="error" role="alert">A blank puzzle needs a size such as {aside.shape === "square" ? "4x3" : "hexagon:2, triangle:4 or 4x3"}, of at most {MOST_EDITED} tiles.</p>}
    </fieldset>
  );
}

function Form(view: View): VNode {
  const { problem, asked, edit, ask, reading, lastReading } = view;
  const { source } = problem;
  const isText = typeof source === "string";
  const [fault, setFault] = useState<{ text: string; beside: Problem }>();
  const read = lastReading?.tiles?.puzzles === 1 ? lastReading.tiles : undefined;
  const puzzle = isText ? read?.puzzle : source;
  // The first edit takes the tiles out of the text, which must by then have been read.
  const change = (next: (now: Puzzle) => Partial<Puzzle>, typing?: string): void => edit((now) => {
    const before = typeof now.source === "string" ? reading?.tiles?.puzzle : now.source;
    return before ? { source: { ...before, ...next(before) }, settings: {} } : {};
  }, typing);
  const open = (text: string): void => edit({ source: text, settings: {} });
  const onDrop = (event: DragEvent): void => {
    const file = event.dataTransfer?.files[0];
    if (file && !event.defaultPrevented) textOf(file).then(open, (error: Error) => setFault({ text: error.message, beside: problem }));
  };
  if (asked === "play" && reading?.tiles) {
    return <div class="tools"><button type="button" onClick={() => ask(null)}>Leave the game</button><small>Your moves are kept until you change the puzzle.</small></div>;
  }
  return (
    <div onDrop={onDrop}>
      <NewPuzzle {...view} puzzle={puzzle} />
      {puzzle && (
        <div inert={isText && !reading} onKeyDown={(event) => event.key === "Enter" && event.target instanceof HTMLInputElement && event.preventDefault()}>
          <Rules puzzle={puzzle} onChange={change} />
          {!isText && reading?.error && <p class="remark">To start afresh under these rules, press “Blank” or “Deal”.</p>}
          {puzzle.rotate && <Check {...binder(problem, edit)("turnsOnce")} label="Turns of the whole board count once" />}
          <TileEditor puzzle={puzzle} onChange={change} />
        </div>
      )}
      {fault?.beside === problem && <p class="error" role="alert">{fault.text}</p>}
      <More title="Paste, open or drop a file" isUsed={isText && (source === "" || (lastReading !== undefined && !read))}>
        <FileBox
          name="puzzle" label="Puzzle" hint="A tile on each line, clockwise from the top. Or JSON, ZOJ games, a GNOME Tetravex save or a viewer link." rows={8}
          value={isText ? source : (reading?.tiles?.table ?? "")} onOpen={open}
          onChange={(text, typing) => edit({ source: text, settings: isText && startsAlike(source, text) ? problem.settings : {} }, typing)}
        />
        {isText && (
          <ReadingOptions
            names={["size", "shape", "board", "sides", "header", "format", "separator", "skip"]} formats={["table", "json", "zoj", "gnome", "link"]}
            settings={problem.settings} onChange={(settings, typing) => edit({ settings }, typing)}
          />
        )}
      </More>
    </div>
  );
}

function changesInWords(now: Puzzle, { puzzle: other = now, sides }: Advice): string {
  return [
    other.rotate !== now.rotate && "tiles may turn",
    other.frame !== now.frame && `the rim has the colour ${other.frame}`,
    other.match !== now.match && `sides meet as ${MATCHES[other.match] ?? other.match}`,
    sides !== undefined && `the sides were listed in the order ${sides}`,
  ].filter(Boolean).join(", and ");
}

function Remark({ verdict, question, reading, edit, ask }: View & { verdict: Verdict; question: Question }): VNode | null {
  const puzzle = reading?.tiles?.puzzle;
  const { status, advice } = verdict;
  if (!puzzle || question.verb === "generate") return null;
  if (status === "scored" && verdict.score !== verdict.most) return <p class="remark">This is the best board that was found. “Best board” searches on from it.</p>;
  if (question.verb === "count" && Number(verdict.count) > 0 && puzzle.rotate && puzzle.pins.length === 0) {
    const motion = puzzle.wrap === "" ? "turn" : "turn or shift";
    const times = puzzle.wrap !== "" ? "many times" : puzzle.shape === "square" ? "up to four times" : "up to six times";
    return <p class="remark">{question.fields.up_to_symmetry ? `Boards that differ only by a ${motion} of the whole count once.` : `Each ${motion} of the whole board counts as an answer, so one solution can count ${times}.`}</p>;
  }
  if (question.verb === "best" || (status !== "impossible" && verdict.count !== "0")) return null;
  const useRules = (source: Puzzle): void => {
    edit({ source, settings: {} });
    ask("solve");
  };
  return (
    <>
      {advice?.suspects_a_side && <p class="note">A side may be mistyped: there is a board with just one mismatch.</p>}
      {advice?.puzzle && <p class="note">{advice.proved ? "It has a solution if" : "It looks like a puzzle in which"} {changesInWords(puzzle, advice)}.</p>}
      <div class="tools">
        {advice?.puzzle && <button type="button" onClick={() => advice.puzzle && useRules(advice.puzzle)}>Use those rules</button>}
        <button type="button" onClick={() => ask("best")}>Show the closest board</button>
      </div>
    </>
  );
}

export const tiles = defineTask<Problem, Aside>({
  id: "tiles",
  title: "Tiles",
  summary: "Solve, deal, play or print a puzzle of squares, hexagons or triangles whose edges must match.",
  problem: PROBLEM,
  aside: ASIDE,
  afterEdit: (aside) => ({ ...aside, placed: undefined, best: undefined }),
  reading: questionOf,
  Form,
  actions: {
    solve: { label: "Solve", run: solve },
    count: { label: "Count", run: count },
    sample: { label: "Draw", run: sample },
    best: { label: "Best board", run: best },
    watch: { label: "Watch", run: watch },
    play: { label: "Play", Panel: Play },
    sheet: { label: "Sheet", run: sheet },
    deal: { label: "Deal", run: deal, isApart: true },
  },
  Remark,
  examples: [
    { title: "Play Tetravex", problem: {}, asked: "play", isFeatured: true },
    { title: "Solve a box puzzle", problem: { source: ANIMALS }, asked: "solve", isFeatured: true },
    { title: "A misprint: the best board", problem: { source: MISPRINT }, asked: "best" },
    { title: "Play with seven hexagons", problem: { source: HEXAGONS }, asked: "play" },
    { title: "Solve a triangle of triangles", problem: { source: TRIANGLES }, asked: "solve" },
  ],
});
