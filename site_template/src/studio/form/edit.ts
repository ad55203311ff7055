import { useEffect, useState } from "preact/hooks";
import { editOf, type Edit, type Fields, type Level } from "../api";

export const LENGTHS = [4, 5, 6];

export const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** The form always has room for three words. */
export function padded(fields: Fields): Fields {
  const missing = LENGTHS.slice(fields.words.length).map(() => ({ word: "", relation: "" }));
  return { ...fields, words: [...fields.words, ...missing] };
}

function recall(name: string): Edit | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(name)!) ?? undefined;
  } catch {
    return undefined;
  }
}

function remember(name: string, edit?: Edit): void {
  try {
    if (edit) sessionStorage.setItem(name, JSON.stringify(edit));
    else sessionStorage.removeItem(name);
  } catch {
    // Closing the page still asks first.
  }
}

/**
 * What is in the form. Until something is typed, it follows the disk. After that it stays in the
 * tab until it is saved or discarded, through reloads and visits to other pages.
 */
export function useEdit(name: string, level: Level | undefined, pin: string) {
  const [typed, setTyped] = useState(() => recall(name));
  const blank = { id: null, theme: "", words: [], pin, draft: false, retired: false, ignore: [] };
  const clean: Edit = level ? editOf(level, padded(level.fields)) : { fields: padded(blank) };
  const edit = typed ?? clean;

  function replace(next?: Edit) {
    const kept = same(next, clean) ? undefined : next;
    remember(name, kept);
    setTyped(kept);
  }

  useEffect(() => {
    if (!typed) return;
    const ask = (event: Event) => event.preventDefault();
    addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  }, [!typed]);

  return {
    edit,
    isUnsaved: !!typed,
    replace,
    change: (changes: Partial<Fields>) =>
      replace({ ...edit, fields: { ...edit.fields, ...changes } }),
  };
}
