"""Rulebinder: tabletop rules as a reference site, exact odds and printable sheets.

The names in `__all__` are the whole public Python API. Every submodule is private and may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rulebinder.model import ContentError, OutputError, Problem
    from rulebinder.pipeline import build, check

__version__ = "1.0.0"
__all__ = ["ContentError", "OutputError", "Problem", "__version__", "build", "check"]

_HOMES = {
    "ContentError": "model",
    "Problem": "model",
    "OutputError": "model",
    "build": "pipeline",
    "check": "pipeline",
}


def __getattr__(name: str) -> object:
    """Import on first use, so that a quick command does not wait for all of Rulebinder."""
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
