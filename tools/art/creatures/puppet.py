"""Assembles a frame from parts, placed by `x` (right of the middle) and `up` (above the ground)."""

from __future__ import annotations

import masks
from bunny import ALERT
from canvas import Canvas, draw
from masks import Mask, Point, Size

HOP_MS = [40, 50, 70, 50, 50, 40]
LOUD_ALERT = draw("yyyO yyOO yOOO yOOo .OO. .Oo. .Oo. .... .yO. .Oo.").outlined()


class Puppet:
    """`drop` is how far the ground lies below the frame's centre. `rise` lifts the body off its shadow."""

    def __init__(self, size: Size, rise: int = 0, slide: int = 0, drop: int = 3) -> None:
        self.canvas = Canvas(*size)
        self.size, self.rise = size, rise
        self.middle, self.ground = size[0] // 2 + slide, size[1] // 2 + drop

    def at(self, x: float, up: float) -> Point:
        return self.middle + x, self.ground - self.rise - up

    def put(self, part: Canvas, x: float, up: float, edge: str = "") -> Puppet:
        """Places a part by its bottom left corner. `edge` draws a line between it and what it covers."""
        left, bottom = self.at(x, up)
        if edge:
            self.canvas.fill(masks.grow(Canvas(*self.size).paste(part, left, bottom - part.height).opaque)
                & self.canvas.opaque, edge)
        self.canvas.paste(part, left, bottom - part.height)
        return self

    def shape(self, *points: Point) -> Mask:
        """A rounded polygon. A point given twice stays sharp."""
        return masks.polygon(self.size, masks.smooth([self.at(*point) for point in (*points, points[0])]))

    def oval(self, x: float, up: float, rx: float, ry: float | None = None) -> Mask:
        return masks.ellipse(self.size, *self.at(x, up), rx, ry)

    def limb(self, points: list[Point], start: float, end: float | None = None) -> Mask:
        """A stroke through the points, whose radius tapers from `start` to `end`."""
        path = [
            (ax + (bx - ax) * step / 10, ay + (by - ay) * step / 10)
            for (ax, ay), (bx, by) in zip(points, points[1:]) for step in range(11)
        ]
        mask = self.oval(*points[0], start)
        for index, point in enumerate(path):
            mask |= self.oval(*point, start + ((end or start) - start) * index / len(path))
        return mask

    def paint(self, mask: Mask, ramp: str, depth: int = 1, edge: str = "K") -> Mask:
        """Paints a part in shade, body and light, over a line that parts it from what it covers."""
        if edge:
            self.canvas.fill(masks.grow(mask) & self.canvas.opaque, edge)
        self.canvas.fill(mask, ramp[1]).fill(masks.rim(mask, 0, -1), ramp[2])
        self.canvas.fill(masks.rim(mask, depth, (depth + 1) // 2), ramp[0])
        return mask

    def finish(self, spread: float) -> Puppet:
        """Adds the outline and the shadow. Whatever is put afterwards floats free of both."""
        self.canvas.outline("K").shadow(self.middle, self.ground + 1, spread - self.rise * 0.4, 1.2 + spread * 0.2)
        return self

    def warn(self, x: int, up: int, beat: int, loud: bool = False) -> Canvas:
        """The mark that every windup shares, red on odd beats. A boss's is `loud`."""
        mark = LOUD_ALERT if loud else ALERT
        return self.put(mark.recoloured("yOo", "wRR") if beat % 2 else mark, x, up).canvas
