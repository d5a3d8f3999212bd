"""`rulebinder add`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulebinder.cli.shared import Failure, content_option, find_content, progress, report, say

if TYPE_CHECKING:
    from rulebinder.editions import Comparison
    from rulebinder.pipeline import Loaded

_MOST_LISTED = 40


@click.command("add")
@click.argument("source", metavar="BOOK|FOLDER")
@content_option
@click.option("--replace", is_flag=True, help="Update a book that was copied in before.")
def command(source: str, content: Path | None, replace: bool) -> None:
    """Copy in a bundled book, or another club's, to extend.

    Keep your own changes in a book that extends it, and they will outlast every update.
    """
    from rulebinder.pipeline.adding import UpdateRefused, add_book

    try:
        with progress() as stage:
            stage("Copying and checking")
            added = add_book(source, find_content(content), replace=replace)
    except UpdateRefused as error:
        report(error.problems)
        raise Failure(
            "nothing was changed, since the rules would not build with that book",
            "mend the problems above, and add it again",
        ) from None
    name = added.folder.name.lower()
    if added.unchanged:
        say(f"{added.folder} is up to date.")
    elif added.kept:
        say(f"Updated {added.folder}. The copy that you had is now in {added.kept}.")
    else:
        say(
            f"Copied {name} to {added.folder}. Leave its files as they are, and put your changes in a book of"
        )
        say(f"your own, with this line in its book.yml:\n\n  extends: {name}")
    if added.comparison and added.loaded:
        _say_changes(name, added.comparison, added.loaded)
    report(added.problems)


def _say_changes(name: str, comparison: "Comparison", loaded: "Loaded") -> None:
    changes = [each for each in comparison.differences if each.record.ref.book == name]
    if not changes:
        say("No rule has changed.")
    for each in changes[:_MOST_LISTED]:
        title = (comparison.after if each.after else comparison.before).title_of(each.record)
        verdicts = ", ".join("other odds" if verdict == "odds" else verdict for verdict in each.verdicts)
        say(f"  {each.record.ref.id} ({title}): {verdicts}")
    if rest := changes[_MOST_LISTED:]:
        say(f"  and {len(rest)} more")
    if name in comparison.changed_notices:
        say("Its notices have changed.")
    for book in loaded.compendium.books:
        if name in (each.id for each in loaded.compendium.layers.under(book)):
            count = sum(each.record.ref.book == book.id for each in comparison.differences)
            entries = "1 entry" if count == 1 else f"{count} entries"
            say(f"{book.id} keeps its own changes, and takes this update in {entries}.")
