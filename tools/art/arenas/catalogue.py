"""Every level but the meadow, by the name of its file."""

from pathlib import Path

from arenas import clockworks_arenas, orchard_arenas, rules, warren_arenas
from arenas.endless import endless
from arenas.yard import yard

ARENAS = orchard_arenas.ARENAS | warren_arenas.ARENAS | clockworks_arenas.ARENAS | {"endless": endless}


def write(folder: Path) -> None:
    """Stops at the first arena that breaks a rule, and leaves its file as it was."""
    yard().write(folder / "yard.tmx")
    for name, lay_out in ARENAS.items():
        level = lay_out()
        level.properties["waves"] = name
        if faults := list(rules.faults(level)):
            raise SystemExit("\n".join(f"{name}: {fault}" for fault in faults))
        level.write(folder / f"{name}.tmx")
