import { useEffect, useRef, useState } from "preact/hooks";
import { call, type Calls, type Result } from "./api";

type Latest<Answer> = Partial<Result<Answer>> & { pending: boolean };

/**
 * The latest answer to a question that changes as one types. It is asked again when `since`
 * changes, and one call is under way at a time, so a large site builds up no queue.
 */
export function useAnswer<Name extends keyof Calls>(
  name: Name,
  asked: Calls[Name][0] | undefined,
  since?: unknown,
  delay = 0,
): Latest<Calls[Name][1]> {
  const question = JSON.stringify(asked);
  const [held, hold] = useState<{ question: string; result: Result<Calls[Name][1]> }>();
  const queue = useRef(Promise.resolve());
  useEffect(() => {
    if (!asked) return hold(undefined);
    let wanted = true;
    const ask = async () => {
      const result = wanted && (await call(name, asked));
      if (result && wanted) hold({ question, result });
    };
    const timer = setTimeout(() => (queue.current = queue.current.then(ask)), delay);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [question, since]);
  return { ...held?.result, pending: held?.question !== question };
}
