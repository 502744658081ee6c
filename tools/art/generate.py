"""Draws the sprites, font, tiles and meadow into assets/. Needs Pillow and numpy.

The committed files are the source of truth, and this overwrites them: name only the parts to redraw.
"""

import argparse
from collections.abc import Callable
from pathlib import Path

import bunny
import bursts
import creatures
import effects
import ending
import font
import hud
import logo
import orchard
import pickups
import player
import player_two
import rune_shots
import runes
import shots
import spells
import title
from arenas import catalogue
from meadow import Meadow
from regions import tilesets
from sheet import Sheets, write_sheet

SPRITES: dict[str, Callable[[], Sheets]] = {
    module.__name__: module.sheets
    for module in (
        player, player_two, bunny, creatures, spells, rune_shots, shots, pickups, runes, effects, bursts, hud, logo,
        title, ending,
    )
}
PARTS = [*SPRITES, "font", "tiles", "meadow", "regions", "arenas"]


def generate(part: str, assets: Path) -> None:
    if part == "font":
        font.write(assets / "fonts")
    elif part == "tiles":
        orchard.ground_tiles().write(assets / "tiles")
        orchard.tall_tiles().write(assets / "tiles")
    elif part == "meadow":
        Meadow(orchard.ground_tiles(), orchard.tall_tiles()).write(assets / "levels" / "meadow.tmx")
    elif part == "regions":
        tilesets.write(assets / "tiles")
    elif part == "arenas":
        catalogue.write(assets / "levels")
    else:
        for name, tags in SPRITES[part]().items():
            write_sheet(assets / "sprites", name, tags)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)} (default: all)")
    parser.add_argument("--assets", type=Path, default=Path(__file__).resolve().parents[2] / "assets")
    arguments = parser.parse_args()
    if unknown := [part for part in arguments.parts if part not in PARTS]:
        parser.error(f"no such part: {', '.join(unknown)}")
    for part in arguments.parts or PARTS:
        generate(part, arguments.assets)


if __name__ == "__main__":
    main()
