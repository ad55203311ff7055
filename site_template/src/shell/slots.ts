/** The slot that holds a day's puzzle, or undefined past an embargo. Day 0 is the first. */
export function slotOf(day: number, days: { length: number; cycle: number }): number | undefined {
  const { length, cycle } = days;
  if (day < length) return day;
  return cycle ? length - cycle + ((day - length) % cycle) : undefined;
}
