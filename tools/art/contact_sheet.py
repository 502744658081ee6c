"""Lays sprite sheets out, enlarged and trimmed, over each region's ground colour, for looking at."""

import argparse
import json
from pathlib import Path

from PIL import Image, ImageDraw

from palette import COLOURS

GROUNDS = "GBu"  # the Orchard, the Warren and the Clockworks
WIDTH = 640
LABEL_WIDTH = 96


def frames_of(sheet: Path) -> list[Image.Image]:
    """Cut to the box that holds them all, so that their movement still shows."""
    image = Image.open(sheet.with_suffix(".png")).convert("RGBA")
    boxes = [entry["frame"] for entry in json.loads(sheet.read_text())["frames"]]
    frames = [image.crop((box["x"], box["y"], box["x"] + box["w"], box["y"] + box["h"])) for box in boxes]
    lefts, tops, rights, bottoms = zip(*filter(None, (frame.getbbox() for frame in frames)))
    return [frame.crop((min(lefts), min(tops), max(rights), max(bottoms))) for frame in frames]


def strip(sheet: Path) -> Image.Image:
    frames = frames_of(sheet)
    width, height = frames[0].width + 2, frames[0].height + 2
    columns = max((WIDTH - LABEL_WIDTH) // width, 1)
    image = Image.new("RGBA", (WIDTH, height * -(-len(frames) // columns)), COLOURS["k"])
    for index, frame in enumerate(frames):
        x, y = LABEL_WIDTH + index % columns * width, index // columns * height
        image.paste(COLOURS[GROUNDS[index // 3 % len(GROUNDS)]], (x, y, x + width, y + height))
        image.alpha_composite(frame, (x + 1, y + 1))
    ImageDraw.Draw(image).text((1, 0), sheet.stem)
    return image


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sheets", nargs="+", type=Path, metavar="SHEET.json")
    parser.add_argument("-o", dest="output", type=Path, required=True, metavar="PNG")
    parser.add_argument("--scale", type=int, default=3)
    arguments = parser.parse_args()

    strips = [strip(sheet) for sheet in arguments.sheets]
    page = Image.new("RGBA", (WIDTH, sum(one.height for one in strips)))
    top = 0
    for one in strips:
        page.paste(one, (0, top))
        top += one.height
    page.resize((page.width * arguments.scale, page.height * arguments.scale), Image.NEAREST).save(arguments.output)


if __name__ == "__main__":
    main()
