"""Where the files that ship beside the code are: `mkdocs.yml`, `content/` and `site_overrides/`."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_IN_A_WHEEL = _PACKAGE / "_bundled"

SHIPPED = _IN_A_WHEEL if _IN_A_WHEEL.is_dir() else _PACKAGE.parent.parent
