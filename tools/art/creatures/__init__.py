"""Every enemy but the plain bunny, one to a module."""

from sheet import Sheets

from . import broodmother, burrow, clock_hare, jackalope, kit, knight, puffball, shields, spitter, twins, white_rabbit


def sheets() -> Sheets:
    modules = (kit, jackalope, spitter, puffball, knight, clock_hare, burrow, shields, broodmother, twins, white_rabbit)
    return {name: tags for module in modules for name, tags in module.sheets().items()}
