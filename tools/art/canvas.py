"""A picture that is painted with palette letters."""

from __future__ import annotations

from pathlib import Path

import numpy as np
from PIL import Image

import masks
from palette import COLOURS


class Canvas:
    """Painting methods change the canvas and return it; the others return a new one."""

    def __init__(self, width: int, height: int, colour: str = ".") -> None:
        self.width, self.height = self.size = width, height
        self.pixels = np.full((height, width, 4), COLOURS[colour], np.uint8)

    @staticmethod
    def of(pixels: np.ndarray) -> Canvas:
        canvas = Canvas(pixels.shape[1], pixels.shape[0])
        canvas.pixels[:] = pixels
        return canvas

    @property
    def opaque(self) -> masks.Mask:
        return self.pixels[..., 3] == 255

    def where(self, colours: str) -> masks.Mask:
        return np.any([(self.pixels == COLOURS[c]).all(axis=2) for c in colours], axis=0)

    def fill(self, mask: masks.Mask, colour: str) -> Canvas:
        self.pixels[mask] = COLOURS[colour]
        return self

    def shade(self, mask: masks.Mask, level: masks.Field, ramp: str) -> Canvas:
        """Fills with the colour of `ramp` that `level` indexes at each pixel."""
        index = np.clip(level, 0, len(ramp) - 1).astype(int)
        self.pixels[mask] = np.array([COLOURS[c] for c in ramp], np.uint8)[index[mask]]
        return self

    def dot(self, x: float, y: float, colour: str) -> Canvas:
        if 0 <= x < self.width and 0 <= y < self.height:
            self.pixels[int(y), int(x)] = COLOURS[colour]
        return self

    def paste(self, other: Canvas, x: float = 0, y: float = 0) -> Canvas:
        layer = Image.new("RGBA", self.size)
        layer.paste(Image.fromarray(other.pixels), (round(x), round(y)))
        self.pixels = np.array(Image.alpha_composite(Image.fromarray(self.pixels), layer))
        return self

    def centre(self, other: Canvas, x: float, y: float) -> Canvas:
        return self.paste(other, round(x) - other.width // 2, round(y) - other.height // 2)

    def shadow(self, x: float, y: float, rx: float, ry: float) -> Canvas:
        """Adds a ground shadow wherever nothing is drawn yet."""
        reach = masks.distance(self.size, x, y, rx, ry)
        bare = self.pixels[..., 3] == 0
        return self.fill(bare & (reach <= 1), "-").fill(bare & (reach <= 0.8), "=")

    def outline(self, colour: str = "k", corners: bool = False) -> Canvas:
        return self.fill(masks.grow(self.opaque, corners) & ~self.opaque, colour)

    def padded(self, margin: int = 1) -> Canvas:
        return Canvas.of(np.pad(self.pixels, ((margin, margin), (margin, margin), (0, 0))))

    def outlined(self, colour: str = "k") -> Canvas:
        return self.padded().outline(colour)

    def framed(self, width: int, height: int) -> Canvas:
        return Canvas(width, height).paste(self, (width - self.width) // 2, (height - self.height) // 2)

    def recoloured(self, old: str, new: str) -> Canvas:
        result = Canvas.of(self.pixels)
        for before, after in zip(old, new, strict=True):
            result.fill(self.where(before), after)
        return result

    def cropped(self, x: int, y: int, width: int, height: int) -> Canvas:
        return Canvas.of(self.pixels[y : y + height, x : x + width])

    def mirrored(self) -> Canvas:
        return Canvas.of(self.pixels[:, ::-1])

    def turned(self, quarters: int) -> Canvas:
        """Turns clockwise."""
        return Canvas.of(np.rot90(self.pixels, -quarters))

    def save(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        Image.fromarray(self.pixels).save(path, optimize=True)


def draw(text: str) -> Canvas:
    """Reads a drawing whose rows are separated by white space. Short rows end in nothing."""
    rows = text.split()
    width = max(map(len, rows))
    return Canvas.of(np.array([[COLOURS[c] for c in row.ljust(width, ".")] for row in rows], np.uint8))


def draw_all(text: str) -> list[Canvas]:
    """Reads drawings that stand side by side, separated by spaces."""
    rows = [row.split() for row in text.strip().splitlines()]
    return [draw(" ".join(column)) for column in zip(*rows, strict=True)]


def pack(cells: list[Canvas], columns: int) -> Canvas:
    width, height = cells[0].size
    sheet = Canvas(width * columns, height * -(-len(cells) // columns))
    for index, cell in enumerate(cells):
        y, x = index // columns * height, index % columns * width
        sheet.pixels[y : y + cell.height, x : x + cell.width] = cell.pixels
    return sheet
