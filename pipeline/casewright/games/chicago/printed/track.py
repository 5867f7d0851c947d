"""Sizes that the time track and its markers share, in millimetres."""

# Four days of four divisions fill the width of the map.
DIVISION_SIZE = (11.875, 14.0)
MARKER_SIZE = (11.0, 13.0)
