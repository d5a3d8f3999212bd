"""Every book's PDFs."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace

from rulebinder.model import Book, ContentError, Problem
from rulebinder.paper import LAYOUTS, PAPERS, Layout, MissingGlyphs, book_pdfs, pdf_path, unreadable_fonts
from rulebinder.pipeline.loading import Loaded

Job = tuple[Book, Layout]


@dataclass
class Printed:
    """The PDFs that were made, by their path in the site, and what kept the others from being."""

    paths: set[str] = field(default_factory=set)
    problems: list[Problem] = field(default_factory=list)


def every_job(loaded: Loaded) -> list[Job]:
    """Sheets, which are the quickest, come last, so that the threads finish together."""
    jobs = ((book, layout) for book in loaded.compendium.books for layout in LAYOUTS)
    return sorted(jobs, key=lambda job: job[1] == "sheet")


def paths_of(job: Job) -> list[str]:
    return [pdf_path(job[0].id, job[1], paper) for paper in PAPERS]


def make_pdfs(loaded: Loaded, job: Job) -> dict[str, bytes]:
    """One layout of one book, on each paper. Raises ContentError."""
    book, layout = job
    pdfs = book_pdfs(loaded.compendium, loaded.figures, book, layout)
    return {pdf_path(book.id, layout, paper): pdf for paper, pdf in pdfs.items()}


def print_books(
    loaded: Loaded, jobs: list[Job], keep: Callable[[str, bytes], None], progress: Callable[[str], None]
) -> Printed:
    """Hand each PDF to `keep`. A character that the fonts lack is a warning, and that PDF is left out."""
    printed = Printed(problems=unreadable_fonts(loaded.compendium))

    def attempt(job: Job) -> dict[str, bytes] | ContentError:
        try:
            return make_pdfs(loaded, job)
        except ContentError as error:
            return error

    # Threads are enough, as Typst works outside the interpreter's lock. Each holds a whole book in memory.
    pool = ThreadPoolExecutor(min(4, os.cpu_count() or 1))
    try:
        for done, result in enumerate(pool.map(attempt, jobs), 1):
            if isinstance(result, ContentError):
                printed.problems.extend(_as_reported(result))
            else:
                for path, pdf in result.items():
                    keep(path, pdf)
                printed.paths.update(result)
            progress(f"Printing: {done} of {len(jobs)}")
    finally:
        pool.shutdown(cancel_futures=True)
    return printed


def _as_reported(error: ContentError) -> Iterator[Problem]:
    for problem in error.problems:
        if isinstance(error, MissingGlyphs):
            yield replace(problem, cause=f"{problem.cause}; PDFs that hold it are left out", warning=True)
        else:
            yield problem
