// Entering a puzzle by hand: its rules, and the sides of its tiles.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { LABELS } from "../../engine/labels";
import type { Puzzle, Shape } from "../../engine/protocol";
import { Check, More, Select, TextField } from "../../view/fields";
import { useArrowKeys } from "../../view/hooks";
import { loosePose, outlineStyle, SIDE_COUNTS, sideName } from "./shapes";
import { coloursOf, sideLooks, SideLabel, tileClass, usePainter } from "./tile";

/** More tiles than this are nobody's to enter by hand, and would make the page slow. */
export const MOST_EDITED = 100;
const MOST_BRUSHES = 40;

export const MATCHES: Record<string, string> = { equal: "their own colour", halves: "heads and tails", sign: "3 and -3", case: "A and a" };
const BRUSHES: Record<string, string[]> = {
  halves: ["cat", "dog", "fox", "owl"].flatMap((animal) => [`${animal}/head`, `${animal}/tail`]),
  sign: ["1", "2", "3", "4"].flatMap((number) => [number, `-${number}`]),
  case: ["A", "B", "C", "D"].flatMap((letter) => [letter, letter.toLowerCase()]),
};
const WRAPS = { "": "none", x: "left and right", y: "top and bottom", xy: "both" };
const SUPPLIES = { once: "exactly once", spare: "at most once", reuse: "any number of times" };
const DIGITS = Array.from("0123456789");

export const blankTile = (shape: Shape): Puzzle["tiles"][number] => ({ sides: Array<string>(SIDE_COUNTS[shape]).fill(""), id: "" });

interface Props {
  puzzle: Puzzle;
  /** The change is applied to the puzzle as it is by then, so that no quick tap is lost. */
  onChange(change: (now: Puzzle) => Partial<Puzzle>, typing?: string): void;
}

export function Rules({ puzzle, onChange }: Props): VNode {
  const matches: Record<string, string> = { [puzzle.match]: puzzle.match.replace("sum:", "with a sum of "), ...MATCHES };
  return (
    <>
      <div class="row">
        <Select name="match" label={LABELS.match} value={puzzle.match} options={matches} onChange={(match) => onChange(() => ({ match }))} />
        <TextField name="frame" label={LABELS.frame} value={puzzle.frame} onChange={(frame, typing) => onChange(() => ({ frame }), typing)} />
      </div>
      <Check name="rotate" label={LABELS.rotate} value={puzzle.rotate} onChange={(rotate) => onChange(() => ({ rotate }))} />
      <More title="Other boards" isUsed={puzzle.wrap !== "" || puzzle.supply !== "once"}>
        <div class="row">
          <Select name="supply" label="Each tile is used" value={puzzle.supply} options={SUPPLIES} onChange={(supply) => onChange(() => ({ supply }))} />
          <Select<string> name="wrap" label={LABELS.wrap} value={puzzle.wrap} options={WRAPS} onChange={(wrap) => onChange(() => ({ wrap }))} />
        </div>
        <TextField
          name="cells" label={LABELS.board} value={puzzle.board} onChange={(board, typing) => onChange(() => ({ board }), typing)}
          hint={`Such as 8x8, hexagon:3, triangle:4, or rows with # for a hole, as in .../.#./...${puzzle.width > 0 ? ` If empty, it is ${puzzle.width}x${puzzle.height}.` : ""}`}
        />
      </More>
    </>
  );
}

function Sides({ puzzle, onChange }: Props): VNode {
  const usual = BRUSHES[puzzle.match] ?? DIGITS;
  const own = coloursOf(puzzle);
  const brushes = (own.every((colour) => usual.includes(colour)) ? usual : [...new Set([...own.sort(), ...usual])]).slice(0, MOST_BRUSHES);
  const [chosen, setChosen] = useState<{ match: string; colour: string }>();
  const brush = chosen?.match === puzzle.match ? chosen.colour : (brushes[0] ?? "");
  const choose = (colour: string): void => setChosen({ match: puzzle.match, colour });
  const paint = usePainter(puzzle, brushes);
  const count = SIDE_COUNTS[puzzle.shape];
  const pose = loosePose(puzzle.shape);
  const fillsRows = puzzle.shape === "square" && puzzle.board === "" && puzzle.tiles.length === puzzle.width * puzzle.height;
  const columns = fillsRows ? puzzle.width : puzzle.shape === "square" ? 4 : 1;
  const keys = useArrowKeys(count * puzzle.tiles.length, count * columns);
  const addTile = (): void => onChange(({ tiles }) => ({ tiles: [...tiles, blankTile(puzzle.shape)] }));
  const removeTile = (): void => onChange(({ tiles, pins }) => (tiles.length > 1 ? { tiles: tiles.slice(0, -1), pins: pins.filter(({ tile }) => tile < tiles.length - 1) } : {}));
  const setSide = (index: number, colour: string): void => onChange(({ tiles }) => ({
    tiles: tiles.map((tile, number) => (number === Math.floor(index / count) ? { ...tile, sides: tile.sides.with(index % count, colour) } : tile)),
  }));
  const onKeyDown = (event: KeyboardEvent, index: number): void => {
    if (!/^[\p{L}\p{N}]$/u.test(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    setSide(index, event.key);
    (event.currentTarget as HTMLElement).closest(".board")?.querySelector<HTMLElement>(`[data-item="${index + 1}"]`)?.focus();
  };
  return (
    <>
      <TextField name="brush" label="Brush" hint="Choose or type a colour, then tap the sides that have it. Or select a side and type its letter or digit." value={brush} onChange={choose} />
      <div class="brushes" role="group" aria-label="Colours">
        {brushes.map((colour) => <button key={colour} type="button" style={paint(colour)} aria-pressed={colour === brush} onClick={() => choose(colour)}>{colour}</button>)}
      </div>
      <div class="scrolls">
        <div class={`board editor ${puzzle.shape}`} role="group" aria-label="Tiles" style={{ "--columns": columns }} {...keys.group}>
          {puzzle.tiles.map(({ sides }, tile) => (
            <div key={tile} class={tileClass(puzzle.shape)} style={outlineStyle(pose)}>
              {sides.map((colour, side) => (
                <button
                  key={side} type="button" {...sideLooks(pose, side, colour, paint)} {...keys.item(count * tile + side)}
                  aria-label={`Tile ${tile + 1}, ${sideName(pose, side)}: ${colour || "blank"}`}
                  onClick={() => setSide(count * tile + side, brush.trim())} onKeyDown={(event) => onKeyDown(event, count * tile + side)}
                >
                  <SideLabel pose={pose} side={side} colour={colour} />
                </button>
              ))}
              <span class="number" aria-hidden="true">{tile + 1}</span>
            </div>
          ))}
        </div>
      </div>
      {(!fillsRows || puzzle.supply !== "once") && (
        <div class="tools">
          <button type="button" onClick={addTile}>Add a tile</button>
          <button type="button" onClick={removeTile}>Remove the last tile</button>
        </div>
      )}
    </>
  );
}

export function TileEditor(props: Props): VNode {
  return props.puzzle.tiles.length <= MOST_EDITED ? <Sides {...props} /> : <p class="remark">A puzzle of over {MOST_EDITED} tiles is edited as text.</p>;
}
