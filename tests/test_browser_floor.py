"""All that reaches a built site works in Chrome 90, Safari 15.0 and Firefox 90."""

import subprocess

import pytest

from tests.support import ROOT, write

# A file's kind and text, and what the check must name.
TOO_NEW = [
    ("html", "<dialog open></dialog>", "<dialog>"),
    ("js", 'document.createElement("dialog")', "<dialog>"),
    ("js", 'r("dialog",{class:"a"})', "<dialog>"),
    ("js", "e.showModal()", ".showModal"),
    ("css", "dialog{top:0}", "<dialog>"),
    ("css", "a{height:calc(100dvh - 1px)}", "dvh"),
    ("css", "a{--view:100svh}", "svh"),
    ("css", "a:not(:focus-visible){top:0}", ":focus-visible"),
    ("html", "<main inert>", "inert"),
    ("js", "e.inert=!0", ".inert"),
    ("js", 'e.toggleAttribute("inert",t)', "inert"),
    ("js", 'r("div",{inert:!0})', "inert"),
    ("js", "structuredClone(e)", "structuredClone"),
    ("js", "window.structuredClone(e)", "structuredClone"),
    ("js", "e.at(-1)", ".at"),
    ("js", 'Object.hasOwn(e,"a")', "Object.hasOwn"),
    ("js", 'new DecompressionStream("gzip")', "DecompressionStream"),
    ("js", 'navigator.locks.request("a",e)', "navigator.locks"),
    ("js", "e.roundRect(0,0,1,1,1)", ".roundRect"),
    ("css", "a{b{top:0}}", "nesting"),
    ("css", "a{&:hover{top:0}}", "nesting"),
    ("css", "a{color:color-mix(in srgb,red,blue)}", "color-mix()"),
    ("css", "@layer base{a{top:0}}", "@layer"),
    # What Tailwind 4 is built on.
    ("css", '@property --tw-a{syntax:"*";inherits:false}', "@property"),
    ("css", ":root{--color-red:oklch(63% .2 25)}", "oklch()"),
    ("css", "@media (width>=40rem){a{top:0}}", "media ranges"),
    ("css", "a:has(b){top:0}", ":has"),
    ("css", "a{user-select:none}", "user-select"),
    ("css", "a{overflow:clip}", "overflow: clip"),
    ("js", "e?.(...t,1)", "f?.(...list, more)"),
    ("js", "e?.f(...t,1)", "f?.(...list, more)"),
    ("js", 'new RegExp("(?<=a)b")', "lookbehind"),
    ("js", "await e()", "await"),
    ("js", "class e{static{}}", "static block"),
    ("js", "visualViewport?.height", "visualViewport"),
    ("js", "e.findLast(t)", ".findLast"),
]
OLD_ENOUGH = [
    ("js", 'e?.f(1,...t);t??=e.replaceAll("a","b");class n{a=1}new Event("dialog")'),
    ("js", "const e={at:1};e.at;(e=>e(1))(structuredClone=>structuredClone)"),
    ("css", "a{-webkit-user-select:none;user-select:none;inset:0;top:min(1vh,1px)}"),
]


def check(*files):
    command = ["node", "tools/floor/check.mjs", *files]
    return subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")


@pytest.fixture(scope="module")
def found(tmp_path_factory):
    """What the check says of each sample, by the sample's text."""
    folder = tmp_path_factory.mktemp("floor")
    samples = enumerate(TOO_NEW + OLD_ENOUGH)
    files = {text: write(folder / f"{n}.{kind}", text) for n, (kind, text, *_) in samples}
    result = check(*files.values())
    assert (result.returncode, result.stderr) == (1, "")
    lines = [line.partition(": ") for line in result.stdout.splitlines()]
    return {
        text: "\n".join(what for file, _, what in lines if file == str(path))
        for text, path in files.items()
    }


def test_the_compiled_code_and_the_templates_keep_to_the_floor():
    result = check()
    assert result.returncode == 0, result.stdout + result.stderr
    assert int(result.stdout.split()[-2]) > 30


def test_each_feature_above_the_floor_is_caught(found):
    assert [(text, found[text]) for _, text, name in TOO_NEW if name not in found[text]] == []


def test_features_on_the_floor_pass(found):
    assert [found[text] for _, text in OLD_ENOUGH] == [""] * len(OLD_ENOUGH)
