"""Finds the faults of a publisher's templates, by rendering every page and keeping none."""

from datetime import date

from puzzlepress.check.own_code import TEMPLATE, UNUSED_TEMPLATE
from puzzlepress.compile.bundles import Bundles, Days
from puzzlepress.compile.dictionary import compile_dictionary
from puzzlepress.compile.layout import Layout
from puzzlepress.compile.overrides import Overrides, TemplateFaultError
from puzzlepress.compile.pages import page_jobs
from puzzlepress.compile.templates import built_in
from puzzlepress.diagnostics import Report
from puzzlepress.model import Site
from puzzlepress.phrases import closest

_NO_DAYS = Days("days", 0, 0, 1, {}, 0, b"")


def try_templates(site: Site, today: date, report: Report) -> None:
    """Content with errors makes no pages, so then only the templates' syntax is judged."""
    templates = site.look.templates
    for name in templates:
        try:
            Overrides(templates).parse(name)
        except TemplateFaultError as fault:
            report.add(TEMPLATE, fault.span, fault.message, fault.help)
    if report.fails():
        return
    layout = Layout(site)
    bundles = {
        game.name: Bundles(compile_dictionary(game), _NO_DAYS if game.daily else None)
        for game in site.games
    }
    faults: dict[str, TemplateFaultError] = {}
    for job in page_jobs(layout, bundles, today):
        try:
            job()
        except TemplateFaultError as fault:
            faults.setdefault(str(fault.span), fault)
    for first in faults.values():
        report.add(TEMPLATE, first.span, first.message, first.help)
    assert layout.overrides
    for name in () if faults else templates.keys() - layout.overrides.used:
        meant = closest(name, set(built_in.list_templates()) - {name})
        help = f"did you mean to call it {meant}?" if meant else "rename it, or take it out"
        report.add(UNUSED_TEMPLATE, templates[name].line_span(1), f"no page uses {name}", help)
