"""Draws the built-in icons in site_template/icons: `python -m tools.icons`."""

from io import BytesIO

from PIL import Image, ImageDraw

from puzzlepress.compile.icons import CUTS, FAVICON, cut_icon
from puzzlepress.palette import resolve
from puzzlepress.paths import TEMPLATE

SIDE = 32
SCALE = 64
# Left, top, side, corner radius and colour: a ground, and four tiles on it.
GROUND = (0, 0, SIDE, 7, "page")
TILES = [
    (4, 4, 11, 2, "correct"),
    (17, 4, 11, 5.5, "present"),
    (4, 17, 11, 2, "ink"),
    (17, 17, 11, 2, "correct"),
]


def colour(name: str) -> str:
    return resolve(name, "dark", {})[0]


def svg() -> bytes:
    shapes = "".join(
        f'<rect x="{x}" y="{y}" width="{side}" height="{side}" rx="{rx}" fill="{colour(name)}"/>'
        for x, y, side, rx, name in [GROUND, *TILES]
    )
    box = f"0 0 {SIDE} {SIDE}"
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{shapes}</svg>\n'.encode()


def png() -> bytes:
    image = Image.new("RGBA", (SIDE * SCALE, SIDE * SCALE))
    for x, y, side, corner, name in [GROUND, *TILES]:
        box = [edge * SCALE for edge in (x, y, x + side, y + side)]
        ImageDraw.Draw(image).rounded_rectangle(box, corner * SCALE, colour(name))
    image.save(result := BytesIO(), "PNG")
    return result.getvalue()


def main() -> None:
    folder = TEMPLATE / "icons"
    (folder / FAVICON).write_bytes(svg())
    for name, cut in CUTS.items():
        # The picture has a margin of its own.
        closer = cut._replace(share=min(cut.share * 1.25, 1))
        icon = Image.open(BytesIO(cut_icon(png(), closer, colour("page"))))
        icon.quantize(64).save(folder / name, optimize=True)


if __name__ == "__main__":
    main()
