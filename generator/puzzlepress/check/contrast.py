"""Whether players can read a publisher's colours, by the measure of WCAG 2."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from puzzlepress.diagnostics import Report, Rule
from puzzlepress.document import Place
from puzzlepress.look import Look
from puzzlepress.palette import resolve
from puzzlepress.phrases import listing

CONTRAST = Rule(
    "contrast",
    "warning",
    "Text needs a contrast of 4.5 to 1 with what is behind it, and outlines need 3 to 1 (WCAG 2, "
    "level AA). Your colours are measured in both themes, against each other and against the "
    "built-in colours that you have kept.",
    bad='colors: {correct: "#7ed957"}',
    good='colors: {correct: "#7ed957", onCorrect: "#000000"}',
    example_of="site",
)

_TEXT, _OUTLINE = 4.5, 3.0
# What is drawn, what is behind it, and the contrast that it needs.
PAIRS = [
    *(
        (text, back, _TEXT)
        for text in ("ink", "muted", "gain", "loss")
        for back in ("page", "surface")
    ),
    ("ink", "key", _TEXT),
    ("onAccent", "accent", _TEXT),
    ("onCorrect", "correct", _TEXT),
    ("onPresent", "present", _TEXT),
    ("onAbsent", "absent", _TEXT),
    ("focus", "surface", _TEXT),  # Word Rain writes a word's points in it
    ("focus", "page", _OUTLINE),
    ("line", "page", _OUTLINE),
]


class _Fault(NamedTuple):
    contrast: float
    needed: float
    theme: str
    front: str
    back: str
    colours: tuple[str, str]


def check_contrast(look: Look, report: Report) -> None:
    """One warning for each setting at fault, however many pairs it spoils."""
    by_setting: dict[int, tuple[Place, list[_Fault]]] = {}
    for theme, settings in look.colors.items():
        for place, fault in _faults(theme, settings):
            by_setting.setdefault(place.span.start, (place, []))[1].append(fault)
    for place, faults in by_setting.values():
        report.add(CONTRAST, place, *_explain(place, sorted(faults)))


def contrast(first: str, second: str) -> float:
    dark, light = sorted(map(_luminance, (first, second)))
    return (light + 0.05) / (dark + 0.05)


def _luminance(colour: str) -> float:
    shares = (channel / 255 for channel in bytes.fromhex(colour[1:]))
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _faults(theme: str, settings: Mapping[str, Place]) -> Iterator[tuple[Place, _Fault]]:
    own = {name: place.value for name, place in settings.items()}
    for front, back, needed in PAIRS:
        colours, deciders = zip(resolve(front, theme, own), resolve(back, theme, own), strict=True)
        # The fault is first with a colour that is set for this very pair.
        blamed = [settings[name] for name in (front, back, *deciders) if name in settings]
        if blamed and (found := contrast(*colours)) < needed:
            yield blamed[0], _Fault(found, needed, theme, front, back, colours)


def _explain(place: Place, faults: list[_Fault]) -> tuple[str, str]:
    worst = faults[0]
    alike = [fault for fault in faults if fault._replace(theme=worst.theme) == worst]
    where = "both themes" if len(alike) > 1 else f"the {worst.theme} theme"
    message = (
        f"in {where}, {worst.front} ({worst.colours[0]}) on {worst.back} ({worst.colours[1]}) has "
        f"a contrast of {int(worst.contrast * 10) / 10} to 1, and needs {worst.needed:g}"
    )
    others = [f"{f.front} on {f.back} ({f.theme})" for f in faults if f not in alike]
    if others:
        message += f"; also too faint: {listing(others)}"
    best = max(("#000000", "#ffffff"), key=lambda text: contrast(text, worst.colours[1]))
    under = "" if len(alike) > 1 else f" under `{worst.theme}:`"
    direction = "darker" if best == "#000000" else "lighter"
    if place.key == worst.front:
        return message, f"give `{worst.front}` a {direction} colour{under}"
    return message, f'choose another colour, or set `{worst.front}: "{best}"`{under}'
