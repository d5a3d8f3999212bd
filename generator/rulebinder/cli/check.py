"""`rulebinder check`."""

from pathlib import Path

import click

from rulebinder.cli.shared import content_argument, find_content, progress, report, say
from rulebinder.hints import listing
from rulebinder.model import Book


@click.command("check")
@content_argument
def command(content: Path | None) -> None:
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
