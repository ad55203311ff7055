/** Milliseconds for the host to begin its answer about something that is not kept. */
export const GIVE_UP = 10_000;

export function within<Value>(milliseconds: number, promise: Promise<Value>): Promise<Value> {
  return Promise.race([promise, new Promise<never>((_, fail) => setTimeout(fail, milliseconds))]);
}
