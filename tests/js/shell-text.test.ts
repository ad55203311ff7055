import { expect, test } from "@jest/globals";
import { addDays, daysBetween, isDate } from "../../site_template/src/shell/dates";
import { toLetters } from "../../site_template/src/shell/letters";
import { slotOf } from "../../site_template/src/shell/slots";

const LATIN = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

test.each([
  ["en", LATIN, "caFé 1-´", "CAFE"],
  ["sv", LATIN + "ÅÄÖ", "a\u030aäöé", "ÅÄÖE"],
  ["de", LATIN + "ÄÖÜẞ", "süß", "SÜẞ"],
  ["en", LATIN, "ßж😀", ""],
  ["tr", LATIN + "İ", "iı", "İI"],
])("typed text in %s becomes letters", (language, alphabet, typed, letters) => {
  expect(toLetters(typed, { language, alphabet }).join("")).toBe(letters);
});

test("days are counted across leap days and changes of the clocks", () => {
  expect(addDays("2028-02-28", 2)).toBe("2028-03-01");
  expect(daysBetween("2027-01-01", "2027-03-29")).toBe(87);
});

test.each(["2027-02-30", "2027-13-01", "2027-1-1", "", "today", 20270101, null])(
  "%s is no date",
  (value) => expect(isDate(value)).toBe(false),
);

test("the last cycle repeats for ever, and nothing lies past an embargo", () => {
  const slots = (cycle) => [0, 4, 5, 7, 8, 3005].map((day) => slotOf(day, { length: 5, cycle }));
  expect(slots(3)).toEqual([0, 4, 2, 4, 2, 2]);
  expect(slots(0)).toEqual([0, 4, undefined, undefined, undefined, undefined]);
});
