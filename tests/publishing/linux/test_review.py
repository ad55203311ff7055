"""The pull request workflow."""

from html import escape

from markdown_it import MarkdownIt

from tests.publishing.linux.github import BRANCH, on
from tests.publishing.tools import git
from tests.support import PUZZLES, level, make_site, write


def rows(summary):
    return [line for line in summary.splitlines() if line.startswith("| 20")]


def named(id):
    return f"<code>{PUZZLES[id - 1][0]}</code> (level {id})"


def test_moves_are_judged_against_the_deployed_lock(hub):
    assert "No date moves." in hub.review(0).summary
    hub.protect("main")
    write(hub.editor / "content/levels/7.yaml", level(7))
    hub.push()
    hub.publish(1)
    assert "No date moves." in hub.review(1).summary

    plan, tips = hub.served(8), git(hub.remote, "rev-parse", "main", BRANCH)
    write(hub.editor / "content/levels/8.yaml", level(8, date=on(4)))
    run = hub.review(1)
    assert run.passed
    assert rows(run.summary) == [
        f"| {on(4)} | {named(plan[4])} | {named(8)} |",
        f"| {on(7)} | a repeat of {named(plan[0])} | {named(plan[4])} |",
    ]
    assert "No published date changes." in run.summary
    assert f"Repeats move too, from {on(8)} on." in run.summary
    assert git(hub.remote, "rev-parse", "main", BRANCH) == tips


def test_a_published_date_stands_out_and_titles_stay_text(hub):
    hub.publish(0)
    title = "</code><img src=x> *a* _b_ `c` [d](e) | @f &amp;\n# g"
    game = {"kind": "theme-words", "words": "english", "title": title}
    game["replace"] = {str(on(0)): hub.served(2)[1]}
    make_site(hub.editor, games={"theme-words": game})
    summary = hub.review(2).summary
    assert "**This changes 1 published date.**" in summary
    assert rows(summary)[0].startswith(f"| {on(0)} **published** |")
    shown = escape(title.replace("\n", "·"))
    assert f"<h3><code>{shown}</code></h3>" in MarkdownIt().enable("table").render(summary)


def test_errors_are_annotated_and_fail_the_run(hub):
    write(hub.editor / "content/levels/7.yaml", level(7, words=["COAL", "FLAMES", "TINDER"]))
    run = hub.review(1)
    assert not run.passed
    assert "::error file=content/levels/7.yaml,line=" in run.log
    assert "has errors" in run.summary
