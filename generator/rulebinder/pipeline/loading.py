"""From a folder to all that the site and the PDFs are made of."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from rulebinder.editions import History
from rulebinder.model import Compendium, ContentError, LinkPictures, Problem, in_order
from rulebinder.odds import Figures, compute
from rulebinder.presentation import Presenter
from rulebinder.reader import Reader, site_address
from rulebinder.web import Project, Site, project


@dataclass(frozen=True)
class Loaded:
    compendium: Compendium
    figures: Figures
    history: History
    warnings: tuple[Problem, ...]

    def project(self, pdfs: set[str], pictures: LinkPictures | None = None) -> Project:
        """The site's files, which link to these PDFs and pictures and no others."""
        return project(Site(self.compendium, self.figures, self.history, frozenset(pdfs), pictures or {}))


class Loader:
    """Loads one folder as often as asked, redoing only the work whose content has changed."""

    def __init__(self, folder: Path, url: str | None = None) -> None:
        self._folder, self._reader = folder, Reader(folder)
        self._figures: Figures | None = None
        self._url = site_address(url) if url else None
        if url and not self._url:
            raise ValueError(f"{url!r} is not a site's address, such as https://example.org/rules/")

    def load(self) -> Loaded:
        """Raises ContentError."""
        with collector_paused():
            compendium, warnings = self._reader.read()
            if self._url:
                compendium = replace(compendium, url=self._url)
            try:
                self._figures = compute(compendium, self._figures)
                history = History(self._folder, Presenter(compendium, self._figures))
            except ContentError as error:
                raise ContentError([*warnings, *error.problems]) from None
        calculators = filter(None, (each.calculator for each in self._figures.odds.values()))
        heavy = dict.fromkeys(warning for each in calculators for warning in each.warnings)
        return Loaded(compendium, self._figures, history, in_order([*warnings, *heavy, *history.warnings]))


def load(folder: Path, url: str | None = None) -> Loaded:
    """Load a folder once. `url` takes the place of the compendium's own."""
    return Loader(folder, url).load()


@contextmanager
def collector_paused() -> Iterator[None]:
    """The model is many small objects with no cycles, which the collector would walk again and again."""
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()
