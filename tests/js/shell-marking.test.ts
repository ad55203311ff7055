import { expect, test } from "@jest/globals";
import { markBoard } from "../../site_template/src/shell/marking";
import { seeded } from "./shell-random";

const SIGNS = { correct: "G", present: "Y", absent: "-" };

test.each([
  ["COAL FLAME TINDER", "COAL FLAME TINDER", "GGGG GGGGG GGGGGG"],
  ["COAL FLAME TINDER", "TUSK THUMB HUMBUG", "Y--- ---G- ------"],
  ["COAL FLAME TINDER", "TUSK THUMB SUBMIT", "---- ---G- ----YY"],
  ["COAL FLAME TINDER", "TUSK THUMB TUMULT", "---- ---G- G---Y-"],
  ["COAL FLAME TINDER", "COAL COCOA COUPON", "GGGG ----Y -----Y"],
  ["COAL FLAME TINDER", "EPEE EERIE REEKED", "---- ---YG Y---GY"],
  ["COAL FLAME TINDER", "LULL JUMPY SKIMPY", "Y--G --Y-- --Y---"],
  ["COAL FLAME TINDER", "RIND TRIED FLAMES", "YYYY Y--Y- YYYYG-"],
  ["BOOK SPEED COFFEE", "OBOE GEESE EFFECT", "YYG- -YGY- YYGYY-"],
  ["STARK", "SVALA", "G-G--"],
  ["ALARM", "SVALA", "--GYY"],
  ["FISKA", "ANDRA", "----G"],
  ["FRÅGA", "ÄLSKA", "----G"],
  ["SÖDER", "ORDEN", "-YGG-"],
  ["MATTA", "TRÖTT", "Y--G-"],
])("%s guessed as %s is %s", (answers, guesses, expected) => {
  const marks = markBoard(answers.split(" "), guesses.split(" "));
  expect(marks.map((row) => row.map((mark) => SIGNS[mark]).join("")).join(" ")).toBe(expected);
});

test("a letter scores once for each copy that both the answers and the guesses have", () => {
  const { word } = seeded(1);
  for (let round = 0; round < 500; round++) {
    const [answers, guesses] = [0, 1].map(() => [4, 5, 6].map((length) => word("ABCDÅ", length)));
    const marks = markBoard(answers, guesses).flat();
    const [hidden, guessed] = [[...answers.join("")], [...guesses.join("")]];
    expect(marks.map((mark) => mark === "correct")).toEqual(guessed.map((x, i) => x === hidden[i]));
    for (const letter of "ABCDÅ") {
      const copies = (letters) => letters.filter((other) => other === letter).length;
      const scored = guessed.filter((_, index) => marks[index] !== "absent");
      expect(copies(scored)).toBe(Math.min(copies(hidden), copies(guessed)));
    }
  }
});
