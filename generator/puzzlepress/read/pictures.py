"""Makes sure that a picture is one that browsers show, and finds its shape."""

import re
import warnings
from io import BytesIO
from xml.etree import ElementTree

from puzzlepress.cache import remembered
from puzzlepress.look import Picture

_FORMATS = ("PNG", "JPEG", "WEBP")
_SVG = "{http://www.w3.org/2000/svg}svg"
_NUMBER = r"[-+]?[0-9]*\.?[0-9]+(?:e[-+]?[0-9]+)?"


def read_picture(data: bytes, *, is_svg: bool) -> Picture:
    """A ValueError's message continues a sentence that begins with the file's name."""
    if is_svg:
        return Picture(data, True, _svg_ratio(data))
    return Picture(data, False, float(remembered("ratios", data, lambda: b"%f" % _ratio(data))))


def _svg_ratio(data: bytes) -> float:
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise ValueError(f"is not a whole SVG picture ({error})") from None
    if root.tag != _SVG:
        raise ValueError(f'does not begin with <svg xmlns="{_SVG[1:-4]}">, as browsers require')
    box = re.findall(_NUMBER, root.get("viewBox", ""))[2:]
    sides = box or re.findall(_NUMBER, f"{root.get('width', '')} {root.get('height', '')}")
    if len(sides) != 2 or not all(0.001 < float(side) < 1e9 for side in sides):
        raise ValueError("has no size: its <svg> needs a viewBox")
    return float(sides[0]) / float(sides[1])


def _ratio(data: bytes) -> float:
    from PIL import Image, ImageOps

    try:
        with warnings.catch_warnings(action="error", category=Image.DecompressionBombWarning):
            image = ImageOps.exif_transpose(Image.open(BytesIO(data), formats=_FORMATS))
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise ValueError("has far more pixels than a logo needs") from None
    except (OSError, SyntaxError, ValueError):
        raise ValueError("is not a whole SVG, PNG, JPEG or WebP picture") from None
    return image.width / image.height
