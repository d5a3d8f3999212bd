"""Every book's PDFs, and the pictures for links."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from rulebinder.model import LAYOUTS, PAPERS, Book, ContentError, Layout, Problem, pdf_path
from rulebinder.paper import LinkBatch, MissingGlyphs, book_pdfs, prune_cache, unreadable_fonts
from rulebinder.pipeline.loading import Loaded

Job = tuple[Book, Layout]
MOST_THREADS = 4
"""Each holds a whole book in memory."""


@dataclass
class Printed:
    """The files that were made, by their path in the site, and what kept the others from being."""

    paths: set[str] = field(default_factory=set)
    problems: list[Problem] = field(default_factory=list)


def every_job(loaded: Loaded) -> list[Job]:
    """Sheets, which are the quickest, come last, so that the threads finish together."""
    books, layers = loaded.compendium.books, loaded.compendium.layers
    jobs: list[Job] = [(book, layout) for book in books for layout in LAYOUTS]
    jobs += ((book, "differences") for book in filter(layers.has_house_rules, books))
    return sorted(jobs, key=lambda job: job[1] == "sheet")


def paths_of(*jobs: Job) -> set[str]:
    return {pdf_path(book.id, layout, paper) for book, layout in jobs for paper in PAPERS}


def make_pdfs(loaded: Loaded, job: Job, warn: Callable[[Problem], None]) -> dict[str, bytes]:
    """One layout of one book, on each paper. Raises ContentError."""
    book, layout = job
    pdfs = book_pdfs(loaded.history.presenter, book, layout, warn)
    return {pdf_path(book.id, layout, paper): pdfs[paper] for paper in PAPERS}


@contextmanager
def printing(
    loaded: Loaded,
    jobs: list[Job],
    keep: Callable[[str, bytes], None],
    progress: Callable[[str], None],
    pictures: Sequence[LinkBatch] = (),
) -> Iterator[Printed]:
    """Make the PDFs and `pictures` while the caller does other work, and hand each to `keep`.

    What it gives is complete once the block has ended. A PDF that needs a character which the fonts lack is
    left out, with a warning.
    """
    printed = Printed(problems=unreadable_fonts(loaded.compendium))

    def attempt(job: Job | LinkBatch) -> None:
        try:
            made = (
                job.draw() if isinstance(job, LinkBatch) else make_pdfs(loaded, job, printed.problems.append)
            )
            for path, data in made.items():
                keep(path, data)
                printed.paths.add(path)
        except ContentError as error:
            printed.problems.extend(list(_as_reported(error)))

    # Threads are enough, as Typst works outside the interpreter's lock. A core is left for the caller's.
    pool = ThreadPoolExecutor(max(1, min(MOST_THREADS, os.cpu_count() or 1) - 1))
    try:
        work: list[Job | LinkBatch] = [*jobs, *pictures]
        attempts = [pool.submit(attempt, job) for job in work]
        yield printed
        for done, (job, waiting) in enumerate(zip(work, attempts, strict=True)):
            progress(f"Printing: {done} of {len(work)}")
            if waiting.cancel():  # No thread has begun it, and this one is now free.
                attempt(job)
        for waiting in attempts:
            if not waiting.cancelled():
                waiting.result()
    finally:
        pool.shutdown(cancel_futures=True)
    if jobs:
        prune_cache()


def _as_reported(error: ContentError) -> Iterator[Problem]:
    for problem in error.problems:
        if isinstance(error, MissingGlyphs):
            yield replace(problem, cause=f"{problem.cause}; PDFs that hold it are left out", warning=True)
        else:
            yield problem
