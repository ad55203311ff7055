/**
 * Calls back with the content's version, now and at every change. A hidden tab lets go, since a
 * browser keeps only six connections to a host.
 */
export function onVersion(changed: (version: string) => void): void {
  let source: EventSource | undefined;
  const follow = () => {
    source?.close();
    if (document.hidden) return;
    source = new EventSource("/.live/changes");
    source.onmessage = ({ data }) => changed(data);
  };
  document.addEventListener("visibilitychange", follow);
  follow();
}
