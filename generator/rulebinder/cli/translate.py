"""`rulebinder translate`."""

from pathlib import Path

import click

from rulebinder.cli.shared import Failure, checked_language, content_option, find_content, say


@click.command("translate")
@click.argument("book")
@click.argument("language", callback=checked_language)
@content_option
@click.option("--book", "name", metavar="ID", help="The new book's id. [default: BOOK-LANGUAGE]")
def command(book: str, language: str, content: Path | None, name: str | None) -> None:
    """Start a translation of BOOK into LANGUAGE, with every text laid out to overwrite.

    \b
      rulebinder translate house-rules de
    """
    from rulebinder.hints import did_you_mean, listing, quoted
    from rulebinder.messages import Language
    from rulebinder.model import is_id, slug
    from rulebinder.reader import Reader
    from rulebinder.starter import all_or_none, translation_files

    folder = find_content(content)
    reader = Reader(folder)
    compendium, _ = reader.read()
    books = compendium.books_by_id
    if (original := books.get(book.lower().strip("/\\"))) is None:
        hint = did_you_mean(book, books) or f"the books are {listing(books, 'and')}"
        raise Failure(f"there is no book {quoted(book)}", hint)
    name = name or f"{original.id}-{language.lower()}"
    if not is_id(name):
        raise Failure(f"{quoted(name)} is not an id", f'did you mean "{slug(name) or "my-book"}"?')
    if name in books or (folder / name).exists():
        raise Failure(f"{folder / name} is already there", "choose another id with --book")
    files = translation_files(original, reader.texts_of(original.id), language)
    with all_or_none({path: text.encode() for path, text in files.items()}, folder / name):
        reader.read()
    say(f"Started {folder / name}. Overwrite its texts, and `rulebinder check` will say how much is done.")
    if not (
        Language(language).is_english or Language.with_messages(language, compendium.messages).translations
    ):
        say(f"Its menus will be in English until you translate them too: rulebinder messages {language}")
