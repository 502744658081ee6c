"""The layouts of the levels, one module a region. Positions are in tiles."""
