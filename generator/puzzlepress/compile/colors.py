"""A publisher's colours, as CSS."""

from collections.abc import Mapping

from puzzlepress.palette import css_property, resolve


def theme_css(theme: str, own: Mapping[str, str]) -> str:
    """A player who asks for high contrast gets the built-in palette, which is known to have it."""
    root = f":root[data-theme={theme}]:not([data-contrast=high])"
    if theme == "dark":
        root = ":root:not([data-theme=light]):not([data-contrast=high])"
    values = {css_property(name): value for name, value in own.items()} | _rain(theme, own)
    # A game's `absentColor: red` is part of its rules, and stays.
    absent = {name: values.pop(name) for name in ("--absent", "--on-absent") if name in values}
    return "".join(
        f"{selector}{{{';'.join(f'{name}:{value}' for name, value in block.items())}}}"
        for selector, block in ((root, values), (f"{root}:not([data-absent=red])", absent))
        if block
    )


def _rain(theme: str, own: Mapping[str, str]) -> dict[str, str]:
    """Word Rain's blue sky suits the built-in colours only."""
    values = {}
    if own.keys() & {"page", "surface", "ink", "muted"}:
        values["--rain-sky"] = "linear-gradient(var(--page),var(--surface))"
        values["--rain-drizzle"] = resolve("muted", theme, own)[0] + "30"
        values["--rain-splash"] = "var(--muted)"
        if theme == "light":
            values["--rain-plain"] = "var(--surface)"
    if "accent" in own:
        values["--rain-drizzle"] = resolve("accent", theme, own)[0] + "40"
        values["--rain-splash"] = "var(--accent)"
    return values
