export type Mark = "correct" | "present" | "absent";

/**
 * Marks a board of one or more rows. The answers' letters are claimed once each: first in place,
 * then within their own row, and then by any row from the top.
 */
export function markBoard(answers: string[], guesses: string[]): Mark[][] {
  const rows = guesses.map((guess) => [...guess]);
  const unclaimed = answers.map((answer, row) =>
    [...answer].filter((letter, place) => letter !== rows[row][place]),
  );
  const marks = answers.map((answer, row) =>
    [...answer].map((letter, place): Mark => (letter === rows[row][place] ? "correct" : "absent")),
  );
  const claim = (row: number, letters: string[]) =>
    rows[row].forEach((letter, place) => {
      const copy = letters.indexOf(letter);
      if (marks[row][place] === "absent" && copy >= 0) {
        letters.splice(copy, 1);
        marks[row][place] = "present";
      }
    });
  unclaimed.forEach((letters, row) => claim(row, letters));
  const pool = unclaimed.flat();
  rows.forEach((_, row) => claim(row, pool));
  return marks;
}
