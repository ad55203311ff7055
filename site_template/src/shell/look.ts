/** The theme and palette, which hold for every page of a site. */

export interface Look {
  theme?: "dark" | "light" | "device";
  contrast?: "normal" | "high";
}

const root = document.documentElement;

/** The key holds the site's path, so that two sites under one host keep theirs apart. */
export function lookKey(): string | undefined {
  const { home } = root.dataset;
  return home && `puzzlepress_${new URL(home, location.href).pathname}_look_v1`;
}

export function readLook(): Look {
  try {
    const key = lookKey();
    return (key && (JSON.parse(localStorage.getItem(key)!) as Look)) || {};
  } catch {
    return {};
  }
}

/** False where storage refuses it. */
export function saveLook(look: Look): boolean {
  try {
    const key = lookKey();
    if (key) localStorage.setItem(key, JSON.stringify(look));
    return true;
  } catch {
    return false;
  }
}

export function applyLook({ theme, contrast }: Look): void {
  const followsLight = theme === "device" && matchMedia("(prefers-color-scheme:light)").matches;
  root.dataset.theme = theme === "light" || followsLight ? "light" : "dark";
  root.dataset.contrast = contrast ?? "normal";
}
