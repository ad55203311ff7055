"""Finds the line to mend when YAML fails, which is often above the one at which it gives up."""

import re
from collections import Counter
from collections.abc import Iterator

import yaml

from puzzlepress.document import Document, Span
from puzzlepress.phrases import character, count, short

_LINES_BACK = 12
_NEAR = 20_000  # characters on each side, among which a line's like is sought
_KEY_LINE = re.compile(r"( *(?:- +)?| *[-–—•*] *)(\w[\w.-]*):( *)(.*)")
_EMPTY_LIST = re.compile(r"( *\w+:) *\[ *\] *([^#]*).*")

Slip = tuple[Span, str, str]  # with its message and help


def find_slip(document: Document, text: str, failed_at: int) -> Slip | None:
    """The nearest line with which, once it is mended, YAML reads past `failed_at`."""
    last = document.position(failed_at)[0]
    goal = document.line_span(last).end
    around = text[max(failed_at - _NEAR, 0) : failed_at + _NEAR]
    # Reading can begin at any level, which keeps the trials short.
    before = document.line_span(max(last - _LINES_BACK, 1)).start
    top = text.rfind("\n- ", 0, before) + 1
    for number in range(last, max(last - _LINES_BACK, 0), -1):
        span = document.line_span(number)
        line = text[span.start : span.end]
        for mended, message, help in _mendings(line, around):
            head = text[top : span.start] + mended + text[span.end : goal]
            if _reads(head + text[goal : goal + _NEAR], len(head)):
                indent = len(line) - len(line.lstrip())
                return span._replace(start=span.start + indent), message, help
    return None


def _mendings(line: str, around: str) -> Iterator[tuple[str, str, str]]:
    if empty := _EMPTY_LIST.fullmatch(line):
        help = "write the items between the brackets, with commas; or delete [] to list them below"
        yield empty[1], "[] is an empty list, so no items can follow it", help
    match = _KEY_LINE.fullmatch(line)
    if not match:
        return
    lead, key, gap, value = match.groups()
    rest, sign = f"{key}: {value}", lead.strip()
    if value and not gap:
        yield lead + rest, "a space is missing after the colon", f"write `{short(rest)}`"
    if sign and not lead.endswith("- "):
        message = f"{character(sign)} stands where a dash belongs"
        if sign == "-":
            message = "a space is missing after the dash"
        yield f"{lead.partition(sign)[0]}- {rest}", message, f"write `- {short(rest)}`"
    usual = Counter(re.findall(rf"^( *(?:- +)?){re.escape(key)}:", around, re.MULTILINE))
    for other, times in usual.most_common(3):
        if (times, "-" in other) < (usual[lead], "-" in lead) or other == lead:
            continue
        spaces = len(other) - len(other.lstrip())
        start = count(spaces, "space")
        message = f"this line does not begin as the other `{short(key)}` lines do"
        help = f"line this up with them: {start}, and then `{other.lstrip()}{short(key)}:`"
        yield other + rest, message, help


def _reads(text: str, goal: int) -> bool:
    try:
        for event in yaml.parse(text, Loader=yaml.CBaseLoader):
            if event.start_mark and event.start_mark.index > goal:
                break
    except yaml.YAMLError:
        return False
    return True
