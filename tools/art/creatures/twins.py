"""The Twins, two acrobats on one skeleton. Sun is all spikes; Moon is all curves."""

from dataclasses import dataclass, replace
from math import cos, sin, tau

from canvas import Canvas, draw, draw_all
from masks import Point
from sheet import Sheets, Tag

from .puppet import Puppet

SIZE, DROP = (56, 88), 5

SUN_EARS = draw("""
    ..yy.......yy..
    .yyOO.....yyOO.
    .yiiO.....yiiO.
    .yiiO.....yiiO.
    .yiiOo...yOiiO.
    .yOiOo...yOiOo.
    ..yiiO...yiiO..
    ..yOiO...yiOo..
    ...yOOo.yOOo...
    ....OOo.yOo....
""")
MOON_EARS = draw("""
    ...CCc....CCc..
    ..CccU...CccU..
    .CciU...CciU...
    .CiiU...CiiU...
    CciU...CciU....
    CciU...CciU....
    CciiU..CciiU...
    .cciU...cciU...
    ..ccUU..cccU...
    ...cUUU..cUU...
""").recoloured("CcU", "wCc")
SUN_FACES = draw_all("""
    ..yyyyyOO... ..yyyyyOO... ..yyyyyOO...
    .yyyOOOOOO.. .yykOOOOOOk. .yyyOOOOOO..
    yyOOOOOOOOO. yyOOkkOOkkO. yyOkOkOOkOk.
    yOOOwkOOOwkO yOOOwROOOwRO yOOOkOOOOkOO
    yOOOkkOOOkkO yOOORROOORRO yOOkOkOOkOkO
    OOiiOOsiisOo OOOOOOsiisOo OOOOOOsiisOo
    oOOOskssssko oOOkssssssko oOOOOssssso.
    .oOOsskwwks. .oOOkwwwwwk. .oOOOskkkso.
    ..ooosswws.. ..oookkkkk.. ..oooosii...
""")
MOON_FACES = [face.recoloured("CcUu", "wwCc") for face in draw_all("""
    ..CcccUUU... ..CcccUUU... ..CcccUUU...
    .CccUUUUUU.. .CckUUUUUUk. .CccUUUUUU..
    CcUCCCUUCCC. CcUCkkUUkkC. CcUkCkUUkCk.
    cUCkkkCCkkkC cUCCwRCCCwRC cUCCkCCCCkCC
    cUCCwkCCCwkC cUCCRRCCCRRC cUCkCkCCkCkC
    cUUCCCwiiwCu cUUCCCwiiwCu cUUCCCwiiwCu
    UUUUCwwwwwku UUUkCCCCCCku UUUUCwwwwwCu
    .uUUUCwkkkC. .uUUkwwwwwk. .uUUUCkkkCu.
    ..uuuuCwwC.. ..uuukkkkk.. ..uuuuCii...
""")]
SUN_SUIT = draw("RRwwRRr RRwwRRr RRwwRr. .RwwRr. .yyOOo. RRwwRRr RRwlRrr")
MOON_SUIT = draw(".Vvwwvp .Vwvvvp .Vwvvp. ..vwwp. ..wCc.. .Vvvvvp VvvCvpp")
STAR = draw("..y.. .ywy. ywwwy .ywy. ..y..").outlined("K")
SMALL_STAR = draw(".y. ywy .y.").outlined("K")
CALM, FIERCE, DAZED = range(3)

Limb = tuple[Point, Point]  # the joint, then the paw


@dataclass(frozen=True)
class Pose:
    arms: tuple[Limb, Limb]
    legs: tuple[Limb, Limb]
    hip: int = 8
    lean: int = 0
    rise: int = 0
    mood: int = CALM


STRADDLE = (((-3, 4), (-5, 1)), ((4, 5), (4, 1)))
SUN_STAND = Pose((((-8, 12), (-5, 9)), ((8, 14), (12, 18))), STRADDLE)
MOON_STAND = Pose((((-7, 12), (-12, 13)), ((7, 11), (11, 12))), (((0, 4), (-1, 1)), ((7, 7), (3, 4))))
RUN = [
    Pose((((-6, 12), (-10, 14)), ((7, 12), (10, 15))), (((-5, 5), (-11, 5)), ((6, 7), (10, 4))), lean=2, rise=4),
    Pose((((-5, 11), (-9, 10)), ((7, 11), (10, 12))), (((-4, 5), (-9, 7)), ((5, 5), (6, 1))), lean=2, rise=1),
    Pose((((-3, 9), (0, 8)), ((5, 9), (7, 9))), (((1, 4), (-4, 4)), ((3, 3), (0, 1))), hip=6, lean=2),
    Pose((((-5, 11), (-3, 8)), ((7, 11), (9, 13))), (((5, 7), (3, 4)), ((-2, 4), (-6, 1))), lean=2, rise=2),
]
CROUCH = Pose((((-9, 11), (-12, 17)), ((9, 11), (12, 17))), (((-7, 5), (-6, 1)), ((7, 5), (6, 1))), hip=4, mood=FIERCE)
SPLITS = Pose((((-8, 16), (-14, 19)), ((8, 16), (14, 19))), (((-6, 7), (-13, 8)), ((6, 7), (12, 8))), mood=FIERCE)
SLUMPED = Pose((((-7, 5), (-9, 1)), ((6, 5), (7, 4))), (((-3, 1), (-6, 0)), ((6, 1), (11, 2))), hip=2, mood=DAZED)


def ruff(puppet: Puppet, x: int, up: int, beat: int) -> None:
    """Sun's collar of rays."""
    rays = puppet.oval(x, up, 7, 6)
    for ray in range(10):
        dx, dy = cos((ray + beat % 2 / 2) * tau / 10), sin((ray + beat % 2 / 2) * tau / 10)
        rays |= puppet.limb([(x + dx * 6, up + dy * 4), (x + dx * 11.5, up + dy * 8.5)], 2.2, 0.5)
    puppet.paint(rays, "rRR")


def scarf(puppet: Puppet, x: int, up: int, beat: int) -> None:
    """Moon's scarf, which streams behind her."""
    wave = [
        (x - 2 - step * 3, max(1, up + step * 0.6 + sin(step * 1.3 - beat * tau / 4) * min(step, 1.7)))
        for step in range(6)
    ]
    puppet.paint(puppet.limb(wave, 2, 1.1), "vVi")


def frame(sun: bool, pose: Pose, beat: int) -> Puppet:
    puppet = Puppet(SIZE, pose.rise, drop=DROP)
    fur, paws = ("oOy", "lww") if sun else ("cCw", "lww")
    neck, sink = pose.hip + 6, 8 - pose.hip
    if not sun:
        scarf(puppet, pose.lean, neck + 1, beat)
    puppet.paint(puppet.oval(-5, pose.hip + 1, 2.2), paws)
    for side, (knee, foot) in zip((-1, 2), pose.legs):
        puppet.paint(puppet.limb([(side, pose.hip), knee, foot], 2.2, 1), fur)
        puppet.paint(puppet.limb([foot, (foot[0] + (3 if foot[0] > -5 else -2), foot[1])], 1.3), paws, edge="")
    if sun:
        ruff(puppet, pose.lean + 1, neck + 5, beat)
    for side, (elbow, paw) in zip((-2, 3), pose.arms):
        puppet.paint(puppet.limb([(side, neck - 1 - (sink > 3)), elbow, paw], 1.3), fur)
        puppet.paint(puppet.oval(*paw, 2.4 if pose.mood == FIERCE else 1.8), paws, edge="")
    puppet.put(SUN_SUIT if sun else MOON_SUIT, pose.lean // 2 - 3, pose.hip - 1)
    lag = 1 if pose.lean > 1 or pose.mood == DAZED else 0
    puppet.put(SUN_EARS if sun else MOON_EARS, pose.lean - 7 - lag, neck + 9 - lag)
    return puppet.put((SUN_FACES if sun else MOON_FACES)[pose.mood], pose.lean - 5, neck, "K").finish(10)


def tags(sun: bool) -> list[Tag]:
    stand = SUN_STAND if sun else MOON_STAND
    idle = [frame(sun, replace(stand, hip=hip), beat).canvas for beat, hip in enumerate((8, 9, 8, 7))]
    windup = []
    for beat in range(7):
        puppet = frame(sun, replace(CROUCH, hip=max(4, 7 - beat * 2), lean=-(beat % 2)), beat)
        star = STAR if beat > 2 else SMALL_STAR
        for x in (-13, 13):
            puppet.put(star.recoloured("y", "R" if beat % 2 else "y"), x - star.width // 2, 18)
        windup.append(puppet.warn(-3, 32, beat, loud=True))
    bite = [replace(SPLITS, rise=4), replace(SPLITS, rise=7), replace(RUN[1], mood=FIERCE, rise=3), RUN[2]]
    down = []
    for beat in range(6):
        puppet = frame(sun, replace(SLUMPED, lean=(0, 1, 1, 0, -1, -1)[beat]), 0)
        for star in range(3):
            angle = (star + beat / 6) * tau / 3
            drawing = STAR if sin(angle) < 0 else SMALL_STAR
            puppet.put(drawing, round(cos(angle) * 12) - drawing.width // 2, 22 + round(sin(angle) * 3))
        down.append(puppet.canvas)
    return [
        Tag("idle", idle, 160),
        Tag("run", [frame(sun, pose, beat).canvas for beat, pose in enumerate(RUN)], [110, 70, 70, 70]),
        Tag("windup", windup, 100, once=True),
        Tag("bite", [frame(sun, pose, beat).canvas for beat, pose in enumerate(bite)], [60, 110, 60, 70], once=True),
        Tag("down", down, 90),
    ]


def sheets() -> Sheets:
    return {"twin_sun": tags(True), "twin_moon": tags(False)}
