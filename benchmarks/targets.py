"""`check` and `build` beside their peers."""

import shutil
from collections.abc import Iterator, Sequence
from math import inf
from pathlib import Path

from benchmarks import peers
from benchmarks.content import TODAY, make_levels, make_site
from benchmarks.timing import PUZZLEPRESS, Job, emptying, measure, print_table, verdict

CHECK_TARGETS = {365: 2, 3650: 10, 36_500: 20}
BUILD_TARGET = 2
MEMORY_TARGET = 300

Sites = list[tuple[int, str, Path]]


def run(work: Path, sizes: Sequence[int], seed: int) -> None:
    peers.install()
    sites = [
        (size, layout, make_site(work / f"{size} in {layout}", levels, one_file=one_file))
        for size in sizes
        for levels in [make_levels(size, seed)]
        for layout, one_file in (("one file", True), ("a file each", False))
    ]
    for _, _, content in sites:
        Job([PUZZLEPRESS, "build", f"--today={TODAY}", "--update-lock"], content.parent).run()
    columns = ["Levels", "Layout", "Puzzlepress"]
    print_table("check", [*columns, "check-jsonschema", "Faster by", "Target"], _checks(sites))
    print_table(
        "build", [*columns, "Floor", "Eleventy", "Hugo", "Faster by", "Target"], _builds(sites)
    )


def _checks(sites: Sites) -> Iterator[Sequence[object]]:
    for size, layout, content in sites:
        job = Job([PUZZLEPRESS, "check", f"--today={TODAY}"], content.parent)
        ours, peer = measure(job, peers.check_jsonschema(content))
        ratio, target = peer.seconds / ours.seconds, CHECK_TARGETS[size]
        yield (
            f"{size:,}",
            layout,
            ours,
            peer,
            f"{ratio:.1f}x",
            f"{target}x: {verdict(ratio >= target)}",
        )


def _builds(sites: Sites) -> Iterator[Sequence[object]]:
    for size, layout, content in sites:
        folder = content.parent
        job = Job([PUZZLEPRESS, "build", f"--today={TODAY}"], folder, emptying(folder / "dist"))
        others = [peers.eleventy(content), *([peers.hugo(content)] if shutil.which("hugo") else [])]
        floor = peers.floor(content)
        # The ratios are near their target, so all run equally often and meet the same noise.
        runs = 11 if size > 10_000 else 21
        ours, least, eleventy, *hugo = measure(job, floor, *others, runs=runs, patience=inf)
        ratios = [peer.seconds / ours.seconds for peer in (eleventy, *hugo)]
        target = f"{BUILD_TARGET}x Eleventy: {verdict(ratios[0] >= BUILD_TARGET)}"
        if size == max(CHECK_TARGETS):
            target += f"; under {MEMORY_TARGET} MB: {verdict(ours.megabytes < MEMORY_TARGET)}"
            target += f"; ahead of Hugo: {verdict(ratios[1] > 1)}" if hugo else ""
        faster = ", ".join(f"{ratio:.1f}x" for ratio in ratios)
        yield (
            f"{size:,}",
            layout,
            ours,
            f"{least.seconds:.2f} s",
            eleventy,
            hugo[0] if hugo else "not installed",
            faster,
            target,
        )
