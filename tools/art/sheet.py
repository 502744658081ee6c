"""Writes animations as a PNG with Aseprite's JSON."""

import json
from dataclasses import dataclass
from pathlib import Path

from canvas import Canvas, pack

MAX_WIDTH = 1024


@dataclass
class Tag:
    name: str
    frames: list[Canvas]
    ms: int | list[int] = 100
    once: bool = False


Sheets = dict[str, list[Tag]]


def write_sheet(folder: Path, name: str, tags: list[Tag]) -> None:
    cells = [frame for tag in tags for frame in tag.frames]
    width, height = cells[0].size
    assert all(cell.size == (width, height) for cell in cells), f"{name}: frames differ in size"
    columns = min(len(cells), MAX_WIDTH // width)
    image = pack(cells, columns)

    frames: list[dict] = []
    frame_tags = []
    for tag in tags:
        first = len(frames)
        durations = tag.ms if isinstance(tag.ms, list) else [tag.ms] * len(tag.frames)
        assert len(durations) == len(tag.frames), f"{name}: {tag.name} needs one duration a frame"
        for index, ms in enumerate(durations, first):
            frames.append({
                "filename": f"{name} {index}",
                "frame": {"x": index % columns * width, "y": index // columns * height, "w": width, "h": height},
                "rotated": False,
                "trimmed": False,
                "spriteSourceSize": {"x": 0, "y": 0, "w": width, "h": height},
                "sourceSize": {"w": width, "h": height},
                "duration": ms,
            })
        entry = {"name": tag.name, "from": first, "to": len(frames) - 1, "direction": "forward"}
        frame_tags.append(entry | ({"repeat": "1"} if tag.once else {}))

    meta = {
        "image": f"{name}.png",
        "format": "RGBA8888",
        "size": {"w": image.width, "h": image.height},
        "scale": "1",
        "frameTags": frame_tags,
    }
    image.save(folder / f"{name}.png")
    # One frame a line keeps a change of timing to a one-line diff.
    rows = ",\n".join("  " + json.dumps(frame) for frame in frames)
    (folder / f"{name}.json").write_text(f'{{"frames": [\n{rows}\n ],\n "meta": {json.dumps(meta, indent=1)}\n}}\n')
