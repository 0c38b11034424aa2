// How a tile looks. Its paints are the library's, so that they are those of its pictures.
import type { CSSProperties, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Puzzle, Question, Shape } from "../../engine/protocol";
import { useReply } from "../../view/hooks";
import { clashStyle, type Pose, sideName, wedgeStyles } from "./shapes";

export type Painter = (colour: string) => { background: string; color: string } | undefined;

export function coloursOf({ tiles }: Puzzle): string[] {
  return [...new Set(tiles.flatMap(({ sides }) => sides))].filter((colour) => colour !== "");
}

/** A colour has no paint until the library has answered, but its label shows at once. */
export function usePainter(puzzle: Puzzle, brushes: string[] = []): Painter {
  const colours = coloursOf(puzzle).sort();
  const groups = JSON.stringify([[...colours, ...brushes], colours]);
  const frame = puzzle.frame.trim();
  const question = useMemo((): Question => ({
    family: "tiles",
    verb: "palette",
    fields: { match: puzzle.match, ...(frame !== "" && { frame }) },
    files: { colours: { name: "colours", text: groups } },
  }), [groups, puzzle.match, frame]);
  const paints = useReply(question).last?.paints;
  return useMemo(() => {
    const styles = new Map(paints?.map(([colour, background, color]) => [colour, { background, color }]));
    return (colour) => styles.get(colour);
  }, [paints]);
}

export const tileClass = (shape: Shape): string => (shape === "square" ? "tile" : `tile slanted ${shape}`);

/** A square's sides are laid out by the style sheet, and those of other shapes by their outline. */
export function sideLooks(pose: Pose, side: number, colour: string, paint: Painter): { class: string; style: CSSProperties } {
  const isSquare = pose.shape === "square";
  return {
    class: `side ${isSquare ? sideName(pose, side) : "slanted"}${colour.length > 2 ? " long" : ""}${colour === "" ? " blank" : ""}`,
    style: { ...paint(colour), ...(!isSquare && wedgeStyles(pose, side, false).wedge) },
  };
}

/** A colour's label, in a size that keeps it on its side. */
export function SideLabel({ pose, side, colour }: { pose: Pose; side: number; colour: string }): VNode {
  const isLong = colour.length > 2;
  const [largest, room] = { square: [16, 100], hex: [11, 56], triangle: [10, 90] }[pose.shape] as [number, number];
  const place = pose.shape === "square" ? {} : wedgeStyles(pose, side, isLong).label;
  return <span style={{ ...place, ...(isLong && { fontSize: `${Math.min(largest, room / colour.length)}cqw` }) }}>{colour}</span>;
}

export function Face({ pose, sides, number, paint, clashes = [] }: { pose: Pose; sides: string[]; number: number; paint: Painter; clashes?: number[] }): VNode {
  return (
    <>
      <span class="number">{number}</span>
      {sides.map((colour, side) => <span key={side} {...sideLooks(pose, side, colour, paint)}>{" "}<SideLabel pose={pose} side={side} colour={colour} /></span>)}
      {clashes.map((side) => (pose.shape === "square"
        ? <span key={`clash ${side}`} class={`clash ${sideName(pose, side)}`} />
        : <span key={`clash ${side}`} class="clash slanted" style={clashStyle(pose, side)} />))}
    </>
  );
}
