/** Where a daily game's puzzles are: see `Days` in compile/bundles.py. */
export interface Slots {
  folder: string;
  length: number;
  cycle: number;
  perFile: number;
}

export const bundleOf = (slot: number, { folder, perFile }: Slots) =>
  `${folder}/${Math.floor(slot / perFile)}.bin`;

/** The slot that holds a day's puzzle, or undefined past an embargo. Day 0 is the first. */
export function slotOf(day: number, { length, cycle }: Slots): number | undefined {
  if (day < length) return day;
  return cycle ? length - cycle + ((day - length) % cycle) : undefined;
}
