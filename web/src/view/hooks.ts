import { useEffect, useMemo, useState } from "preact/hooks";
import { ask, type Reply } from "../engine/engine";
import type { Question } from "../engine/protocol";

/**
 * The library's reply to a question, asked once it has stood for `delay` milliseconds. `reply` is
 * never that of another question, whereas `last` may be. The question must keep its identity
 * from one drawing to the next.
 */
export function useReply(question: Question | undefined, delay = 0): { reply?: Reply; last?: Reply } {
  const [heard, setHeard] = useState<{ question: Question; reply: Reply }>();
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    if (!question) return undefined;
    const controller = new AbortController();
    // An outage is reported where the user asks for an answer. Here it only means to try again.
    const retryLater = (): void => void (timer = controller.signal.aborted ? 0 : setTimeout(() => setAttempt(attempt + 1), 3000));
    let timer = setTimeout(() => ask(question, controller.signal).then((reply) => setHeard({ question, reply }), retryLater), heard ? delay : 0);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [question, attempt]);
  return { reply: heard?.question === question ? heard?.reply : undefined, last: question && heard?.reply };
}

/** An address for a blob, which lasts while the component shows it. */
export function useAddress(blob: Blob): string {
  const address = useMemo(() => URL.createObjectURL(blob), [blob]);
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  return address;
}

/**
 * Makes the buttons of a large group one stop for Tab, and moves among them with the arrow keys.
 * Spread `group` on their container and `item(index)` on each.
 */
export function useArrowKeys(count: number, perRow: number | ((index: number, down: number) => number)): {
  group: { onKeyDown(event: KeyboardEvent): void };
  item(index: number): { tabIndex: number; "data-item": number; onFocus(): void };
} {
  const [focused, setFocused] = useState(0);
  const steps: Record<string, [across: number, down: number]> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = steps[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const [across, down] = step;
    const from = Number((event.target as HTMLElement).dataset.item) + across;
    // Where rows differ in length, the caller knows which item lies above or below.
    const index = typeof perRow === "number" ? from + down * perRow : down === 0 ? from : perRow(from, down);
    (event.currentTarget as HTMLElement).querySelector<HTMLElement>(`[data-item="${index}"]`)?.focus();
  };
  return {
    group: { onKeyDown },
    item: (index) => ({ tabIndex: index === Math.min(focused, count - 1) ? 0 : -1, "data-item": index, onFocus: () => setFocused(index) }),
  };
}
