"""The second player: the first one's frames, dressed again, so that the two always move alike."""

from dataclasses import replace

from numpy.lib.stride_tricks import sliding_window_view

import player
from canvas import Canvas, draw_all
from sheet import Sheets

# Cloth, trim and hair, before and after.
OUTFIT = "rRoOyKpP", "vVwCwBoO"
# What replaces the top five rows of each of the first player's hats: an upright point and a plume.
CROWNS = draw_all("""
    .ww............. ................ ................
    wwww....w....... .www....w....... .......w........
    swwww..wV....... wwwww..wV....... wwww...wV.......
    .swww.wVVv...... swwww.wVVv...... swwwww.wVv......
    ..swswVVVv...... .sswswVVVv...... .sswwswVVv......
    ...sTwVVVVv..... ...sTwVVVVv..... ...ssTVVVVv.....
""")
HATS = (player.HAT, player.HAT_NOD, player.HAT_BLOWN)
FIRE = [flare.outlined("r") for flare in player.FLARES] + [flame.outlined("k") for flame in player.FLAMES]


def find(part: Canvas, frame: Canvas) -> tuple[int, int] | None:
    """Where every opaque pixel of `part` shows in `frame`."""
    windows = sliding_window_view(frame.pixels, part.pixels.shape)[:, :, 0]
    ys, xs = ((windows == part.pixels).all(axis=-1) | ~part.opaque).all(axis=(2, 3)).nonzero()
    return (int(xs[0]), int(ys[0])) if len(xs) else None


def dressed(frame: Canvas) -> Canvas:
    result = frame.recoloured(*OUTFIT)
    for hat, crown in zip(HATS, CROWNS, strict=True):
        tip = hat.cropped(0, 0, 12, 5)
        if spot := find(tip, frame):
            x, y = spot
            result.fill(Canvas(*frame.size).paste(tip.outlined().cropped(0, 0, 14, 6), x - 1, y - 1).opaque, ".")
            result.paste(crown.outlined().cropped(0, 0, 18, 7), x - 1, y - 2)
            break
    else:
        raise ValueError("a frame of the player shows none of her hats")
    for fire in FIRE:
        if spot := find(fire, frame):
            return result.paste(fire, *spot)
    return result


def sheets() -> Sheets:
    return {"player_two": [replace(tag, frames=list(map(dressed, tag.frames))) for tag in player.sheets()["player"]]}
