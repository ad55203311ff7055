import { expect, test } from "@jest/globals";
import { readWordFile } from "../../site_template/src/word-rain/logic/word-file";

const read = (text) =>
  readWordFile(text, [..."ABCDEFGHIJKLMNOPQRSTUVWXYZÅ"], (word) =>
    word.normalize("NFC").toUpperCase(),
  );

test.each([
  ["a word a line", "AT\nRAIN\nÅR\n", 0],
  ["any case and order, with repeats", "rain\når\nAt\nRAIN", 0],
  ["Windows and old Mac line ends", "\ufeffAT\r\nRAIN\rÅR\r\n", 0],
  ["decomposed and invisible characters", "A\u200bT\nRA\u00adIN\u00a0\nA\u030aR", 0],
  ["a spreadsheet's column", '"AT";;\n\t"RAIN",\n;;\n“ÅR”', 0],
  ["a title and comments", "The 2006 list\n\n# two letters\nAT\nRAIN\nÅR", 1],
  ["words that no rack spells", "A\nAT\nDON'T\nCAFÉ\nRAIN\nRAINDROP\nÅR", 4],
  ["JSON", '\ufeff [\n"at", "RAIN",\n"\\u00e5r"]', 0],
])("reads %s", (_, text, skipped) => {
  expect(read(text)).toEqual({ words: ["AT", "RAIN", "ÅR"], skipped });
});

test.each([
  ["", { problem: "noWords" }],
  ["[]", { problem: "noWords" }],
  ["RAINDROPS\nДОЖДЬ", { problem: "noWords" }],
  ["PK\0\ufffd", { problem: "notText" }],
  ["{\\rtf1 rain}", { problem: "notText" }],
  ["AT\n\ufffdR", { problem: "encoding", line: 2 }],
  ['["AT", "RA', { problem: "json" }],
  ['["AT", 7]', { problem: "json" }],
  ['{"AT": 1}', { problem: "json" }],
  ["word\n\nAT,2\nRAIN,4", { problem: "lines", line: 3 }],
  ["at rain snow", { problem: "lines", line: 1 }],
])("refuses %j", (text, refusal) => {
  expect(read(text)).toEqual(refusal);
});
