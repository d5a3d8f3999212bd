"""The three jobs that run once and end: check, generate and build."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from rulebinder.model import ContentError, Problem, in_order
from rulebinder.paper import link_batches
from rulebinder.pipeline.destination import MARKER, MARKER_TEXT, check_destination, replacing, write_file
from rulebinder.pipeline.loading import Loaded, collector_paused, load
from rulebinder.pipeline.mkdocs_project import DOCS, built_page, lay_out, running_mkdocs
from rulebinder.pipeline.printing import Job, every_job, paths_of, printing
from rulebinder.web import FramedPage, Output, Project

Folder = str | PathLike[str]
Progress = Callable[[str], None]
_Output = TypeVar("_Output", bound=Output)

# Escaped text has no angle brackets, so no author can write this.
_CONTENT = "<content>"


def _quietly(*_: object) -> None:
    pass


def check(content: Folder, *, progress: Progress = _quietly) -> tuple[Problem, ...]:
    """Read a compendium, work out its odds and hold its sheets to their page limits.

    Returns the warnings. Raises ContentError, with every problem, if a build would fail.
    """
    return checked(Path(content), progress).warnings


def checked(content: Path, progress: Progress) -> Loaded:
    progress("Reading the rules")
    loaded = load(content)
    limited: list[Job] = [(book, "sheet") for book in loaded.compendium.books if book.sheet.sides]
    with printing(loaded, limited, _quietly, progress) as printed:
        progress("Laying out the sheets")
    return replace(loaded, warnings=_warnings([*loaded.warnings, *printed.problems]))


@collector_paused()
def generate(content: Folder, out: Folder, *, progress: Progress = _quietly) -> tuple[Problem, ...]:
    """Write a plain MkDocs project that builds into the same site as `build` does."""
    loaded = _load_for(Path(content), Path(out), None, progress)
    with replacing(Path(out)) as folder:
        docs = folder / DOCS
        write_file(docs / MARKER, MARKER_TEXT)

        def write_project(made: Project) -> None:
            lay_out(folder, made.config)
            for output in _counted(made.outputs.values(), "files", progress):
                write_file(docs / output.path, output.render())

        return publish(loaded, write_project, lambda path, pdf: write_file(docs / path, pdf), progress)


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
    with replacing(Path(out)) as site:
        keep_pdf = (lambda path, pdf: write_file(site / path, pdf)) if with_print else None
        return publish(loaded, lambda made: _write_site(made, site, progress), keep_pdf, progress)


def publish(
    loaded: Loaded,
    write: Callable[[Project], None],
    keep_pdf: Callable[[str, bytes], None] | None,
    progress: Progress = _quietly,
) -> tuple[Problem, ...]:
    """Write the site while its PDFs and link pictures, if wanted, are being made. Returns the warnings.

    In the rare case that one is left out, the site is written again without the link to it.
    """
    jobs = every_job(loaded) if keep_pdf else []
    batches = link_batches(loaded.history.presenter) if keep_pdf and loaded.compendium.url else []
    pictures = {key: picture for batch in batches for key, picture in batch.pictures.items()}
    with printing(loaded, jobs, keep_pdf or _quietly, progress, batches) as printed:
        write(loaded.project(paths_of(*jobs), pictures))
    warnings = _warnings([*loaded.warnings, *printed.problems])
    drawn = {key: picture for key, picture in pictures.items() if picture.path in printed.paths}
    if drawn != pictures or not printed.paths >= paths_of(*jobs):
        write(loaded.project(printed.paths & paths_of(*jobs), drawn))
    return warnings


def _write_site(made: Project, site: Path, progress: Progress) -> None:
    """MkDocs would only copy a page's content and the other files, and slowly, so it is given neither."""
    pages = [output for output in made.outputs.values() if isinstance(output, FramedPage)]
    files = [output for output in made.outputs.values() if not isinstance(output, FramedPage)]
    with TemporaryDirectory() as scratch:
        lay_out(Path(scratch), made.config)
        for page in _counted(pages, "pages", progress):
            write_file(Path(scratch, DOCS, page.path), page.holding(_CONTENT))
            built_page(site, page.path).unlink(missing_ok=True)  # MkDocs passes over one that is built.
        with running_mkdocs(Path(scratch), site):
            for file in _counted(files, "permalinks and data", progress):
                write_file(site / file.path, file.render())
            progress("Waiting for MkDocs")
    for page in pages:
        built = built_page(site, page.path)
        built.write_bytes(built.read_bytes().replace(_CONTENT.encode(), page.content))


def _load_for(content: Path, out: Path, url: str | None, progress: Progress) -> Loaded:
    check_destination(out, content)
    progress("Reading the rules")
    return load(content, url)


def _counted(outputs: Collection[_Output], what: str, progress: Progress) -> Iterator[_Output]:
    for done, output in enumerate(outputs):
        if done % 50 == 0:
            progress(f"Writing {what}: {done:,} of {len(outputs):,}")
        yield output


def _warnings(problems: Iterable[Problem]) -> tuple[Problem, ...]:
    found = in_order(problems)
    if not all(problem.warning for problem in found):
        raise ContentError(found)
    return found
