"""Turns paintings into tiles: whole patches, animations, and pictures several tiles across."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import product

from canvas import Canvas
from orchard import PATCHES
from terrain import FULL, TILE, Corners
from tileset import FRAME_MS, Box, Tile, Tileset

WIDE = (18, 52, 28, 10)  # the footprint of a tall prop that stands on two cells


@dataclass
class Picture:
    frames: list[Canvas]
    solid: bool = False  # if so, every tile that it half covers blocks
    frame_ms: int = FRAME_MS


def patch_tiles(
    name: str, paint: Callable[[Corners, int], Canvas], fills: int = 1, edges: int = 1, solid: bool = False
) -> list[Tile]:
    """Every tile of a patch, with `fills` variants of its middle and `edges` of each straight side."""
    return [
        Tile(paint(corners, variant), name, corners=corners, solid=solid)
        for corners in PATCHES
        for variant in range(fills if corners == FULL else edges if sum(corners) == 2 else 1)
    ]


def animation(name: str, frames: list[Canvas], shape: Box | None = None, frame_ms: int = FRAME_MS) -> list[Tile]:
    first = Tile(frames[0], name, shape=shape, frame_count=len(frames), frame_ms=frame_ms)
    return [first, *(Tile(frame, shape=shape) for frame in frames[1:])]


def picture_tileset(name: str, pictures: dict[str, Picture]) -> Tileset:
    """Keeps each picture in one piece, its frames to its right, so that it can be picked up whole in Tiled."""
    columns = max(picture.frames[0].width // TILE * len(picture.frames) for picture in pictures.values())
    placed: dict[int, Tile] = {}
    left = top = bottom = 0
    for title, picture in pictures.items():
        width, height = (side // TILE for side in picture.frames[0].size)
        if left + width * len(picture.frames) > columns:
            left, top = 0, bottom
        for x, y in product(range(width), range(height)):
            pieces = [frame.cropped(x * TILE, y * TILE, TILE, TILE) for frame in picture.frames]
            if not any(piece.pixels[..., 3].any() for piece in pieces):
                continue
            index = (top + y) * columns + left + x
            placed |= {index + number * width: Tile(piece) for number, piece in enumerate(pieces)}
            moves = any((piece.pixels != pieces[0].pixels).any() for piece in pieces)
            placed[index] = Tile(
                pieces[0],
                f"{title} {x},{y}",
                frame_count=len(pieces) if moves else 1,
                frame_stride=width,
                frame_ms=picture.frame_ms,
                solid=picture.solid and sum(piece.opaque.mean() for piece in pieces) / len(pieces) > 0.4,
            )
        left, bottom = left + width * len(picture.frames), max(bottom, top + height)
    blank = Tile(Canvas(TILE, TILE))
    return Tileset(name, columns, tiles=[placed.get(index, blank) for index in range(bottom * columns)])
