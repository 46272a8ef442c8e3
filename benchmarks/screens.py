"""Pictures of games, drawn as the many versions of Wordle draw them. Tests use them too.

None of the fonts is among those that the reader's shapes come from.
"""

import io
import random
from functools import cache
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

FONTS = "DejaVuSans-Bold.ttf", "Lato-Bold.ttf", "Inter-Bold.otf", "Karla-Bold.otf", "Lato-Black.ttf"
# Phones and desktops, in pixels, each with how many of them make a point.
SCREENS = [(360, 700, 1.0), (375, 667, 2.0), (390, 844, 3.0), (412, 915, 2.625), (1440, 900, 1.0)]
KEYS = "qwertyuiop", "asdfghjkl", "zxcvbnm"
ROWS = 6


class Theme(NamedTuple):
    page: str
    ink: str
    line: str
    key: str
    tiles: dict[str, str]


LIGHT = Theme(
    "#fff", "#000", "#d3d6da", "#d3d6da", {"b": "#787c7e", "y": "#c9b458", "g": "#6aaa64"}
)
DARK = Theme(
    "#121213", "#fff", "#3a3a3c", "#818384", {"b": "#3a3a3c", "y": "#b59f3b", "g": "#538d4e"}
)
CONTRAST = {"y": "#85c0f9", "g": "#f5793a"}
THEMES = [LIGHT, DARK, *(one._replace(tiles=one.tiles | CONTRAST) for one in (LIGHT, DARK))]


@cache
def font_of(name: str, size: int) -> ImageFont.FreeTypeFont:
    """Finding a font by its name takes longer than drawing with it."""
    return ImageFont.truetype(name, size)


class Painter:
    """Lengths are in points."""

    def __init__(self, chance: random.Random) -> None:
        self.width, self.height, self.scale = chance.choice(SCREENS)
        self.theme = chance.choice(THEMES)
        self.font = chance.choice(FONTS)
        self.radius = chance.choice([0, 0, 4])
        size = round(self.width * self.scale), round(self.height * self.scale)
        self.image = Image.new("RGB", size, self.theme.page)
        self.pen = ImageDraw.Draw(self.image)

    def text(self, x: float, y: float, text: str, size: float, colour: str) -> None:
        font = font_of(self.font, round(size * self.scale))
        self.pen.text((x * self.scale, y * self.scale), text, colour, font, anchor="mm")

    def box(self, x: float, y: float, width: float, height: float, fill: str | None) -> None:
        corners = [round(one * self.scale) for one in (x, y, x + width, y + height)]
        outline = fill or self.theme.line
        thickness = round(2 * self.scale)
        self.pen.rounded_rectangle(
            corners, round(self.radius * self.scale), fill, outline, thickness
        )

    def board(self, turns: list[tuple[str, str]], typed: str, tile: int, letter: float) -> None:
        step = tile + max(3, tile // 12)
        left = (self.width - 5 * step) / 2
        rows = [*turns, (typed, ""), *[("", "")] * ROWS][:ROWS]
        for row, (word, colours) in enumerate(rows):
            for at in range(5):
                x = left + at * step
                y = 70 + row * step
                self.box(x, y, tile, tile, self.theme.tiles[colours[at]] if colours else None)
                ink = "#fff" if colours else self.theme.ink
                self.text(x + tile / 2, y + tile / 2, word[at : at + 1].upper(), letter, ink)

    def message(self, text: str) -> None:
        """Over the first row, as on a small phone."""
        self.box(self.width / 2 - 50, 60, 100, 44, self.theme.ink)
        self.text(self.width / 2, 82, text, 15, self.theme.page)

    def keyboard(self, turns: list[tuple[str, str]]) -> None:
        tiles = [tile for word, colours in turns for tile in zip(word, colours, strict=True)]
        known = dict(sorted(tiles, key=lambda tile: "byg".index(tile[1])))
        step = min(self.width, 500) / 10
        for row, letters in enumerate(KEYS):
            for at, letter in enumerate(letters):
                x = self.width / 2 + (at - len(letters) / 2) * step + 3
                y = self.height - 200 + 64 * row
                self.box(
                    x, y, step - 6, 56, self.theme.tiles.get(known.get(letter, ""), self.theme.key)
                )
                self.text(x + step / 2 - 3, y + 28, letter.upper(), 18, self.theme.ink)


def screenshot(turns: list[tuple[str, str]], chance: random.Random, message: str = "") -> bytes:
    """The file of a PNG or a JPEG. A game that goes on may have a word typed but not entered."""
    painter = Painter(chance)
    tile = chance.randint(34, 60)
    typed = "" if turns[-1][1] == "ggggg" else chance.choice(["", "", "sto", "stomp"])
    painter.text(painter.width / 2, 30, "Wordle", 28, painter.theme.ink)
    painter.board(turns, typed, tile, tile * chance.uniform(0.45, 0.65))
    if chance.random() < 0.6:
        painter.keyboard(turns)
    if message:
        painter.message(message)

    image = painter.image
    file = io.BytesIO()
    if painter.scale > 1 and chance.random() < 0.4:  # As a chat program shrinks it.
        shrunk = chance.uniform(0.4, 0.8)
        image = image.resize((round(image.width * shrunk), round(image.height * shrunk)))
    if chance.random() < 0.5:
        image.save(file, "JPEG", quality=chance.randint(35, 90))
    else:
        image.save(file, "PNG", compress_level=1)
    return file.getvalue()
