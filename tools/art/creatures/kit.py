"""The kit: a peach-coloured baby, nearly all head."""

from canvas import Canvas, draw_all
from sheet import Sheets, Tag

from .puppet import HOP_MS, Puppet

SIT, FLICK, BLINK, SQUASH, LEAP, FALL, CROSS, NIP = draw_all("""
    ...ws.ws. ...ws.... ......... ......... .ws.ws... ...ws.ws. ......... .ws.ws...
    ...wi.wi. ...wi.wss ...ws.ws. ......... ..wi.wi.. ...wi.wi. ...ws.ws. ..wiswis.
    ...wwsss. ...wwsss. ...wi.wi. ......... ...wwsss. ...si.si. ...wi.wi. ..wksssks
    ..wwsssss ..wwsssss ...wwsss. .wss..wss ..wwsssss ...wwsss. ...wwsss. ..sRsssRs
    ..wsksskT ..wsksskT ..wwsssss ..iwwssi. ..wsksskT wwwwsssss ..wkssskT ..sskkkk.
    ..siksskT ..siksskT ..skkskkT ..wssssss ..siksskT wsTsksskT ..sRRsRRT wwsskrw..
    wwTTsissT wwTTsissT wwTisissT wwskkskkT wwTTsiss. .TTisissT wwTskwksT wTTsssss.
    wTssTTsT. wTssTTsT. wTssTTsT. wTssTssiT wTsT..... ....sT.s. wTssTTssT .s.......
""")


def pose(drawing: Canvas, rise: int = 0, slide: int = 0) -> Puppet:
    return Puppet((20, 32), rise, slide, drop=2).put(drawing, -5, 0).finish(5.5)


def sheets() -> Sheets:
    hop = [(LEAP, 1), (LEAP, 3), (SIT, 4), (FALL, 2), (SQUASH, 0), (FLICK, 0)]
    bite = [(NIP, 2, 1), (NIP, 2, 3), (CROSS, 0, 3), (SQUASH, 0, 1)]
    return {"kit": [
        Tag("idle", [pose(key).canvas for key in (SIT, FLICK, SIT, BLINK)], [420, 160, 300, 110]),
        Tag("hop", [pose(*key).canvas for key in hop], HOP_MS, once=True),
        Tag("windup", [pose(CROSS, slide=-(beat % 2)).warn(-1, 9, beat) for beat in range(5)], 80, once=True),
        Tag("bite", [pose(*key).canvas for key in bite], 50, once=True),
    ]}
