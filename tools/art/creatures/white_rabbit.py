"""The White Rabbit: tall, late and furious about it."""

from math import cos, sin, tau

import masks
from canvas import Canvas, draw, draw_all
from masks import Point
from sheet import Sheets, Tag

from .puppet import Puppet

SIZE, DROP = (92, 112), 7
FUR, COAT = "lww", "pvV"

EARS, EARS_BACK = draw_all("""
    ........ww.......... ....................
    .......wwwl......... ....................
    .......wiwl...wwww.. .www................
    ......wwiwl..wwwwwwl .wwwww....ww........
    ......wiiwl..wiwlwwl ..wiiww...wwww......
    ......wiiwl.wwiwl.ll ..wwiiww..wiiww.....
    ......wiiwl.wiiwl... ...wwiiwl.wwiiwl....
    ......wiPwl.wiPl.... ....wwiPwl.wwiPl....
    .......wPwl.wiPl.... .....lwwPwl.wwPwl...
    .......wPl..wPl..... .......lwwl..wwl....
    .......wwl..wwl..... ........lwl..wwl....
""")
HAUGHTY, BLINK, RAGING = draw_all("""
    ....wwwwwwwl..... ....wwwwwwwl..... ....wwwwwwwl.....
    ...wwwwwwwwwwl... ...wwwwwwwwwwl... ...kkwwwwwwwwl...
    ..wwnnwwwwOOOtl.. ..wwwwwwwwOOOtl.. ..wwkkkwwwOOOtl..
    ..wwwwnnwOCwCCt.. ..wwnnnnwOCCCwt.. ..wwwRkkwOkkkwt..
    ..wwkkkkwOCRkCt.. ..wwwwwwwOCCwCt.. ..wwRyRwwORyRRt..
    .wwwwRkwwOCRRct.. .wwwkkkkwOCwCct.. .wwwRRRwwOwRRwt..
    wwwwwwwwwwtttBwl. wwwwwwwwwwtttBwl. wwwwwwwwwwtttBwl.
    .lwwwwwwiiwwwwOll .lwwwwwwiiwwwwOll .lwwwwwwiiwwwwOll
    lwwwlwwwwkwwwwtl. lwwwlwwwwkwwwwtl. lwwwlkkkkkkkkwtl.
    .Nlwwlkkkwkkwll.. .Nlwwlkkkwkkwll.. .Nlwwkrkwwkrkll..
    ...NllwkwwklllO.. ...NllwkwwklllO.. ...NllkrRRrkllO..
    .....NNlllNN..t.. .....NNlllNN..t.. .....NNkkkkN..t..
""")
TORSO = draw("""
    .VVv.CCcCCU.vp.
    VVVvVCcUccuvvpp
    VVvvVRwwwlRvvpp
    VvvvVRRwlRrvvpp
    VvvvVoRRRRrvvpp
    .vvvVoRRyRrvpp.
    .vvvpoRRRRrrpp.
    .vvvpoRRyRRrp..
    .vvvpoRRRRRrp..
    .vvppRyRyRRrp..
    VvvppRRyORrrp..
    vvvpKRRrKrrrp..
    vvppKrrKKKrr...
""")
CASE = draw("""
    .......yyO.......
    ......y...O......
    .......yOt.......
    .....yyyyOOO.....
    ...yyOOOOOOOOt...
    ..yOOtwwkwwlOOt..
    .yOtwwwwwwwwwlOt.
    .yOwwnwwwwwnwwOt.
    yOtwwwwwwwwwwwlOt
    yOwwwwwwwwwwwwlOt
    yOkkwwwwwwwwwkkOt
    yOwwwwwwwwwwwwlOt
    OOwwwwwwwwwwwllOB
    .OOwwnwwwwwnllOB.
    .OOlwwwwwwwlllOB.
    ..tOOlllklllOOB..
    ...ttOOOOOOOtB...
    .....tttBBBB.....
""")
FOOT = draw("lwwl..... wwwwwwww. lwwwwwlwl")
Leg = tuple[Point, Point]  # the knee, then the heel
STAND = (((-3, 7), (-5, 0)), ((3, 7), (3, 0)))
TAP = (((-3, 7), (-5, 0)), ((5, 8), (4, 2)))
LUNGE = (((-5, 6), (-11, 0)), ((8, 8), (7, 0)))
RUN = [
    ((((-5, 7), (-13, 5)), ((7, 9), (9, 2))), 3), ((((-3, 6), (-10, 6)), ((5, 7), (4, 0))), 0),
    ((((3, 8), (-4, 4)), ((1, 6), (-2, 0))), 1),
]


def watch(hour: float, lit: bool) -> Canvas:
    face = CASE.recoloured("wln", "Ccw") if lit else Canvas.of(CASE.pixels)
    for turn, length, colour in ((0.9, 3, "k"), (hour / 12, 5, "R")):
        tip = (8 + sin(turn * tau) * length, 10 - cos(turn * tau) * length)
        face.fill(masks.line(face.size, [(8, 10), tip]), colour)
    return face.dot(8, 10, "k")


def pose(
    hour: float, legs: tuple[Leg, Leg] = STAND, face: Canvas = HAUGHTY, hand: Point = (17, 28), swing: int = 0,
    *, rise: int = 0, duck: int = 0, lean: int = 0, held: bool = False,
) -> Puppet:
    """The watch hangs from its chain, unless it is `held` up on his paw."""
    puppet = Puppet(SIZE, rise, drop=DROP)
    chest, flare = 25 - duck, max(lean, 0) * 2
    tip = (-12 - flare, 5 + flare + hour % 2)
    puppet.paint(puppet.shape((-6, 18), (-9 - flare // 2, 13), tip, tip, (-4, 9), (1, 14)), COAT)
    for side, (knee, heel) in zip((-2, 2), legs):
        puppet.paint(puppet.limb([(side, 13 - duck), knee, (heel[0] + 1, heel[1] + 3)], 2.6, 1.3), "KpP")
        puppet.put(FOOT, heel[0] - 1, heel[1], "K")
    elbow = (10 + lean // 2, (chest + hand[1]) / 2 - 5)
    puppet.paint(puppet.limb([(5 + lean // 2, chest - 3), elbow, hand], 2, 1.6), COAT)
    puppet.put(TORSO, lean // 2 - 8, chest - 13)
    puppet.paint(puppet.limb([(lean // 2 - 6, chest - 3), (-12, chest - 7), (-8, chest - 10)], 2, 1.6), COAT)
    puppet.paint(puppet.oval(-7, chest - 10, 1.9), FUR)
    puppet.put(EARS_BACK if lean > 1 else EARS, lean - 10, chest + 12).put(face, lean - 8, chest)
    if held:
        centre = (hand[0] + 1, hand[1] + 8)
    else:
        centre = (hand[0] + swing, hand[1] - 16)
        puppet.paint(puppet.limb([(hand[0] + 0.5, hand[1]), (centre[0] + 0.5, centre[1] + 10)], 0.6), "OOy", edge="")
    puppet.put(watch(hour, held), centre[0] - 8, centre[1] - 7, "K")
    puppet.paint(puppet.oval(hand[0] + 0.5, hand[1] + 0.5, 2.4), FUR)
    return puppet.finish(14)


def chime(puppet: Puppet, x: int, up: int, radius: int, colour: str) -> Puppet:
    """The twelve hours, flung out round the watch."""
    for hour in range(12):
        dx, dy = sin(hour * tau / 12), cos(hour * tau / 12)
        ends = [puppet.at(x + dx * far, up + dy * far) for far in (radius, radius + (1 if hour % 3 else 3))]
        puppet.canvas.fill(masks.line(SIZE, ends) & ~puppet.canvas.opaque, colour)
    return puppet


def sheets() -> Sheets:
    idle = [
        pose(beat * 1.5, TAP if beat % 2 else STAND, BLINK if beat == 6 else HAUGHTY,
            swing=swing, duck=beat // 2 % 2).canvas
        for beat, swing in enumerate((0, 1, 2, 2, 1, 0, -1, -1))
    ]
    run = [
        pose(beat * 2, legs if beat < 3 else legs[::-1], hand=(20, 29), swing=-(beat % 3), rise=rise, lean=3).canvas
        for beat, (legs, rise) in enumerate(RUN * 2)
    ]
    windup = []
    for beat in range(7):
        up = min(35, 24 + beat * 5)
        puppet = pose(-beat * 2, STAND, RAGING, (17, up), lean=-1 - beat % 2, duck=-(beat > 0), held=True)
        windup.append(chime(puppet, 18, up + 8, 14 - beat % 3 * 2, "wC"[beat % 2]).warn(-17, 38, beat, loud=True))
    bite = [
        chime(pose(0, LUNGE, RAGING, (22, 16), lean=4, duck=3, held=True), 23, 24, radius, colour).canvas
        for radius, colour in ((11, "w"), (14, "C"), (17, "c"))
    ]
    return {"white_rabbit": [
        Tag("idle", idle, 150),
        Tag("run", run, 75),
        Tag("windup", windup, 100, once=True),
        Tag("bite", [*bite, pose(0, face=BLINK, lean=1, duck=1, swing=2).canvas], 75, once=True),
    ]}
