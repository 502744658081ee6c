"""The puffball, an angora like a dandelion clock, and the fuse that it leaves."""

from math import cos, sin, tau

import masks
from canvas import Canvas, draw, draw_all
from sheet import Sheets, Tag

from .puppet import Puppet

SIZE = (36, 60)
CALM, BLINK, CROSS, BEATEN = draw_all("""
    ........ ........ kk....kk k.k..k.k
    .k....k. ........ .kk..kk. .k....k.
    .k....k. kk....kk .kw..wk. k.k..k.k
    ii.PP.ii ii.PP.ii ...kk... ...PP...
""")
EARS = draw("ww...ww wiw.wiw wiw.wiw .wi.wi.")
FEET = draw("iP...iP")
SEED = draw(".w. wyw .w.")
# Replacements for "wli": the light, middle and shade of the fluff.
FLUFF, FLUSHED, HOT = "wiP", "siP", "iRr"


def ball(puppet: Puppet, rx: float, ry: float, spin: float, coat: str) -> None:
    """A core, ringed by round tufts."""
    body = puppet.oval(0.5, ry + 0.5, rx - 1, ry - 1)
    count = 8 if rx < 8 else 11
    for tuft in range(count):
        dx, dy = cos((tuft + spin) * tau / count), sin((tuft + spin) * tau / count)
        body |= puppet.oval(0.5 + dx * (rx - 1), ry + 0.5 + dy * (ry - 1), 1.9)
    away = masks.distance(SIZE, *puppet.at(-0.8, ry + 2.2), rx, ry)
    level = (away > 0.66 + masks.dither(SIZE) * 0.12).astype(int) + (away > 1.2)
    puppet.canvas.shade(body, level, coat)
    for x, up in ((-0.55, 1.3), (-0.45, 0.65), (-0.1, 1.6)):
        puppet.put(draw(f"{coat[1]}. .{coat[1]}"), round(x * rx), round(up * ry) - 1)


def pose(
    face: Canvas = CALM, rx: float = 6, ry: float = 6, *, spin: float = 0.5, rise: int = 0, coat: str = FLUFF,
    slide: int = 0,
) -> Puppet:
    puppet = Puppet(SIZE, rise, slide)
    ball(puppet, rx, ry, spin, coat)
    puppet.put(EARS, -2, round(ry * 2)).put(face, -3, round(ry) - 3).put(FEET, -3, -1 + (rise > 0))
    return puppet.finish(rx + 1)


def rolling(quarter: int, rise: int) -> Canvas:
    puppet = Puppet(SIZE, rise)
    ball(puppet, 6, 6, quarter * 0.25, FLUFF)
    features = Canvas(19, 19).paste(EARS, 6, 0).paste(CALM, 5, 7).paste(FEET, 6, 15)
    return puppet.put(features.turned(quarter), -9, -3).finish(7).canvas


def sheets() -> Sheets:
    idle = [pose(), pose(rx=6.5, ry=5.6), pose(), pose(BLINK, 6.5, 5.6)]
    for step, puppet in enumerate(idle):
        puppet.put(SEED if step < 3 else draw("w"), -10 - step, 10 + step * 2)
    run = [
        pose(BLINK, 7.2, 5).canvas, pose(rx=5.5, ry=6.5, rise=2).canvas, rolling(1, 4), rolling(2, 5), rolling(3, 4),
        pose(rise=2).canvas,
    ]
    windup = [
        pose(CROSS, 6.4 + beat * 0.6, 6.2 + beat * 0.5, coat=HOT if beat % 2 else FLUFF, slide=-(beat % 2))
        .warn(-1, 18 + beat, beat)
        for beat in range(6)
    ]
    bite = [pose(CROSS, 11, 9.5, coat="wwi"), pose(CROSS, 10, 7, coat=FLUSHED, spin=0), pose(BLINK, 7.2, 5), pose()]
    fuse = [
        pose(BEATEN, 5 + beat * 0.75, 4.6 + beat * 0.7, coat=HOT if beat % 2 else FLUFF, spin=beat / 2).canvas
        for beat in range(8)
    ]
    return {
        "puffball": [
            Tag("idle", [puppet.canvas for puppet in idle], 240),
            Tag("run", run, 75),
            Tag("windup", windup, 100, once=True),
            Tag("bite", [puppet.canvas for puppet in bite], 50, once=True),
        ],
        "puff_fuse": [Tag("idle", fuse, [90, 80, 70, 60, 50, 50, 50, 50], once=True)],
    }
