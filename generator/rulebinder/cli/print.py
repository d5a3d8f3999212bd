"""`rulebinder print`: whole books, single entries or what has changed, as one PDF or as pictures of cards."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, get_args

import click

from rulebinder.cli.names import find_book, find_entry
from rulebinder.cli.print_files import check_pdf_destination, means_a_folder, write_pictures, write_whole
from rulebinder.cli.shared import Failure, checked_url, content_option, find_content, progress, report, say
from rulebinder.model import (
    BACKS,
    CARD_SIZES,
    PAPERS,
    Backs,
    Book,
    Card,
    CardSize,
    Compendium,
    Layout,
    Paper,
    Problem,
    Ref,
)

if TYPE_CHECKING:
    from rulebinder.pipeline import Loaded


@click.command("print")
@click.argument("names", metavar="[BOOK[/ID]]...", nargs=-1)
@content_option
@click.option("--layout", type=click.Choice(get_args(Layout), case_sensitive=False), required=True)
@click.option("--paper", type=click.Choice(PAPERS, case_sensitive=False), default="a4", show_default=True)
@click.option(
    "--size", type=click.Choice(CARD_SIZES, case_sensitive=False), help="Of cards. [default: poker]"
)
@click.option("--backs", type=click.Choice(BACKS, case_sensitive=False), help="Of cards. [default: none]")
@click.option(
    "--out",
    "typed_out",
    metavar="FILE|FOLDER",
    required=True,
    help="The PDF, or a folder for a PNG of each card.",
)
@click.option("--changed-since", metavar="NAME", help="Only what has changed since this edition.")
@click.option(
    "--url", metavar="URL", callback=checked_url, help="The site's address, for QR codes and links."
)
def print_pdf(
    names: tuple[str, ...],
    content: Path | None,
    layout: Layout,
    paper: Paper,
    size: CardSize | None,
    backs: Backs | None,
    typed_out: str,
    changed_since: str | None,
    url: str | None,
) -> None:
    """Print books, or entries from any of them. With none named, print every book."""
    from rulebinder.paper import CardStock, card_pngs, prune_cache, selection_pdf, unreadable_fonts
    from rulebinder.pipeline import load

    if (size or backs) and layout != "cards":
        raise Failure("only cards have a --size and --backs", "leave them out, or use --layout cards")
    out, stock = Path(typed_out), CardStock(size or "poker", backs or "none")
    as_pictures = layout == "cards" and means_a_folder(typed_out)
    if not as_pictures:
        check_pdf_destination(out)
    with progress() as stage:
        stage("Reading")
        loaded = load(find_content(content), url)
    report([*loaded.warnings, *unreadable_fonts(loaded.compendium)])
    compendium, presenter = loaded.compendium, loaded.history.presenter
    chosen = [_find(compendium, name) for name in names] or list(compendium.books)
    if layout == "differences":
        chosen = _layers_among(compendium, chosen, named=bool(names), changed_since=changed_since)
    if changed_since is not None:
        chosen = _among(compendium, _changed(loaded, changed_since, layout), chosen)
        if withdrawn := loaded.history.withdrawn_since(changed_since):
            say(f"Withdrawn from the compendium since {changed_since}: {'; '.join(withdrawn)}")
        if not chosen:
            nothing = "Nothing else" if withdrawn else "Nothing"
            say(f"{nothing} has changed since {changed_since}, so no file was written")
            if out.is_file():
                say(f"{out} is from an earlier printing, and was left as it was")
            return
    if not chosen:
        raise Failure("there are no books to print", "a book is a folder with a book.yml")
    warnings: list[Problem] = []
    with progress() as stage:
        stage("Printing")
        if as_pictures:
            write_pictures(out, pictures := card_pngs(presenter, chosen, stock))
        else:
            pdf = selection_pdf(presenter, chosen, layout, paper, changed_since, stock, warnings.append)
            write_whole(out, pdf)
    report(warnings)
    prune_cache()
    say(f"Wrote {len(pictures)} PNG{'s' * (len(pictures) > 1)} in {out}" if as_pictures else f"Wrote {out}")


def _find(compendium: Compendium, name: str) -> Book | Ref:
    book, _, entry = name.rstrip("/").partition("/")
    return find_entry(compendium, Ref(book, entry)).ref if entry else find_book(compendium, book)


def _layers_among(
    compendium: Compendium, chosen: Sequence[Book | Ref], *, named: bool, changed_since: str | None
) -> list[Book | Ref]:
    if changed_since is not None:
        raise Failure(
            "--layout differences compares a book with its base, not with an edition",
            "leave out --changed-since",
        )
    layers = {book.id: book for book in compendium.books if compendium.layers.has_house_rules(book)}
    found: list[Book | Ref] = [each for each in chosen if isinstance(each, Book) and each.id in layers]
    if not found or (named and len(found) < len(chosen)):
        hint = f"name {' or '.join(layers)}" if layers else 'give a book "extends" in its book.yml'
        raise Failure("--layout differences is for a whole book that extends another", hint)
    return found


def _changed(loaded: "Loaded", since: str, layout: Layout) -> list[Ref]:
    """In reading order. Cards also show an edit to a rule's `card`, unless that was to leave it out."""
    changed, compendium = set(loaded.history.changed_since(since)), loaded.compendium
    if layout == "cards":
        cards = loaded.history.cards_changed_since(since)
        rules = [rule for book in compendium.books for rule in book.rules if rule.card.printed]
        if cards is None and any(rule.card != Card() for rule in rules):
            say(f"{since} was recorded before editions kept cards, so an edit to a `card` alone is not found")
        changed |= {rule.ref for rule in rules}.intersection(cards or ())
    return [ref for ref in compendium.entries if ref in changed]


def _among(compendium: Compendium, changed: Sequence[Ref], chosen: Sequence[Book | Ref]) -> list[Book | Ref]:
    """The changed entries that were named, or whose rule or book was."""
    named = {each.id if isinstance(each, Book) else each for each in chosen}
    return [ref for ref in changed if named & {ref, ref.book, compendium.entries[ref].parent}]
