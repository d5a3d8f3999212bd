"""A compendium with a mechanic of every shape, and a look-up of every kind."""

from pathlib import Path

from rulebinder.pipeline import build

SHAPES = Path(__file__).parent


def built_shapes(tmp_path_factory):
    """Its site, built once for all the tests that ask. Never write to it."""
    site = tmp_path_factory.getbasetemp() / "shapes-site"
    if not site.exists():
        build(SHAPES, site, with_print=False)
    return site
