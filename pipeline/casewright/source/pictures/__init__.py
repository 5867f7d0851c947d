"""Prepares an author's picture for players. Print, bundles, the player and exports all use it.

The result has no metadata, stands upright and has no more pixels than its target can show.
"""

from casewright.source.images import is_svg
from casewright.source.pictures.target import MAP_ON_SCREEN, ON_SCREEN, Prepared, Target, on_paper

__all__ = ["MAP_ON_SCREEN", "ON_SCREEN", "Prepared", "Target", "on_paper", "prepare_picture"]


def prepare_picture(content: bytes, target: Target) -> Prepared:
    """The format stays the same. Raises FileRefused if the content is not a picture."""
    if is_svg(content):
        from casewright.source.pictures.svg import prepare_svg

        return prepare_svg(content, target)
    from casewright.source.pictures.raster import prepare_raster

    return Prepared(prepare_raster(content, target))
