// The outlines of tiles, in the units of the library's pictures: each side is 50 from the centre.
import type { CSSProperties } from "preact";
import type { Shape } from "../../engine/protocol";

type Point = [x: number, y: number];

export const SHAPES: Record<Shape, string> = { square: "squares", hex: "hexagons", triangle: "triangles" };
export const SIDE_COUNTS: Record<Shape, number> = { square: 4, hex: 6, triangle: 3 };
export const BOXES: Record<Shape, Point> = { square: [100, 100], hex: [115.4, 100], triangle: [173.2, 150] };

/** How a tile lies. Only a triangle can point up, and its first side is then at the bottom. */
export interface Pose {
  shape: Shape;
  pointsUp: boolean;
}

/** As a tile lies when it is not on the board. */
export const loosePose = (shape: Shape): Pose => ({ shape, pointsUp: shape === "triangle" });

export function sideName({ shape, pointsUp }: Pose, side: number): string {
  const names = {
    square: ["top", "right", "bottom", "left"],
    hex: ["top", "upper right", "lower right", "bottom", "lower left", "upper left"],
    triangle: pointsUp ? ["bottom", "left", "right"] : ["top", "right", "left"],
  };
  return names[shape][side] ?? "";
}

const bearing = ({ shape, pointsUp }: Pose, side: number): number => ((360 * side) / SIDE_COUNTS[shape] + (pointsUp ? 180 : 0)) % 360;

/** In percent of the tile's box. A whole `side` is the middle of a side, and a half is a corner. */
function pointAt(pose: Pose, side: number, distance: number): Point {
  const [width, height] = BOXES[pose.shape];
  const centre = pose.pointsUp ? 100 : 50;
  const angle = (bearing(pose, side) * Math.PI) / 180;
  return [50 + (100 * distance * Math.sin(angle)) / width, (100 * (centre - distance * Math.cos(angle))) / height];
}

/** The corner at which a side begins, for an outline that is `inradius` from the centre. */
const cornerAt = (pose: Pose, side: number, inradius: number): Point => pointAt(pose, side - 0.5, inradius / Math.cos(Math.PI / SIDE_COUNTS[pose.shape]));

const percent = (length: number): string => `${length.toFixed(1)}%`;
const polygon = (points: Point[]): string => `polygon(${points.map((point) => point.map(percent).join(" ")).join(", ")})`;

/** The wedges stop here, so that the tile's own colour shows around them as its border. */
const BORDER = 46.5;

export function outlineStyle(pose: Pose): CSSProperties {
  if (pose.shape === "square") return {};
  const corners = (inradius: number): Point[] => Array.from({ length: SIDE_COUNTS[pose.shape] }, (_, side) => cornerAt(pose, side, inradius));
  const [x, y] = pointAt(pose, 0, 0);
  return { aspectRatio: BOXES[pose.shape].join(" / "), clipPath: polygon(corners(50)), "--inside": polygon(corners(BORDER)), "--centre": `${percent(y)} auto auto ${percent(x)}` };
}

/** A side's wedge has a box no larger than itself, so that a tap in the middle of that box is on it. */
export function wedgeStyles(pose: Pose, side: number, isLong: boolean): { wedge: CSSProperties; label: CSSProperties } {
  const gap = pose.shape === "hex" ? 0.015 : 0.005;
  const points = [cornerAt(pose, side + gap, BORDER), cornerAt(pose, side + 1 - gap, BORDER), pointAt(pose, side, 1)];
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - left, Math.max(...ys) - top];
  const within = ([x, y]: Point): Point => [(100 * (x - left)) / width, (100 * (y - top)) / height];
  const [x, y] = within(pointAt(pose, side, pose.shape === "hex" ? 34 : 31));
  // A long label runs along its side, but never upside down.
  const tilt = ((bearing(pose, side) + 90) % 180) - 90;
  return {
    wedge: { left: percent(left), top: percent(top), width: percent(width), height: percent(height), clipPath: polygon(points.map(within)) },
    label: { left: percent(x), top: percent(y), rotate: `${isLong ? tilt : 0}deg` },
  };
}

export function clashStyle(pose: Pose, side: number): CSSProperties {
  return { clipPath: polygon([cornerAt(pose, side, 50), cornerAt(pose, side + 1, 50), cornerAt(pose, side + 1, 41), cornerAt(pose, side, 41)]) };
}

/** The cells of a board that is named by a size such as 4x3, or as hexagon:N or triangle:N. */
export function cellsIn(board: string, shape: Shape): number | undefined {
  const [, polygonName, side] = /^\s*(hexagon|triangle)\s*:\s*(\d+)\s*$/i.exec(board) ?? [];
  const [, across, down = across] = /^\s*(\d+)\s*(?:[x×]\s*(\d+))?\s*$/i.exec(board) ?? [];
  if (across !== undefined) return Number(across) * Number(down);
  if (polygonName === undefined || shape === "square") return undefined;
  const [n, isHexagon] = [Number(side), polygonName.toLowerCase() === "hexagon"];
  if (shape === "triangle") return (isHexagon ? 6 : 1) * n * n;
  return isHexagon && n > 0 ? 3 * n * (n - 1) + 1 : (n * (n + 1)) / 2;
}
