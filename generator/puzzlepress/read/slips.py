"""Slips that make YAML misread what an editor typed, found so that each can be named."""

import re

import yaml

from puzzlepress.diagnostics import Report, Rule, Splice
from puzzlepress.document import Document, Span
from puzzlepress.phrases import character, quoted, short

NEEDS_QUOTES = Rule(
    "needs-quotes",
    "error",
    "YAML gives a meaning to `: ` and ` #` inside a sentence, and to most signs at its start. "
    "Such a sentence goes in double quotes. A comment after a finished sentence is fine.",
    bad="relation: Coal is the #1 fuel of old steam engines.",
    good='relation: "Coal is the #1 fuel of old steam engines."',
)
INVISIBLE = Rule(
    "invisible-character",
    "error",
    "Tabs cannot indent YAML, and text pasted from elsewhere can bring characters that do not "
    "show. The message names the character.",
    bad='word: "CO\\u200BAL"',
    good="word: COAL",
)

_PROSE_KEY = r"relation|title|description|text|\w[\w-]*\.[\w.-]+"
_PROSE_LINE = rf"(?im)(?:^|(?<=\r))[ -]*(?:{_PROSE_KEY}) *:[ \t]+([^\r\n]*[^\s])"
_SIGNS = "\"'[]{}*&!|>%@`,#:?-"
# A stand-in of the same length lets the rest of the file be read, with every offset kept.
_HIDE = {ord(sign): 0xF0000 + ord(sign) for sign in _SIGNS}
SHOW = {hidden: sign for sign, hidden in _HIDE.items()}

# Patterns that are slow to compile are left as text until a slip is met.
# Quotes around it all, and none inside that could close the first: 'Coal's black.' or “Hot: yes.”
_MEANT_AS_QUOTES = r"""'(?:[^']|'\b)*'|"[^"]* "\b.*"|“[^“”]*”"""
_COMMENT = re.compile(r"[ \t]+#([^\r\n]*)")
_FINISHED = r"[.!?…。][\"'”’»)\]]*$"
_COMMENT_AFTER_SENTENCE = r"[.!?…][\"'”’»)\]]*(?=[ \t]+#)"
_ODD_SPACES = "\u00a0\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
_ODD_SPACE = f"[{_ODD_SPACES}]+"
_BEFORE_VALUE = rf"[\s-]*(?:[\w.-]+:[ {_ODD_SPACES}]*)?"
_UNREADABLE = "[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]+"
_TAB_INDENT = re.compile(r"(?:^|(?<=\r))[ -]*(\t)[ \t]*(?=[^\s#])", re.MULTILINE)
_BLANK_WITH_TAB = re.compile(r"^[ \t]*\t(?=[ \t]*(?:#|\r?$))", re.MULTILINE)


def mend_spaces(document: Document, report: Report) -> str:
    """The text, with ordinary spaces wherever an odd one stands in YAML's own spacing."""
    text = document.text

    def mend(match: re.Match[str]) -> str:
        start, end = match.span()
        line_start = start - document.position(start)[1] + 1
        if not re.compile(_BEFORE_VALUE).fullmatch(text, line_start, start):
            return match[0]
        span, spaces = Span(document, start, end), " " * len(match[0])
        message = f"{character(match[0][0])} stands where an ordinary space belongs"
        report.add(INVISIBLE, span, message, "type a space in its place", Splice(span, spaces))
        return spaces

    is_clean = text.isascii() or not any(space in text for space in _ODD_SPACES)
    return text if is_clean else re.sub(_ODD_SPACE, mend, text)


def mend_syntax(document: Document, text: str, report: Report) -> str | None:
    """Report the usual reasons why YAML fails, and give a text without them, if one can be."""

    def blank(match: re.Match[str]) -> str:
        span = Span(document, *match.span())
        report.add(INVISIBLE, span, f"this line holds {character(match[0][0])}", "delete it")
        return " " * len(match[0])

    def hide(match: re.Match[str]) -> str:
        value = match[1]
        if not _misread(value) or _closes_below(match):
            return match[0]
        if comment := re.search(_COMMENT_AFTER_SENTENCE, value):
            value = value[: comment.end()]
        start = match.start(1)
        span = Span(document, start, start + len(value))
        cause = f"starts with {value[0]}" if value[0] in _SIGNS else "holds a colon"
        # An opening quote alone may be a forgotten closing one, which has another fix.
        certain = not _COMMENT.search(value) and not (value[0] == '"' and value.count('"') % 2)
        needs_quotes(span, f"YAML cannot read this sentence, because it {cause}", report, certain)
        return text[match.start() : start] + value.translate(_HIDE) + text[span.end : match.end()]

    if "\0" in text[:1000]:
        message = f"this is not a text file: it holds {character(chr(0))}"
        report.add(INVISIBLE, Span(document), message, "save it as plain text, in UTF-8")
        return None
    text = re.sub(_UNREADABLE, blank, text)
    has_tabs = "\t" in text  # the searches for them are slow
    if has_tabs:
        text = _BLANK_WITH_TAB.sub(lambda match: " " * len(match[0]), text)
    text = re.sub(_PROSE_LINE, hide, text)
    if has_tabs and (tabs := list(_TAB_INDENT.finditer(text))):
        others = f", as are {len(tabs) - 1:,} more below" if len(tabs) > 1 else ""
        message = f"this line is indented with a tab{others}"
        help = "YAML allows only spaces there: replace each tab with spaces"
        report.add(INVISIBLE, Span(document, *tabs[0].span(1)), message, help)
        return None
    return text


def _closes_below(line: re.Match[str]) -> bool:
    """Whether a value in quotes can be read together with the deeper lines under it."""
    if line[1][0] not in "\"'":
        return False
    column = len(line[0]) - len(line[0].lstrip(" -"))
    deeper = re.compile(rf"(?:\s*[\r\n] {{{column + 1}}}[^\r\n]*)+")
    more = deeper.match(line.string, line.end(), line.end() + 2000)
    return more is not None and not _misread(" ".join([line[1], *more[0].split()]))


def _misread(value: str) -> bool:
    """Whether YAML fails to take the rest of a line as text."""
    if value[0] not in _SIGNS and ":" not in value:
        return False
    try:
        events = list(yaml.parse(f"key: {value[:2000]}", Loader=yaml.CBaseLoader))
    except yaml.YAMLError:
        # Quoted text may go on in the next line.
        goes_on = value[0] in "\"'" and value.count(value[0]) == 1
        return not goes_on or bool(re.search(_FINISHED, value))
    return isinstance(events[4], yaml.AliasEvent) and " " in value.partition(" #")[0].strip()


def cut_by_comment(key: str, value: str, span: Span, report: Report) -> str:
    """The whole of an unquoted value, reporting it if a `#` has cut it short."""
    comment = _COMMENT.match(span.document.text, span.end)
    if not comment:
        return value
    rest = comment[1].rstrip()
    attached = bool(rest) and not rest[0].isspace()
    if not value and key != "id" and re.fullmatch(r"[0-9a-fA-F]{3,8}", rest):
        cut = certain = True
    elif key == "relation":
        cut = attached if not value else not re.search(_FINISHED, value)
        certain = attached and bool(re.search(_FINISHED, rest))
    else:
        cut = bool(re.fullmatch(_PROSE_KEY, key)) and (attached or rest.strip().isdecimal())
        certain = rest[:1].isdigit()
    if not cut:
        return value
    start = span.start if value else comment.start(1) - 1
    whole = Span(span.document, start, comment.start(1) + len(rest))
    message = f"YAML takes everything from # as a comment, so '#{short(rest, 30)}' would be lost"
    otherwise = "" if certain else "; if it is a comment, give it a line of its own"
    needs_quotes(whole, message, report, certain, otherwise)
    return whole.text


def needs_quotes(span: Span, message: str, report: Report, certain: bool, more: str = "") -> None:
    text = " ".join(span.text.split())
    if text.startswith('"') and text.count('"') % 2:
        text = text[1:]
    elif re.fullmatch(_MEANT_AS_QUOTES, text):
        text = text[1:-1]
    fix = Splice(span, quoted(text)) if certain else None
    report.add(NEEDS_QUOTES, span, message, f"write it in quotes: {quoted(text)}{more}", fix)
