"""The site as it would be built right now, made a file at a time as each is asked for."""

import os
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from watchdog.utils.dirsnapshot import DirectorySnapshot

from rulebinder.model import ContentError, Problem
from rulebinder.pipeline.destination import MARKER, write_file
from rulebinder.pipeline.loading import Loaded, Loader, collector_paused
from rulebinder.pipeline.mkdocs_project import DOCS, built_page, lay_out, run_mkdocs
from rulebinder.pipeline.printing import every_job, make_pdfs, paths_of
from rulebinder.web import Project
from rulebinder.web.offline import idle_worker

_WATCHED_DEPTH = 4
_PAUSE = 0.05
_MOST_PAUSES = 20


class ServedSite:
    """`version` goes up with each change to the content, and `on_load` is given that version's problems."""

    def __init__(self, content: Path, scratch: Path, on_load: Callable[[tuple[Problem, ...]], None]) -> None:
        self.version = 0
        self._content, self._scratch, self._on_load = content, scratch, on_load
        self._loader = Loader(content)
        self._seen: set[object] | None = None
        self._current: tuple[Loaded, Project] | ContentError = ContentError([])
        self._made: dict[str, bytes] = {}
        self._config: str | None = None
        self._theme: dict[str, Path] = {}

    @property
    def url(self) -> str | None:
        """Where the site is to be published."""
        return None if isinstance(self._current, ContentError) else self._current[0].compendium.url

    def refresh(self) -> None:
        """Load the content again if any of its files has changed."""
        if (seen := self._look()) == self._seen:
            return
        # Many editors empty a file and then fill it. What is read between the two is all false alarms.
        for _ in range(_MOST_PAUSES):
            time.sleep(_PAUSE)
            before, seen = seen, self._look()
            if seen == before:
                break
        self._seen, self._made = seen, {}
        self.version += 1
        try:
            with collector_paused():
                loaded = self._loader.load()
                self._current = loaded, loaded.project(paths_of(*every_job(loaded)))
            self._on_load(loaded.warnings)
        except ContentError as error:
            self._current = error
            self._on_load(error.problems)

    def file(self, path: str) -> bytes | None:
        """The file at a path from the site's root, or None. Raises ContentError if it cannot be made."""
        if path == "sw.js":
            return idle_worker()
        if isinstance(self._current, ContentError):
            raise ContentError(self._current.problems)
        if path not in self._made:
            self._made |= self._make(path, *self._current)
        return self._made.get(path)

    def _look(self) -> set[object]:
        """A snapshot and not an observer, whose events can come after the request, or not at all."""
        try:
            seen = DirectorySnapshot(str(self._content), listdir=self._watched)
        except OSError:
            return set()
        files = ((path, seen.stat_info(path)) for path in seen.paths if not seen.isdir(path))
        return {(path, stat.st_mtime_ns, stat.st_ctime_ns, stat.st_size) for path, stat in files}

    def _watched(self, folder: str | None) -> Iterator[os.DirEntry[str]]:
        """Not editors' own files, nor a built site or a virtual environment that lies among the content."""
        found = {each.name: each for each in os.scandir(folder)}
        deep = len(Path(folder or "").parts) - len(self._content.parts) > _WATCHED_DEPTH
        if not (deep or MARKER in found or "pyvenv.cfg" in found):
            yield from (each for name, each in found.items() if name[0] != "." and name[-1] != "~")

    def _make(self, path: str, loaded: Loaded, made: Project) -> dict[str, bytes]:
        source = path.removesuffix(".html") + ".md"
        if path in made.outputs and not path.endswith(".md"):
            return {path: made.outputs[path].render()}
        if path.endswith(".html") and source in made.outputs:
            return {path: self._page(made, source)}
        for job in every_job(loaded):
            if path in paths_of(job):
                return make_pdfs(loaded, job, warn=lambda _: None)
        if made.config != self._config:
            self._page(made, "index.md")
        return {path: self._theme[path].read_bytes()} if path in self._theme else {}

    def _page(self, made: Project, source: str) -> bytes:
        """Run MkDocs over a project of this page alone. The theme's files stay in its site from then on."""
        site, is_new = self._scratch / "site", made.config != self._config
        if is_new:
            lay_out(self._scratch, made.config)
        page, built = self._scratch / DOCS / source, built_page(site, source)
        write_file(page, made.outputs[source].render())
        run_mkdocs(self._scratch, site)
        html = built.read_bytes()
        page.unlink()
        built.unlink()
        if is_new:
            self._config = made.config
            self._theme = {
                each.relative_to(site).as_posix(): each for each in site.rglob("*") if each.is_file()
            }
        return html
