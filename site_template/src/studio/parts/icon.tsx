const PATHS = {
  previous: "M14 6l-6 6 6 6",
  next: "M10 6l6 6-6 6",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  play: "M8 5l11 7-11 7z",
  pin: "M12 16v5M8 3h8M9.5 3v7L6 16h12l-3.5-6V3",
  repeat: "M4 11V8h15l-3-3M20 13v3H5l3 3",
  lock: "M6 11h12v9H6zM9 11V8a3 3 0 016 0v3",
  tick: "M5 13l4 4L19 7",
  look: "M20 14a8 8 0 11-10-10 7 7 0 0010 10",
  error: "M12 3a9 9 0 100 18 9 9 0 000-18M9 9l6 6M15 9l-6 6",
  warning: "M12 4L2.5 20h19zM12 10v4M12 17v.1",
  notice: "M12 3a9 9 0 100 18 9 9 0 000-18M12 11v5M12 8v.1",
};

/** Without a label, it is decoration. */
export function Icon({ name, label }: { name: keyof typeof PATHS; label?: string }) {
  return (
    <svg
      class={`sign sign-${name}`}
      viewBox="0 0 24 24"
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      <path d={PATHS[name]} />
    </svg>
  );
}
