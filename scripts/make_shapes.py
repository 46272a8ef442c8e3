"""Draw the shapes that the letters of a screenshot are matched against.

Needs Debian's packages of the fonts below.
"""

from pathlib import Path
from string import ascii_lowercase, digits

from PIL import Image, ImageDraw, ImageFont

SHAPES = Path(__file__).parent.parent / "rust/coach/data/shapes.txt"
FONTS = [
    "ClearSans-Bold.ttf",
    "Roboto-Bold.ttf",
    "LiberationSans-Bold.ttf",
    "OpenSans-Semibold.ttf",
    "LeagueSpartan-Bold.otf",
]
HEADING = """\
# A line is a tile's character, then its picture: rows of ink from 0 to 7. scripts/make_shapes.py
# draws them from Clear Sans (Intel), Roboto and Open Sans (Google), under the Apache License 2.0,
# and Liberation Sans (Red Hat) and League Spartan (The League of Moveable Type), under the
# SIL Open Font License 1.1.
"""
SIZE = 20
# Drawn so many times as large and then shrunk, so that no stroke snaps to the pixels.
FINER = 8


def shape(character: str, font: ImageFont.FreeTypeFont) -> str:
    canvas = Image.new("L", (2 * SIZE * FINER,) * 2)
    ImageDraw.Draw(canvas).text((SIZE * FINER / 2, 0), character.upper(), 255, font)
    small = canvas.reduce(FINER)
    small = small.crop(small.getbbox())
    ink = "".join(str(level // 32) for level in small.tobytes())
    rows = (ink[at : at + small.width] for at in range(0, len(ink), small.width))
    return " ".join([character, *rows])


def main() -> None:
    fonts = [ImageFont.truetype(name, SIZE * FINER) for name in FONTS]
    lines = [shape(one, font) for one in ascii_lowercase + digits + "+-*/=" for font in fonts]
    SHAPES.write_text(HEADING + "\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
