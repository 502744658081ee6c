"""10,000 sprites at 1280x720 with no GPU, beside LÖVE."""

import json
import pathlib
import statistics
import subprocess
import sys

from PIL import Image

from support import display, measure, table

HERE = pathlib.Path(__file__).parent
SHEET = HERE.parent.parent / "assets/sprites/bunny.png"


def visible_frames():
    """The frames that the game shows for a resting or hopping bunny. Their empty margins would only slow LÖVE."""
    sheet = json.loads(SHEET.with_suffix(".json").read_text())
    alpha = Image.open(SHEET).convert("RGBA").getchannel("A")
    for tag in sheet["meta"]["frameTags"]:
        for frame in sheet["frames"][tag["from"]:tag["to"] + 1] if tag["name"] in ("idle", "hop") else []:
            x, y, width, height = (frame["frame"][key] for key in "xywh")
            left, top, right, bottom = alpha.crop((x, y, x + width, y + height)).getbbox()
            yield from map(str, (x + left, y + top, right - left, bottom - top))


def main(game):
    ours, theirs = [], []
    with display() as environment:
        for _ in range(5):
            result = measure(game, "draw/10000", environment)
            ours.append(result["real_time"])
            theirs.append(float(subprocess.run(["love", HERE / "love", SHEET, *visible_frames()], env=environment,
                                               check=True, stdout=subprocess.PIPE).stdout))
    ours, theirs = statistics.median(ours), statistics.median(theirs)
    table(["Renderer", "Sprites", "ms a frame", "Against ours"],
          [["Emberwarren, with map, sorting and HUD", f"{result['sprites']:,.0f}", f"{ours:.2f}", "1"],
           ["LÖVE 11.4 on llvmpipe", "10,000", f"{theirs:.2f}", f"{theirs / ours:.1f}x"]])


main(sys.argv[1])
