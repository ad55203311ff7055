import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { useDesk } from "../desk";

/** A page's name, in the page and on its tab. */
export function Heading({ title, hidden }: { title: string; hidden?: boolean }) {
  const site = useDesk().overview.title;
  useEffect(() => void (document.title = `${title} · ${site} studio`), [title, site]);
  return <h1 class={hidden ? "sr-only" : undefined}>{title}</h1>;
}

export function Empty({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <div class="empty">
      <Heading title={title} />
      <p>{children}</p>
    </div>
  );
}

export function More({ left, show }: { left: number; show(): void }) {
  if (left <= 0) return null;
  return (
    <button class="button quiet more" onClick={show}>
      Show more ({left.toLocaleString("en")} left)
    </button>
  );
}
