"""A publisher's look, for the tests of checking, building and playing."""

from io import BytesIO

from PIL import Image

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} 10"><circle r="9"/></svg>'
SQUARE_SVG, WIDE_SVG = SVG.format(10), SVG.format(50)


def picture(width=600, height=600, colour="#b3261e", format="PNG"):
    Image.new("RGB", (width, height), colour).save(data := BytesIO(), format)
    return data.getvalue()
