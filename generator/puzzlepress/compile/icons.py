"""The site's icons: the built-in ones, or those made from a publisher's picture."""

from collections.abc import Callable
from io import BytesIO
from typing import TYPE_CHECKING, NamedTuple

from puzzlepress.cache import remembered
from puzzlepress.look import Look, Picture
from puzzlepress.paths import TEMPLATE

if TYPE_CHECKING:
    from PIL.Image import Image


class Cut(NamedTuple):
    size: int
    share: float  # of the side, that the picture takes
    is_filled: bool


CUTS = {
    "icon-192.png": Cut(192, 1, False),
    "icon-512.png": Cut(512, 1, False),
    # A mask may cut away all but a circle that is 80% as wide. Link previews show this one too.
    "icon-maskable.png": Cut(512, 0.56, True),
    "apple-touch-icon.png": Cut(180, 0.76, True),
}
FAVICON = "icon.svg"
# Three times the largest that a page shows.
_LOGO_BOX = (1920, 192)


def make_icons(look: Look, background: str) -> dict[str, bytes]:
    """Each of CUTS, and FAVICON unless the site's own picture is not an SVG."""
    fit = [picture for picture in (look.icon, look.logo) if picture]
    fit = [picture for picture in fit if picture is look.icon or picture.is_compact]
    if drawn := next((picture for picture in fit if not picture.is_svg), None):
        icons = {name: cut_icon(drawn.data, cut, background) for name, cut in CUTS.items()}
    else:
        icons = {name: (TEMPLATE / "icons" / name).read_bytes() for name in [*CUTS, FAVICON]}
    return icons | ({FAVICON: fit[0].data} if fit and fit[0].is_svg else {})


def cut_icon(data: bytes, cut: Cut, background: str) -> bytes:
    def draw(image: "Image") -> "Image":
        from PIL import Image

        corner = image.getpixel((0, 0))
        assert isinstance(corner, tuple)
        # A picture with a ground of its own has that continued.
        ground = corner if corner[3] == 255 else background
        icon = Image.new("RGBA", (cut.size, cut.size), ground if cut.is_filled else 0)
        side = round(cut.size * cut.share)
        image = _fitted(image, side, side)
        icon.alpha_composite(image, ((cut.size - image.width) // 2, (cut.size - image.height) // 2))
        return icon

    return _redrawn(data, (cut, background), draw)


def web_logo(logo: Picture) -> tuple[str, bytes]:
    """A logo's suffix and bytes for the pages, however large the original is."""
    if logo.is_svg:
        return "svg", logo.data

    def shrink(image: "Image") -> "Image":
        image.thumbnail(_LOGO_BOX)
        return image

    return "png", _redrawn(logo.data, _LOGO_BOX, shrink)


def _fitted(image: "Image", width: int, height: int) -> "Image":
    scale = min(width / image.width, height / image.height)
    return image.resize((max(round(image.width * scale), 1), max(round(image.height * scale), 1)))


def _redrawn(data: bytes, settings: object, draw: Callable[["Image"], "Image"]) -> bytes:
    """A PNG, without the original's metadata. Pillow is slow to import, so it is remembered."""

    def make() -> bytes:
        from PIL import Image, ImageOps

        image = ImageOps.exif_transpose(Image.open(BytesIO(data))).convert("RGBA")
        image.info.clear()
        draw(image).save(result := BytesIO(), "PNG", optimize=True)
        return result.getvalue()

    return remembered("pictures", repr(settings).encode() + data, make)
