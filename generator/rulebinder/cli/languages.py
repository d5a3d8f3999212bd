"""The commands that start another language: `translate` and `messages`."""

from pathlib import Path

import click

from rulebinder.cli.names import find_book
from rulebinder.cli.shared import Failure, content_option, find_content, say
from rulebinder.hints import quoted
from rulebinder.messages import Language
from rulebinder.model import is_id, slug


def _checked_language(_context: click.Context, _argument: click.Parameter, language: str) -> str:
    from rulebinder.reader import language_code

    if code := language_code(language):
        return code
    raise Failure(f'"{language}" is not a language code', "use one such as en, de or pt-BR")


@click.command()
@click.argument("book")
@click.argument("language", callback=_checked_language)
@content_option
@click.option("--book", "name", metavar="ID", help="The new book's id. [default: BOOK-LANGUAGE]")
def translate(book: str, language: str, content: Path | None, name: str | None) -> None:
    """Start a translation of BOOK into LANGUAGE, with every text laid out to overwrite.

    \b
      rulebinder translate house-rules de
    """
    from rulebinder.reader import Reader
    from rulebinder.starter import all_or_none, translation_files

    folder = find_content(content)
    reader = Reader(folder)
    compendium, _ = reader.read()
    original = find_book(compendium, book)
    name = name or f"{original.id}-{language.lower()}"
    if not is_id(name):
        raise Failure(f"{quoted(name)} is not an id", f'did you mean "{slug(name) or "my-book"}"?')
    if name in compendium.books_by_id or (folder / name).exists():
        raise Failure(f"{folder / name} is already there", "choose another id with --book")
    files = translation_files(original, reader.texts_of(original.id), language)
    with all_or_none({path: text.encode() for path, text in files.items()}, folder / name):
        reader.read()
    say(f"Started {folder / name}. Overwrite its texts, and `rulebinder check` will say how much is done.")
    menus = Language.with_messages(language, compendium.messages)
    if not (menus.is_english or menus.translations):
        say(f"Its menus will be in English until you translate them too: rulebinder messages {language}")


@click.command()
@click.argument("language", callback=_checked_language)
@content_option
def messages(language: str, content: Path | None) -> None:
    """Start a file that rewords the menus and notices, or puts them into a new LANGUAGE.

    \b
      rulebinder messages nl
    """
    from rulebinder.starter import message_file

    path = find_content(content) / "messages" / f"{language}.yml"
    if (path.parent / "book.yml").exists():
        raise Failure(f"{path.parent} is a book, so it cannot hold messages", "rename the book")
    if path.exists():
        raise Failure(f"{path} is already there", "edit it, or move it away to start again")
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(message_file(language).encode())
    say(f"Wrote {path}. Fill in the lines that you want, and leave the rest blank.")
