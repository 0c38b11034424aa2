// What can be asked about a puzzle, besides playing it.
import type { Puzzle, Question } from "../../engine/protocol";
import { newSeed, type RunContext, seedFor } from "../task";
import { type Aside, type Problem, questionOf } from "./puzzle";

type Context = RunContext<Problem, Aside>;

const MOST_WATCHED = 200;
const SPARE_DEALT = 3;

function withBoard(question: Question, role: string, text: string): Question {
  return { ...question, files: { ...question.files, [role]: { name: "board.txt", text } } };
}

export const solve = ({ problem, show }: Context): Promise<unknown> => show(questionOf(problem, "solve"));
export const sample = (context: Context): Promise<unknown> => context.show(questionOf(context.problem, "sample", { seed: seedFor(context) }));
export const sheet = ({ problem, show }: Context): Promise<unknown> => show(questionOf(problem, "draw"));
export const watch = ({ problem, show }: Context): Promise<unknown> => show(questionOf(problem, "list", { limit: String(MOST_WATCHED), replay: "search.html" }));

export async function count({ problem, show, consult }: Context): Promise<unknown> {
  const countsOnce = problem.turnsOnce && (await consult(questionOf(problem))).tiles?.puzzle.rotate;
  return show(questionOf(problem, "count", countsOnce ? { up_to_symmetry: true } : {}));
}

/** A saved board is a puzzle file with its tiles in their places, so the order of the tiles is the first start. */
async function startOf({ problem, aside, consult }: Context): Promise<string | undefined> {
  if (aside.best !== undefined) return aside.best;
  const table = (await consult(questionOf(problem))).tiles?.table;
  if (table === undefined) return undefined;
  const { verdicts } = await consult(withBoard(questionOf(problem, "score"), "answer", table));
  return verdicts[0]?.status === "scored" ? table : undefined;
}

/** Each search goes on from the best board so far. Restored work only shows that board. */
export async function best(context: Context): Promise<void> {
  const { problem, aside, isResumed, show, keep } = context;
  if (isResumed && aside.best) {
    await show(withBoard(questionOf(problem, "score"), "answer", aside.best));
    return;
  }
  const start = await startOf(context);
  const question = questionOf(problem, "best", { time_limit: "60s" });
  let kept = aside.best;
  await show(start === undefined ? question : withBoard(question, "start", start), ({ better }) => {
    if (better && better.board !== kept) keep({ best: (kept = better.board) });
  });
}

function ruleFields({ rotate, frame, match, wrap, supply }: Puzzle): Question["fields"] {
  return {
    ...(rotate && { rotate }),
    ...(frame.trim() !== "" && { frame: frame.trim() }),
    ...(wrap !== "" && { wrap }),
    ...(supply === "spare" && { spare: String(SPARE_DEALT) }),
    ...(supply === "reuse" && { reuse: true }),
    match,
  };
}

/** A new puzzle under the rules of the present one. */
export async function deal({ problem, aside, isResumed, show, consult, edit }: Context): Promise<void> {
  if (isResumed) return;
  const { source } = problem;
  const present = typeof source !== "string" ? source : source.trim() === "" ? undefined : (await consult(questionOf(problem))).tiles?.puzzle;
  const fields = {
    ...(/[:.]/.test(aside.size) ? { board: aside.size.trim() } : { size: aside.size.trim() }),
    ...(aside.shape !== "square" && { shape: aside.shape }),
    colours: aside.colours.trim(),
    ...(aside.unique && { unique: true }),
    ...(present && ruleFields(present)),
    seed: newSeed(),
    time_limit: "20s",
  };
  const dealt = (await show({ family: "tiles", verb: "generate", fields, files: {} })).verdicts[0]?.puzzle;
  if (dealt) edit({ source: dealt, settings: {} });
}
