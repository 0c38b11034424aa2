// What the library understood of the user's files, and the choices that settle a doubt.
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Reply } from "../engine/engine";
import { type FieldName, LABELS } from "../engine/labels";
import type { Choice, Fields, Message, Question, Sample } from "../engine/protocol";
import { More, Select, TextField } from "./fields";
import { useReply } from "./hooks";
import { sentence } from "./words";

const MOST_CHOICES = 8;
const MOST_SUMMARIES = 3;
const SUGGESTIONS: Partial<Record<FieldName, string[]>> = {
  separator: ["comma", "semicolon", "tab", "bar", "space", "none"],
  avoid_format: ["edges", "groups", "adjacency", "matrix"],
  together_format: ["edges", "groups"],
  sides: ["NESW", "WNES", "NSWE"],
  shape: ["square", "hex", "triangle"],
  board: ["hexagon:2", "hexagon:3", "triangle:4", "8x8"],
};
const FLAGS = ["header", "ignore_unknown", "rotate", "spare", "reuse"];

function listed(title: string, { first, total }: Sample): VNode | false {
  const rest = total > first.length ? `, and ${total - first.length} more` : "";
  return total > 0 && <p><b>{title}:</b> {first.map((item, index) => <>{index > 0 && ", "}<bdi class="item">{item}</bdi></>)}{rest}</p>;
}

export function Understood({ reply }: { reply: Reply }): VNode {
  const { understood, ring, tiles } = reply;
  return (
    <>
      {understood.slice(0, MOST_SUMMARIES).map((text) => <p key={text}>{sentence(text)}</p>)}
      {understood.length > MOST_SUMMARIES && <p>More problems follow.</p>}
      {ring && listed("Values", ring.values)}
      {ring && listed("Edges", ring.edges)}
      {ring && listed("Kept apart", ring.avoid)}
      {ring && listed("Kept together", ring.together)}
      {tiles && tiles.puzzles > 1 && <p>The file has {tiles.puzzles} puzzles.</p>}
    </>
  );
}

interface Chooser {
  /** The question that reads the files. */
  question?: Question;
  onChoose(choice: Choice): void;
}

function Candidate({ choice, question, onChoose }: Chooser & { choice: Choice }): VNode {
  const trial = useMemo(() => question && { ...question, fields: { ...question.fields, [choice.field]: choice.value } }, [question, choice]);
  const { reply } = useReply(trial);
  return (
    <li>
      <button type="button" onClick={() => onChoose(choice)}>{choice.title}</button>
      {reply && (reply.error ? <p>{sentence(reply.error.text)}</p> : <Understood reply={reply} />)}
    </li>
  );
}

/** An error or a note, with each reading that it offers, side by side. */
export function Doubt({ message, kind, ...chooser }: Chooser & { message: Message; kind: "error" | "note" }): VNode {
  return (
    <>
      <p class={kind}>{sentence(message.text)}</p>
      {message.choices.length > 0 && (
        <ul class="choices" aria-label="Ways to read it">
          {message.choices.slice(0, MOST_CHOICES).map((choice) => <Candidate key={choice.title} choice={choice} {...chooser} />)}
        </ul>
      )}
    </>
  );
}

/** The controls for these options, and for any other that is set. */
export function ReadingOptions({ names, formats, settings, onChange }: {
  names: FieldName[];
  formats: string[];
  settings: Fields;
  onChange(settings: Fields, typing?: string): void;
}): VNode {
  // One-way has a box of its own.
  const used = Object.keys(settings).filter((name): name is FieldName => name !== "directed" && name in LABELS);
  const set = (name: string, value: string | boolean, typing?: string): void =>
    onChange(Object.fromEntries(Object.entries({ ...settings, [name]: value }).filter(([, each]) => each !== "")), typing);
  return (
    <More title="How to read the text" isUsed={used.length > 0}>
      <div class="row">
        {[...new Set([...names, ...used])].map((name) => {
          const common = { name, label: LABELS[name], value: String(settings[name] ?? "") };
          return FLAGS.includes(name) ? (
            <Select key={name} {...common} options={{ "": "as the text shows", true: "yes", false: "no" }} onChange={(value) => set(name, value && value === "true")} />
          ) : (
            <TextField key={name} {...common} suggestions={name === "format" ? formats : SUGGESTIONS[name]} onChange={(value, typing) => set(name, value, typing)} />
          );
        })}
      </div>
    </More>
  );
}
