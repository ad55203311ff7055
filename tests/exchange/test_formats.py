import io
import json
import random
import zipfile
from datetime import date

import pytest
import xlsxwriter

from puzzlepress.edit.fields import Entry, LevelFields
from puzzlepress.exchange.reading import read_source
from tests.support import write

WORDS = (
    Entry("COAL", "It’s black, café."),
    Entry("FLAME", 'A "red" one.'),
    Entry("TINDER", "Dry."),
)
FIRE = LevelFields(6, "FIRE", WORDS)
HEADER = "id,theme,word 4,relation 4,word 5,relation 5,word 6,relation 6"
ROW = '6,FIRE,COAL,"It’s black, café.",FLAME,"A ""red"" one.",TINDER,Dry.'
CSV = f"{HEADER}\n{ROW}\n"
CELLS = ["6", "FIRE", *(cell for entry in WORDS for cell in entry)]
TSV = HEADER.replace(",", "\t") + "\n" + "\t".join(CELLS)
RECORD = {"id": 6, "themeWord": "FIRE", "words": [entry._asdict() for entry in WORDS]}
SCRIPT = r"""
import type { Level } from "./types"; // LEVELS = [ is below
/* const LEVELS = [] */
interface Pack { levels: Level[] }
const OLD_LEVELS = [], NOTE = 'LEVELS = [';
export const LEVELS: ReadonlyArray<{ id: number; words: Word[] }> = Object.freeze([
  { // it's the first
    id: 6, 'themeWord': `fire` as const,
    words: [
      { word: 'COAL', relation: 'It\u2019s black, ' + "caf\u{e9}.", },
      { word: "FLAME", relation: `A "red"
        one.` } satisfies Word<'x'>,
      { word: '\x54INDER', relation: 'Dr\
y.' /* , */ },
    ] as readonly Word[],
    draft: undefined,
  },
] as const);
export const first = () => LEVELS[0];
"""


def workbook(**sheets):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"default_date_format": "m/d/yy"}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
    return file.getvalue()


def repacked(data, name, change):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(file, "w", 8) as new:
        for member in old.namelist():
            part = old.read(member)
            new.writestr(member, change(part) if member.endswith(name) else part)
    return file.getvalue()


BOOK = workbook(Plan=[HEADER.split(","), [6.0, *CELLS[1:]]])


def read(tmp_path, name, data):
    source = read_source(write(tmp_path / name, data), "en")
    said = [f"{found.severity} {found.line}: {found.message}" for found in source.report]
    return [row.level for row in source.rows], said


SAME = {
    "unnumbered.csv": f"id,Theme,4-letter word,Relation,Word 5,Clue,Word 6,Clue 6\n{ROW}",
    "plain.csv": CSV,
    "excel.csv": CSV.replace("\n", "\r\n").encode("cp1252"),
    "bom.csv": CSV.encode("utf-8-sig"),
    "unicode.txt": TSV.encode("utf-16"),
    "semicolons.csv": "sep=;\n" + TSV.replace("\t", ";"),
    "title.csv": f"Plan; spring,,\n,,\n{HEADER}\n\n{ROW},,\n,,,\n7,,,,,,,\n{HEADER}\n",
    "typed.csv": CSV.replace("word 4", " Word_4").replace("6,FIRE,COAL,", "6.0, fire, coal, "),
    "lines.csv": CSV.replace("black, ", "black,\r\n"),
    "pasted.csv": CSV.replace(" ", "\u00a0"),
    "decomposed.csv": CSV.replace("é", "e\u0301"),
    "reversed.tsv": "\r".join("\t".join(line.split("\t")[::-1]) for line in TSV.split("\n")),
    "book.xlsx": BOOK,
    "list.json": json.dumps([RECORD]),
    "wrapped.json": json.dumps({"version": 1, "levels": [RECORD]}, indent=1),
    "single.json": json.dumps(RECORD),
    "flat.json": json.dumps([dict(zip(HEADER.split(","), CELLS, strict=True))]),
    "levels.ts": SCRIPT,
    "levels.js": f"export default {json.dumps([RECORD])}",
}


@pytest.mark.parametrize("name", SAME)
def test_the_same_level_however_it_is_saved(tmp_path, name):
    assert read(tmp_path, name, SAME[name]) == ([FIRE], [])


@pytest.mark.parametrize(
    "text",
    [
        *["2027-03-25", "2027/3/25", "2027-03-25 00:00:00", "25/03/2027", "3/25/2027", "25.3.2027"],
        *["25-Mar-27", "Thursday, March 25th, 2027", "25 mar 2027"],
    ],
)
def test_dates_that_can_mean_only_one_day(tmp_path, text):
    data = f'{HEADER},Pinned,Draft,Retired,Ignore\n{ROW},"{text}",x,FALSE,Spoiler; vulgar'
    level = FIRE._replace(pin=date(2027, 3, 25), draft=True, ignore=("spoiler", "vulgar"))
    assert read(tmp_path, "a.csv", data) == ([level], [])


def test_a_workbook_has_typed_cells_and_several_sheets(tmp_path):
    header = [*HEADER.split(","), "pinned", "retired", "Notes"]
    row = [7, 1984, True, *CELLS[3:], date(2027, 5, 1), True, "Mine"]
    data = workbook(Help=[["Read me"]], May=[["Plan"], [], header, row], June=[header, CELLS])
    levels, said = read(tmp_path, "a.xlsx", data)
    words = (WORDS[0]._replace(word="TRUE"), *WORDS[1:])
    assert levels == [LevelFields(7, "1984", words, date(2027, 5, 1), retired=True), FIRE]
    assert said == [
        "notice 1: sheet 'Help' is left out, because no row of it names the columns",
        "notice 1: sheet 'June', row 1: the column 'Notes' is left out",
        "notice 3: sheet 'May', row 3: the column 'Notes' is left out",
    ]


def test_a_quote_in_unquoted_tsv_is_text(tmp_path):
    (level,), _ = read(tmp_path, "a.tsv", TSV.replace("Dry.", '"Dry" is the word.'))
    assert level.words[2].relation == '"Dry" is the word.'


SHEET = "sheet1.xml"
REFUSED = {
    "date.csv": (f"{HEADER},pinned\n{ROW},05/01/2027", "2: row 2: the date 05/01/2027 could be"),
    "day.csv": (f"{HEADER},pinned\n{ROW},2027-02-30", "'2027-02-30' is not a date"),
    "serial.csv": (f"{HEADER},pinned\n{ROW},46696", "a spreadsheet's number for a date"),
    "long.csv": (CSV + "1\n" * 200_000, "more than 200,000 rows"),
    "flag.csv": (f"{HEADER},draft\n{ROW},maybe", "row 2: `draft` is 'maybe'"),
    "id.csv": (CSV.replace("black, ", "black,\n") + "\n6.5" + ROW[1:], "5: row 4: '6.5' cannot"),
    "comma.csv": (CSV.replace("Dry.", "Dry, too."), "row 2: this has more cells"),
    "short.csv": (CSV + "7,ICE,COLD", "row 3: this has only 3 of the 8 cells"),
    "quote.csv": (CSV.replace('café."', "café."), "row 2: a cell opens with a double quote"),
    "error.csv": (CSV.replace("Dry.", "#NAME?"), "the spreadsheet's error #NAME?"),
    "slip.csv": (f"{HEADER},retierd\n{ROW},x", "the column 'retierd' is not known"),
    "twice.csv": (f"{HEADER},Theme word\n", "both mean `theme`"),
    "column.csv": (CSV.replace(",relation 6", ""), "no column `relation 6`"),
    "headless.csv": (ROW, "no row of this file names the columns"),
    "mac.csv": (CSV.encode("mac-roman"), "2: this text is in neither"),
    "mixed.csv": (CSV.encode() + b"\xe9", "2: this text is in neither"),
    "old.xls": (b"\xd0\xcf\x11\xe0", "is an .xls"),
    "cut.xlsx": (BOOK[:900], "damaged"),
    "far.xlsx": (repacked(BOOK, SHEET, lambda xml: xml.replace(b"H2", b"XFD1048576")), "spans"),
    "code.ts": (SCRIPT.replace("id: 6", "id: next()"), "8: `next` is code"),
    "spread.ts": ("const LEVELS = [\n...OLD]", "2: `...OLD` is code"),
    "filled.ts": (SCRIPT.replace("`fire`", "`${a}`"), "8: this text has a ${"),
    "pushed.ts": ("const LEVELS = []\nLEVELS.push(a)", "2: code adds"),
    "closed.ts": ("const LEVELS = [{}],\n{}]", "2: the list of levels is closed"),
    "mapped.ts": ("const LEVELS = [].map(f)", "changed by code"),
    "twice.json": ('[{"id": 1,\n"id": 2}]', "2: `id` is written twice"),
    "comma.json": ('[{"id": 1\n"themeWord": "A"}]', "stands where a comma or } belongs"),
    "half.json": ('[{"themeWord": "\\ud83d"}]', "broken \\u"),
    "deep.json": ("[" * 100_000, "nested"),
    "other.json": ('{"name": "x"}', "this has no `words`"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_what_cannot_be_read_is_named(tmp_path, name):
    data, cause = REFUSED[name]
    (error,) = [said for said in read(tmp_path, name, data)[1] if said.startswith("error")]
    assert cause in error


def test_small_workbooks_that_stand_for_vast_ones_are_refused(tmp_path):
    padded = repacked(BOOK, SHEET, lambda xml: xml + b" " * (129 << 20))
    long = workbook(Plan=[["x" * 32_000] * 100] * 50)
    for data in (padded, long):
        assert read(tmp_path, "a.xlsx", data) == ([], ["error 1: this unpacks to over 128 MB"])


@pytest.mark.parametrize("name", ["title.csv", "unicode.txt", "wrapped.json", "levels.ts", SHEET])
def test_a_mutated_file_gives_levels_or_a_message(tmp_path, name):
    rng = random.Random(name)
    pieces = [bytes([code]) for code in b"\0\n\r\t\"'`\\,;:[]{}<>/*-09A\xe9\xff"] + [b"", b"9" * 30]

    def mutate(data):
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(data))
            data = data[:at] + rng.choice(pieces) + data[at + rng.randrange(4) :]
        return data

    for _ in range(300):
        if name == SHEET:
            part = rng.choice([SHEET, "Strings.xml", "workbook.xml", None])
            data = repacked(BOOK, part, mutate) if part else mutate(BOOK)
        else:
            data = mutate(SAME[name] if isinstance(SAME[name], bytes) else SAME[name].encode())
        levels, said = read(tmp_path, name, data)
        assert levels or said, data
