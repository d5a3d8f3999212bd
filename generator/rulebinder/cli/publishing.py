"""The commands that take the rules to their readers: `serve`, `check`, `build`, `generate` and `edition`."""

from contextlib import suppress
from pathlib import Path

import click

from rulebinder.cli.shared import (
    FOLDER,
    checked_url,
    content_argument,
    content_option,
    find_content,
    progress,
    report,
    say,
)
from rulebinder.hints import listing
from rulebinder.model import Book, Problem


@click.command()
@content_argument
@click.option(
    "--port", type=click.IntRange(0, 65535), metavar="N", default=8000, show_default=True, help="The port."
)
def serve(content: Path | None, port: int) -> None:
    """Show the site on this computer, and reload it on every save."""
    from rulebinder.pipeline.serving import Server

    with Server(find_content(content), port, _loaded) as server, suppress(KeyboardInterrupt):
        with progress() as stage:
            stage("Reading the rules")
            server.site.refresh()
        say(f"Serving on {server.url} (Ctrl-C stops it)")
        server.serve_forever()


def _loaded(problems: tuple[Problem, ...]) -> None:
    report(problems)
    say("Up to date." if all(problem.warning for problem in problems) else "Waiting for that to be mended.")


@click.command()
@content_argument
def check(content: Path | None) -> None:
    """Report every problem in the content, and write nothing."""
    from rulebinder.pipeline import checked

    with progress() as stage:
        loaded = checked(find_content(content), stage)
    report(loaded.warnings)
    for book in loaded.compendium.books:
        _say_how_much_is_translated(book)
    say("Nothing stops a build, but see the warnings above." if loaded.warnings else "No problems.")


def _say_how_much_is_translated(book: Book) -> None:
    if translation := book.translation:
        share = f"{translation.done:,} of the {translation.texts:,} texts"
        say(f"{book.id}: {share} of {book.base} are translated ({translation.percent}%).")
        left = [
            f"{owner or 'book.yml'} ({', '.join(dict.fromkeys(keys))})"
            for owner, keys in translation.left.items()
        ]
        if left:
            say(f"  Still to do: {listing(left, 'and')}")


@click.command()
@content_argument
@click.option("--out", type=FOLDER, metavar="DIR", default="site", show_default=True, help="Where to put it.")
@click.option("--url", metavar="URL", callback=checked_url, help="Its address, instead of the compendium's.")
@click.option("--no-print", is_flag=True, help="Leave out the PDFs, the links to them, and link pictures.")
def build(content: Path | None, out: Path, url: str | None, no_print: bool) -> None:
    """Build the site, ready to publish."""
    from rulebinder import pipeline

    with progress() as stage:
        warnings = pipeline.build(
            find_content(content), out, url=url, with_print=not no_print, progress=stage
        )
    report(warnings)
    say(f"Built the site in {out}")


@click.command()
@content_argument
@click.option("--out", type=FOLDER, metavar="DIR", required=True, help="Where to put it.")
def generate(content: Path | None, out: Path) -> None:
    """Write a plain project for MkDocs or Zensical to build."""
    from rulebinder import pipeline

    with progress() as stage:
        warnings = pipeline.generate(find_content(content), out, progress=stage)
    report(warnings)
    say(f"Wrote {out / 'mkdocs.yml'} and all that it needs")


@click.command()
@click.argument("name")
@content_option
def edition(name: str, content: Path | None) -> None:
    """Record the rules as they stand.

    NAME is such as 2026, 1.0 or spring-2027. From then on no id can vanish, the site says what has changed,
    and a citation can be pinned to this wording.
    """
    from rulebinder.editions import record_edition
    from rulebinder.pipeline import load

    folder = find_content(content)
    with progress() as stage:
        stage("Reading the rules")
        loaded = load(folder)
        stage("Recording the edition")
        path = record_edition(folder, name, loaded.history)
    report(loaded.warnings)
    say(f"Recorded edition {name} in {path}. Keep that file with the rules, and do not edit it.")
    if loaded.history.names:
        last = loaded.history.names[-1]
        comparison = loaded.history.since(last)
        count = len(comparison.differences)
        say(f"{count or 'No'} {'entry has' if count <= 1 else 'entries have'} changed since edition {last}.")
        for book in comparison.changed_notices:
            say(f"The notices of {book} have changed.")
