"""The tilesets of the regions, and the painters that lay them out as levels."""
