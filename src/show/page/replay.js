// Plays a recorded search. The steps are first turned into a tree, in which each node knows when it
// was made. Any moment can then be drawn from one node's ancestors, forwards or backwards alike.
"use strict";

/**
 * @typedef {[kind: number, depth: number, spot: number, choices: number[], text: string]} Step
 *
 * @typedef {object} Board Where tiles go. A triangle can lie in two ways, and other shapes in one.
 * @property {Point[]} cells
 * @property {{points: string, box: number[]}[]} ways The outline of each, around its centre.
 * @property {[width: number, height: number]} size
 *
 * @typedef {object} Recording
 * @property {"ring" | "chain" | "board"} shape
 * @property {number} width Of a grid.
 * @property {Board | null} board
 * @property {number[]} cells Those of a grid, from 1 and row by row.
 * @property {number} spots
 * @property {boolean} cut
 * @property {string} ending
 * @property {string[]} names By choice.
 * @property {Step[]} steps
 *
 * @typedef {object} TreeNode A candidate that was tried, or the root.
 * @property {TreeNode | null} parent
 * @property {TreeNode[]} children
 * @property {number} depth
 * @property {number} choice
 * @property {number} made The moment at which it was tried.
 * @property {boolean} rejected
 * @property {number} answered The moment at which it became an answer, or Infinity.
 * @property {number} column The number of leaves to its left.
 * @property {{made: number, spot: number, choices: number[]} | null} candidates For the next depth.
 *
 * @typedef {object} Moment The state after some steps.
 * @property {TreeNode} node The end of the path, or the candidate just rejected.
 * @property {number} tried
 * @property {number} answers
 */

const KINDS = ["candidates", "place", "reject", "back-up", "answer", "note"];
const MOST_IN_A_CIRCLE = 40;
const STEPS_PER_SECOND = [1, 2, 4, 8, 16, 40, 100, 300, 1000, 3000];

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no ${id}`);
  return element;
}

/** @type {Recording} */
const recording = JSON.parse(byId("recording", HTMLScriptElement).text);

/**
 * @param {Step[]} steps
 * @returns {{nodes: TreeNode[], moments: Moment[]}}
 */
function growTree(steps) {
  /** @type {TreeNode[]} */
  const nodes = [];
  /** @type {(parent: TreeNode | null, choice: number, made: number) => TreeNode} */
  const addNode = (parent, choice, made) => {
    const startsColumn = parent !== null && parent.children.length > 0;
    /** @type {TreeNode} */
    const node = {
      parent, choice, made, children: [], rejected: false, answered: Infinity, candidates: null,
      depth: parent ? parent.depth + 1 : 0,
      column: (nodes.at(-1)?.column ?? 0) + Number(startsColumn),
    };
    parent?.children.push(node);
    nodes.push(node);
    return node;
  };
  let end = addNode(null, -1, 0);
  let answers = 0;
  const moments = [{ node: end, tried: 0, answers }];
  for (const [number, , spot, choices] of steps) {
    const kind = KINDS[number];
    const now = moments.length;
    if (kind === "candidates") end.candidates = { made: now, spot, choices };
    if (kind === "place") end = addNode(end, choices[0], now);
    if (kind === "back-up") end = end.parent ?? end;
    if (kind === "answer") [end.answered, answers] = [now, answers + 1];
    const node = kind === "reject" ? addNode(end, choices[0], now) : end;
    node.rejected = kind === "reject";
    moments.push({ node, tried: nodes.length - 1, answers });
  }
  return { nodes, moments };
}

const { nodes, moments } = growTree(recording.steps);
const answerMoments = nodes.map((node) => node.answered).filter(Number.isFinite);

/**
 * @param {TreeNode} node
 * @returns {TreeNode[]} From the root to the node.
 */
function pathTo(node) {
  const path = [node];
  for (let above = node.parent; above; above = above.parent) path.push(above);
  return path.reverse();
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @returns {SVGElement}
 */
function shape(tag, attributes) {
  const namespace = /** @type {"http://www.w3.org/2000/svg"} */ (byId("stage", SVGSVGElement).namespaceURI);
  const element = document.createElementNS(namespace, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/**
 * @typedef {{x: number, y: number, way?: number}} Point
 *
 * @param {number} spot
 * @returns {Point} Its centre. A cell of a grid or a bead is at most 100 across.
 */
function centreOf(spot) {
  const { width, spots, board } = recording;
  if (board) return board.cells[spot];
  if (width > 0) return { x: 106 * (spot % width), y: 106 * Math.floor(spot / width) };
  if (recording.shape === "ring" && spots <= MOST_IN_A_CIRCLE) {
    const radius = Math.max(110, (125 * spots) / (2 * Math.PI));
    const angle = (2 * Math.PI * spot) / spots;
    return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
  }
  const columns = Math.min(8, Math.ceil(Math.sqrt(1.5 * spots)));
  const row = Math.floor(spot / columns);
  return { x: 125 * (row % 2 ? columns - 1 - (spot % columns) : spot % columns), y: 125 * row };
}

const isTour = recording.cells.length > 0;
const centres = isTour
  ? recording.cells.map((cell) => centreOf(cell - 1))
  : Array.from({ length: recording.spots }, (_, spot) => centreOf(spot));

/** @type {(node: TreeNode) => Point} On a grid the choice says where a step is, and elsewhere the spot does. */
const placeOf = (node) => centreOf(isTour ? Number(recording.names[node.choice]) - 1 : (node.parent?.candidates?.spot ?? 0));

/** @type {(centre: Point, state: string) => SVGElement} */
const spotAt = ({ x, y, way = 0 }, state) => (recording.board
  ? shape("polygon", { points: recording.board.ways[way].points, transform: `translate(${x} ${y})`, class: `spot ${state}` })
  : shape("rect", { x: x - 50, y: y - 50, width: 100, height: 100, rx: recording.width > 0 ? 0 : 50, class: `spot ${state}` }));

/** @type {(points: Point[], className: string) => SVGElement} */
const lineThrough = (points, className) => shape("polyline", { points: points.map(({ x, y }) => `${x},${y}`).join(" "), class: className });

/**
 * @param {TreeNode} node
 * @returns {SVGElement} What lies on a spot.
 */
function drawPiece(node) {
  const centre = placeOf(node);
  const state = node.rejected ? "refused" : "filled";
  const group = shape("g", {});
  if (recording.shape === "board") {
    group.append(spotAt(centre, state), shape("use", { x: centre.x, y: centre.y, class: state, href: `#choice${node.choice}-${centre.way ?? 0}` }));
    return group;
  }
  const name = isTour ? String(node.depth) : recording.names[node.choice];
  const size = Math.min(42, 125 / Math.max(name.length, 1));
  const label = shape("text", { x: centre.x, y: centre.y + 0.35 * size, "font-size": size });
  label.textContent = name;
  group.append(spotAt(centre, state), label);
  return group;
}

// The empty spots are drawn once, and a step adds or removes only the pieces that changed.
const closesRing = recording.shape === "ring" && !isTour && centres.length <= MOST_IN_A_CIRCLE;
const trail = shape("g", {});
const pieces = shape("g", {});
const opening = shape("g", {});
/** @type {TreeNode[]} */
let drawn = [];
byId("stage", SVGSVGElement).append(
  lineThrough(recording.width > 0 || recording.board ? [] : closesRing ? [...centres, centres[0]] : centres, "link"),
  ...(isTour ? [] : [trail]), ...centres.map((centre) => spotAt(centre, "")), pieces, ...(isTour ? [trail] : []), opening);

/**
 * Fits the stage into its frame. A very large one scrolls to the `focus` instead of shrinking past legibility.
 * @param {Point} focus
 * @returns {void}
 */
function fitStage(focus) {
  const [xs, ys] = [centres.map(({ x }) => x), centres.map(({ y }) => y)];
  const [left, top] = recording.board ? [-6, -6] : [Math.min(...xs) - 56, Math.min(...ys) - 56];
  const [width, height] = recording.board?.size.map((length) => length + 12) ?? [Math.max(...xs) + 56 - left, Math.max(...ys) + 56 - top];
  const stage = byId("stage", SVGSVGElement);
  stage.setAttribute("viewBox", `${left} ${top} ${width} ${height}`);
  const view = byId("view", HTMLElement);
  const scale = Math.max(0.28, Math.min(view.offsetWidth / width, view.offsetHeight / height) - 0.01);
  Object.assign(stage.style, { width: `${scale * width}px`, height: `${scale * height}px` });
  view.scrollTo(scale * (focus.x - left) - view.clientWidth / 2, scale * (focus.y - top) - view.clientHeight / 2);
}

/**
 * @param {TreeNode[]} path
 * @param {number} now
 * @returns {void}
 */
function drawStage(path, now) {
  const last = path[path.length - 1];
  const placed = path.slice(1);
  let kept = 0;
  while (kept < drawn.length && drawn[kept] === placed[kept]) kept += 1;
  while (pieces.children.length > kept) pieces.lastElementChild?.remove();
  pieces.append(...placed.slice(kept).map(drawPiece));
  drawn = placed;

  const way = recording.shape === "board" ? [] : placed.filter((node) => !node.rejected).map(placeOf);
  const isSolved = last.answered <= now;
  const isClosed = isSolved && (closesRing || (isTour && recording.shape === "ring"));
  trail.replaceChildren(lineThrough(isClosed ? [...way, way[0]] : way, isTour ? "link made tour" : "link made"));
  const open = !isTour && last.candidates && last.candidates.made <= now ? centres[last.candidates.spot] : null;
  opening.replaceChildren(...(open ? [spotAt(open, "open")] : []));
  byId("stage", SVGSVGElement).classList.toggle("solved", isSolved);
  fitStage(open ?? (placed.length > 0 ? placeOf(last) : centres[0]));
}

/**
 * @param {string} className
 * @param {string | Element} content
 * @returns {HTMLElement}
 */
function span(className, content) {
  const element = document.createElement("span");
  element.className = className;
  element.append(content);
  return element;
}

/**
 * @param {number} choice
 * @param {string} state
 * @returns {HTMLElement}
 */
function candidateChip(choice, state) {
  const chip = span(`candidate ${state}`, recording.names[choice]);
  if (!recording.board) return chip;
  const picture = shape("svg", { viewBox: recording.board.ways[0].box.join(" "), overflow: "visible" });
  picture.append(shape("use", { href: `#choice${choice}-0` }));
  chip.prepend(picture);
  return chip;
}

/**
 * @param {TreeNode[]} path
 * @param {number} now
 * @returns {void}
 */
function drawStack(path, now) {
  const mostShown = 24;
  const mostRows = 40;
  const rows = path.flatMap(({ candidates, children }, depth) => {
    if (!candidates || candidates.made > now || depth < path.length - mostRows) return [];
    const tried = children.filter((child) => child.made <= now).length;
    const chosen = path.at(depth + 1);
    const cursor = chosen ? tried - 1 : tried;
    const first = Math.max(0, Math.min(cursor - 4, candidates.choices.length - mostShown));
    const shown = candidates.choices.slice(first, first + mostShown);
    const hidden = candidates.choices.length - shown.length;
    const row = document.createElement("li");
    row.append(span("depth", String(depth + 1)), ...shown.map((choice, offset) => {
      if (first + offset === cursor) return candidateChip(choice, chosen?.rejected ? "cursor refused" : "cursor");
      return candidateChip(choice, first + offset < cursor ? "tried" : "");
    }));
    if (hidden > 0) row.append(`and ${hidden} more`);
    if (cursor === candidates.choices.length) row.append(span("candidate cursor refused", "none left"));
    return [row];
  });
  const stack = byId("stack", HTMLOListElement);
  stack.replaceChildren(...rows);
  stack.scrollTop = stack.scrollHeight;
}

/**
 * @param {TreeNode[]} path
 * @param {number} now
 * @returns {void}
 */
function drawTree(path, now) {
  const canvas = byId("tree", HTMLCanvasElement);
  const [width, height] = [canvas.clientWidth, canvas.clientHeight];
  [canvas.width, canvas.height] = [width * devicePixelRatio, height * devicePixelRatio];
  const pen = canvas.getContext("2d");
  if (!pen) return;
  pen.scale(devicePixelRatio, devicePixelRatio);
  const style = getComputedStyle(canvas);
  /** @type {(name: string) => string} */
  const paint = (name) => style.getPropertyValue(`--${name}`);
  const [paper, soft, pathPaint, answerPaint, rejectedPaint] = ["paper", "soft", "path", "answer", "rejected"].map(paint);
  const shown = nodes.slice(0, moments[now].tried + 1);
  const across = Math.min(44, (width - 24) / Math.max(shown[shown.length - 1].column, 1));
  const down = Math.min(44, (height - 24) / recording.spots);
  /** @type {(node: TreeNode) => [number, number]} */
  const at = (node) => [(width - across * shown[shown.length - 1].column) / 2 + node.column * across, 12 + node.depth * down];
  /** @type {(members: TreeNode[], colour: string, thickness: number) => void} */
  const drawEdges = (members, colour, thickness) => {
    pen.beginPath();
    // By depth, the last pixel that has an edge. Thousands of edges may share one.
    /** @type {number[]} */
    const drawnAt = [];
    for (const node of members) {
      const pixel = Math.round(node.column * across);
      if (!node.parent || drawnAt[node.depth] === pixel) continue;
      drawnAt[node.depth] = pixel;
      pen.moveTo(...at(node.parent));
      pen.lineTo(at(node)[0], at(node.parent)[1] + down / 3);
      pen.lineTo(...at(node));
    }
    [pen.strokeStyle, pen.lineWidth] = [colour, thickness];
    pen.stroke();
  };
  drawEdges(shown, paint("line"), 1);
  drawEdges(path, pathPaint, 2.5);
  const room = Math.min(across, down);
  const onPath = new Set(path);
  [pen.textAlign, pen.textBaseline] = ["center", "middle"];
  for (const node of shown) {
    const isAnswer = node.answered <= now;
    if (room < 3 && !isAnswer) continue;
    const name = recording.shape === "board" ? "" : (recording.names[node.choice] ?? "");
    const isNamed = room >= 16 && name.length > 0 && name.length <= 3 && !isAnswer;
    const [x, y] = at(node);
    pen.fillStyle = paper;
    if (isNamed) pen.fillRect(x - 8, y - 6.5, 16, 13);
    pen.fillStyle = isAnswer ? answerPaint : node.rejected ? rejectedPaint : onPath.has(node) ? pathPaint : soft;
    pen.font = `bold ${isAnswer ? 17 : isNamed ? 12 : Math.min(node.rejected ? 16 : 10, 1.5 * room)}px sans-serif`;
    const mark = isAnswer ? "★" : node.rejected ? "×" : "●";
    pen.fillText(isNamed ? name + (node.rejected ? mark : "") : mark, x, y);
  }
}

const lastMoment = recording.steps.length;
const speed = byId("speed", HTMLInputElement);
const position = byId("position", HTMLInputElement);
let now = 0;
let timer = 0;
/** When play began, and from which moment. Slow drawing then drops frames, and no speed. */
let start = { time: 0, moment: 0 };

/** @returns {number} The moment of the next answer, or -1. */
function nextAnswer() {
  return answerMoments[moments[now].answers] ?? -1;
}

/** @returns {void} */
function draw() {
  const { node, tried, answers } = moments[now];
  const path = pathTo(node);
  drawStage(path, now);
  drawStack(path, now);
  drawTree(path, now);
  const [kind, , , , text] = recording.steps[now - 1] ?? [0, 0, 0, [], "Press Play, or Step to go one step at a time."];
  const ending = recording.cut ? "The recording ends here." : recording.ending;
  const narration = byId("narration", HTMLElement);
  narration.textContent = text[0].toUpperCase() + text.slice(1) + (now === lastMoment ? `. ${ending}` : "");
  narration.className = KINDS[kind];
  narration.setAttribute("aria-live", timer ? "off" : "polite");
  byId("tally", HTMLElement).textContent = `Step ${now} of ${lastMoment} · tried ${tried} · answers ${answers}`;
  byId("play", HTMLElement).textContent = timer ? "Pause" : "Play";
  byId("rate", HTMLElement).textContent = `${STEPS_PER_SECOND[speed.valueAsNumber]}/s`;
  position.valueAsNumber = now;
  const idle = { restart: now === 0, back: now === 0, step: now === lastMoment, "next-answer": nextAnswer() < 0 };
  for (const [id, isIdle] of Object.entries(idle)) byId(id, HTMLElement).setAttribute("aria-disabled", String(isIdle));
}

/**
 * @param {number} moment
 * @param {boolean} [playsOn]
 * @returns {void}
 */
function goTo(moment, playsOn = false) {
  now = Math.max(0, Math.min(moment, lastMoment));
  clearTimeout(timer);
  timer = 0;
  start = { time: performance.now(), moment: now };
  if (playsOn) awaitStep();
  draw();
}

/** @returns {void} */
function awaitStep() {
  const shortestWait = 25;
  const period = 1000 / STEPS_PER_SECOND[speed.valueAsNumber];
  const due = start.time + (now + 1 - start.moment) * period;
  timer = now === lastMoment ? 0 : setTimeout(() => {
    const reached = start.moment + Math.floor((performance.now() - start.time) / period + 1e-6);
    const answer = nextAnswer();
    if (byId("pauses", HTMLInputElement).checked && answer >= 0 && reached >= answer) return goTo(answer);
    now = Math.min(reached, lastMoment);
    awaitStep();
    draw();
  }, Math.max(shortestWait, due - performance.now()));
}

/** @returns {void} */
function listAnswers() {
  const mostListed = 200;
  const buttons = answerMoments.slice(0, mostListed).map((moment, index) => {
    const button = document.createElement("button");
    const names = recording.steps[moment - 1][3].map((choice) => recording.names[choice]);
    button.textContent = recording.shape !== "board" && names.length <= 12 ? names.join(" ") : `Answer ${index + 1}`;
    button.addEventListener("click", () => goTo(moment));
    return button;
  });
  const unlisted = answerMoments.length - buttons.length;
  byId("answers", HTMLElement).append(...buttons, unlisted > 0 ? `and ${unlisted} more` : buttons.length ? "" : "None in this recording.");
}

/**
 * @param {number} notches
 * @returns {void}
 */
function changeSpeed(notches) {
  speed.valueAsNumber += notches;
  goTo(now, timer !== 0);
}

/** @type {Record<string, () => void>} */
const buttons = {
  restart: () => goTo(0),
  back: () => goTo(now - 1),
  play: () => goTo(now === lastMoment ? 0 : now, timer === 0),
  step: () => goTo(now + 1),
  "next-answer": () => goTo(Math.max(nextAnswer(), now)),
};

/** @type {Record<string, (() => void) | undefined>} */
const keys = {
  " ": buttons.play,
  arrowleft: buttons.back,
  arrowright: buttons.step,
  n: buttons["next-answer"],
  home: buttons.restart,
  end: () => goTo(lastMoment),
  "+": () => changeSpeed(1),
  "=": () => changeSpeed(1),
  "-": () => changeSpeed(-1),
};

for (const [id, action] of Object.entries(buttons)) byId(id, HTMLElement).addEventListener("click", action);
document.addEventListener("keydown", (event) => {
  const action = keys[event.key.toLowerCase()];
  const isControl = event.target instanceof HTMLButtonElement || event.target === byId("pauses", HTMLElement);
  if (!action || (isControl && event.key === " ") || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
});
speed.addEventListener("input", () => changeSpeed(0));
position.addEventListener("input", () => goTo(position.valueAsNumber));
window.addEventListener("resize", draw);
window.addEventListener("pageshow", () => goTo(now));

position.max = String(lastMoment);
listAnswers();
if (recording.cut) {
  byId("cut", HTMLElement).hidden = false;
  byId("cut", HTMLElement).textContent = `The recording was cut at its limit, after ${lastMoment} steps. The search goes on beyond it.`;
}
draw();
