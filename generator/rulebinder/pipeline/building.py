"""The three jobs that run once and end: check, generate and build."""

from collections.abc import Callable, Iterable
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory

from rulebinder.model import ContentError, Problem, in_order
from rulebinder.pipeline.destination import MARKER, MARKER_TEXT, check_destination, replacing, write_file
from rulebinder.pipeline.loading import Loaded, collector_paused, load
from rulebinder.pipeline.mkdocs_project import DOCS, lay_out, running_mkdocs
from rulebinder.pipeline.printing import Job, every_job, print_books
from rulebinder.web import Output, Project, Site, project

Folder = str | PathLike[str]
Progress = Callable[[str], None]


def _quietly(*_: object) -> None:
    pass


def check(content: Folder, *, progress: Progress = _quietly) -> tuple[Problem, ...]:
    """Read a compendium, work out its odds and hold its sheets to their page limits.

    Returns the warnings. Raises ContentError, with every problem, if a build would fail.
    """
    progress("Reading the rules")
    loaded = load(Path(content))
    limited: list[Job] = [(book, "sheet") for book in loaded.compendium.books if book.sheet.sides]
    return _warnings([*loaded.warnings, *print_books(loaded, limited, _quietly, progress).problems])


@collector_paused()
def generate(content: Folder, out: Folder, *, progress: Progress = _quietly) -> tuple[Problem, ...]:
    """Write a plain MkDocs project that builds into the same site as `build` does."""
    loaded = _load_for(Path(content), Path(out), None, progress)
    with replacing(Path(out)) as folder:
        docs = folder / DOCS
        made, warnings = prepare(loaded, lambda path, pdf: write_file(docs / path, pdf), progress)
        lay_out(folder, made.config)
        _write(list(made.outputs.values()), docs, "files", progress)
        write_file(docs / MARKER, MARKER_TEXT)
    return warnings


@collector_paused()
def build(
    content: Folder,
    out: Folder = "site",
    *,
    url: str | None = None,
    with_print: bool = True,
    progress: Progress = _quietly,
) -> tuple[Problem, ...]:
    """Build the site into `out`, and return the warnings. `url` takes the place of the compendium's own.

    Raises ContentError for bad content and OutputError for a bad `out`, which is then left as it was.
    """
    loaded = _load_for(Path(content), Path(out), url, progress)
    with replacing(Path(out)) as site, TemporaryDirectory() as scratch:
        keep = (lambda path, pdf: write_file(site / path, pdf)) if with_print else None
        made, warnings = prepare(loaded, keep, progress)
        lay_out(Path(scratch), made.config)
        pages = [output for output in made.outputs.values() if output.path.endswith(".md")]
        files = [output for output in made.outputs.values() if not output.path.endswith(".md")]
        _write(pages, Path(scratch) / DOCS, "pages", progress)
        # MkDocs would only copy what is not a page, so that goes straight to the site.
        with running_mkdocs(Path(scratch), site):
            _write(files, site, "permalinks and data", progress)
            progress("Waiting for MkDocs")
    return warnings


def prepare(
    loaded: Loaded, keep_pdf: Callable[[str, bytes], None] | None, progress: Progress = _quietly
) -> tuple[Project, tuple[Problem, ...]]:
    """Print the books, if the PDFs are wanted, and list a site that links only to those that were made."""
    printed = print_books(loaded, every_job(loaded) if keep_pdf else [], keep_pdf or _quietly, progress)
    warnings = _warnings([*loaded.warnings, *printed.problems])
    return project(
        Site(loaded.compendium, loaded.figures, loaded.history, frozenset(printed.paths))
    ), warnings


def _load_for(content: Path, out: Path, url: str | None, progress: Progress) -> Loaded:
    check_destination(out, content)
    progress("Reading the rules")
    return load(content, url)


def _write(outputs: list[Output], folder: Path, what: str, progress: Progress) -> None:
    for done, output in enumerate(outputs):
        if done % 50 == 0:
            progress(f"Writing {what}: {done:,} of {len(outputs):,}")
        write_file(folder / output.path, output.render())


def _warnings(problems: Iterable[Problem]) -> tuple[Problem, ...]:
    found = in_order(problems)
    if not all(problem.warning for problem in found):
        raise ContentError(found)
    return found
