import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Overview } from "./api";

export interface Note {
  text: string;
  undo?: () => void;
}

/** What every page has: the content as it is on the disk, and a way to say what was done. */
export interface Desk {
  overview: Overview;
  reload(): Promise<Overview | undefined>;
  tell(note: Note): void;
}

export const DeskContext = createContext<Desk>(undefined!);
export const useDesk = () => useContext(DeskContext);
