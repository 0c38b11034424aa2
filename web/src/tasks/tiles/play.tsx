// Playing a puzzle by hand, with hints.
import type { CSSProperties, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { BoardCell, Pin, TilesReading } from "../../engine/protocol";
import { Shell } from "../../view/shell";
import { useArrowKeys, useReply } from "../../view/hooks";
import { headline } from "../../view/verdicts";
import { counted, sentence } from "../../view/words";
import type { ViewProps } from "../task";
import { afterHint, type Cell, clashesOf, isAt, keyOf, legal, shifted, withoutTile, withTile } from "./game";
import { type Aside, type Problem, questionOf, spelt, turned } from "./puzzle";
import { BOXES, loosePose, outlineStyle, SIDE_COUNTS } from "./shapes";
import { Face, tileClass, usePainter } from "./tile";

const MOST_PLAYED = 256;
/** The tray shows so many tiles at a time. */
const TRAY = 64;
const SHIFTS = [["left", "←", -1, 0], ["up", "↑", 0, -1], ["down", "↓", 0, 1], ["right", "→", 1, 0]] as const;

/** Squares lie in a grid, and other shapes where the library's pictures have them. */
function placeOf({ puzzle: { shape }, layout }: TilesReading, cell: BoardCell): CSSProperties {
  if (shape === "square") return { gridRow: String(cell.row + 1), gridColumn: String(cell.column + 1) };
  const percent = (length: number, whole: number): string => `${(100 * length) / whole}%`;
  return {
    ...outlineStyle({ shape, pointsUp: cell.points_up }),
    left: percent(cell.left, layout.width),
    top: percent(cell.top, layout.height),
    width: percent(BOXES[shape][0], layout.width),
  };
}

function boardStyle({ puzzle, layout: { width, height } }: TilesReading): CSSProperties {
  if (puzzle.shape === "square") return { "--columns": puzzle.width };
  return { aspectRatio: `${width} / ${height}`, minWidth: `${0.036 * width}rem`, maxWidth: `${0.065 * width}rem` };
}

function Game({ problem, aside, setAside, read }: ViewProps<Problem, Aside> & { read: TilesReading }): VNode {
  const { puzzle, layout: { cells } } = read;
  const placed = useMemo(() => legal(read, aside.placed ?? read.placed), [read, aside.placed]);
  const [held, setHeld] = useState<{ tile: number; turns: number; from?: Cell }>();
  const [hintedAt, setHintedAt] = useState<Pin[]>();
  const [traySize, setTraySize] = useState(TRAY);
  const question = useMemo(
    () => (hintedAt === placed ? questionOf(problem, "solve", { hint: true, placed: spelt(placed), time_limit: "20s" }) : undefined),
    [hintedAt, placed, problem],
  );
  const { reply } = useReply(question);
  const verdict = reply?.verdicts[0];
  const hint = verdict?.hint?.action === "none" ? undefined : verdict?.hint;
  const paint = usePainter(puzzle);

  const onBoard = [...puzzle.pins, ...placed];
  const byCell = new Map(onBoard.map((pin) => [keyOf(pin), pin]));
  const used = new Set(onBoard.map(({ tile }) => tile));
  const loose = [...puzzle.tiles.keys()].filter((tile) => puzzle.supply === "reuse" || !used.has(tile));
  const clashes = clashesOf(read, onBoard);
  const hasClash = clashes.some((sides) => sides.length > 0);
  const heldPin = held?.from && placed.find(isAt(held.from));
  const boardKeys = useArrowKeys(cells.length, (index, down) => {
    const { row = 0, column = 0 } = cells[index] ?? {};
    return cells.findIndex(isAt({ row: row + down, column }));
  });
  const trayKeys = useArrowKeys(Math.min(loose.length, traySize), 1);

  const play = (next: Pin[]): void => {
    setAside({ placed: next });
    setHeld(undefined);
  };
  const turn = (): void => {
    if (!held) return;
    const turns = ((heldPin ?? held).turns + 1) % SIDE_COUNTS[puzzle.shape];
    setHeld({ ...held, turns });
    if (heldPin) setAside({ placed: withTile(placed, { ...heldPin, turns }) });
  };
  const tapHeld = (): void => (puzzle.rotate ? turn() : setHeld(undefined));
  const tapCell = (cell: Cell, pin: Pin | undefined): void => {
    if (puzzle.pins.some(isAt(cell))) return;
    if (pin && pin === heldPin) tapHeld();
    else if (held) play(withTile(placed, { ...cell, tile: held.tile, turns: (heldPin ?? held).turns }, heldPin));
    else if (pin) setHeld({ ...pin, from: cell });
  };
  const sidesOf = (tile: number, turns: number): string[] => turned(puzzle.tiles[tile]?.sides ?? [], turns);
  const named = (tile: number, turns: number): string => `tile ${tile + 1}: ${sidesOf(tile, turns).join(" ")}`;

  const empty = cells.length - onBoard.length;
  const status = empty > 0 ? `${counted(empty, "tile")} to place` : hasClash ? "The board is full, but some sides clash" : "Solved!";
  const advice = reply?.error?.text ?? (verdict ? (verdict.hint?.text ?? headline(verdict)) : question && "looking for a hint");
  return (
    <>
      <div class="heading"><h2 aria-live="polite">{status}</h2></div>
      <p class="remark">Tap a tile, and then a cell for it.{puzzle.rotate && " Tap it again to turn it."} Sides that don't fit are marked in red.</p>
      <div class="scrolls">
        <div class={puzzle.shape === "square" ? "board game" : "board game slanted"} role="group" aria-label="Board" style={boardStyle(read)} {...boardKeys.group}>
          {cells.map((place, index) => {
            const cell = { row: place.row, column: place.column };
            const clashing = clashes[index] ?? [];
            const pin = byCell.get(keyOf(cell));
            const isHinted = hint && (hint.action === "shift" ? pin !== undefined && placed.includes(pin) : isAt(cell)(hint.pin));
            const isPinned = pin !== undefined && puzzle.pins.includes(pin);
            const content = `${pin ? named(pin.tile, pin.turns) : "empty"}${isPinned ? ", pinned" : ""}${clashing.length > 0 ? ", clashes" : ""}`;
            return (
              <button
                key={index} type="button" class={`${tileClass(puzzle.shape)}${isHinted ? " hinted" : ""}${isPinned ? " pinned" : ""}`} style={placeOf(read, place)} {...boardKeys.item(index)}
                aria-label={`Row ${cell.row + 1}, column ${cell.column + 1}: ${content}`} aria-pressed={pin !== undefined && pin === heldPin} onClick={() => tapCell(cell, pin)}
              >
                {pin && <Face pose={{ shape: puzzle.shape, pointsUp: place.points_up }} sides={sidesOf(pin.tile, pin.turns)} number={pin.tile + 1} paint={paint} clashes={clashing} />}
              </button>
            );
          })}
        </div>
      </div>
      <div class="tools">
        <button type="button" onClick={() => setHintedAt(placed)}>Hint</button>
        {puzzle.rotate && <button type="button" aria-disabled={!held} onClick={turn}>Turn</button>}
        <button type="button" aria-disabled={!heldPin} onClick={() => heldPin && play(withoutTile(placed, heldPin))}>Take back</button>
        {puzzle.shape === "square" && SHIFTS.map(([way, arrow, right, down]) => {
          const next = shifted(read, placed, right, down);
          return <button key={way} type="button" aria-label={`Shift all tiles ${way}`} aria-disabled={!next} onClick={() => next && play(next)}>{arrow}</button>;
        })}
        <button type="button" aria-disabled={placed.length === 0} onClick={() => placed.length > 0 && play([])}>Start again</button>
      </div>
      <div class="tools hint" aria-live="polite">
        {advice && <p class="note">{sentence(advice)}</p>}
        {hint && <button type="button" onClick={() => play(afterHint(read, placed, hint))}>Do it</button>}
      </div>
      <div class={`tray ${puzzle.shape}`} role="group" aria-label="Loose tiles" {...trayKeys.group}>
        {loose.filter((tile, index) => index < traySize || tile === hint?.pin.tile).map((tile, index) => {
          const isHeld = held?.tile === tile && !held.from;
          const turns = isHeld ? held.turns : 0;
          return (
            <button
              key={tile} type="button" class={`${tileClass(puzzle.shape)}${hint?.action === "place" && hint.pin.tile === tile ? " hinted" : ""}`} style={outlineStyle(loosePose(puzzle.shape))} {...trayKeys.item(index)}
              aria-label={named(tile, turns)} aria-pressed={isHeld} onClick={() => (isHeld ? tapHeld() : setHeld({ tile, turns }))}
            >
              <Face pose={loosePose(puzzle.shape)} sides={sidesOf(tile, turns)} number={tile + 1} paint={paint} />
            </button>
          );
        })}
      </div>
      {loose.length > traySize && <div class="tools"><button type="button" onClick={() => setTraySize(traySize + TRAY)}>Show more tiles</button></div>}
      {question && <Shell question={question} />}
    </>
  );
}

export function Play(view: ViewProps<Problem, Aside>): VNode {
  const read = view.reading?.tiles;
  if (read && read.puzzles === 1 && Math.max(read.puzzle.tiles.length, read.layout.cells.length) <= MOST_PLAYED) return <Game {...view} read={read} />;
  const why = read ? `A game takes one puzzle, of at most ${MOST_PLAYED} tiles and cells` : view.reading ? "The puzzle needs correcting first" : "The game starts once the puzzle has been read";
  return <div class="heading"><h2 aria-live="polite">{why}</h2></div>;
}
