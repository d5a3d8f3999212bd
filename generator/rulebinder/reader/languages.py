"""Which language each book is in, and a compendium's own wording of our messages: `messages/de.yml`."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from rulebinder.hints import listing, quoted
from rulebinder.messages import SLOT, Forms, Language, Message, Translations, every_message
from rulebinder.model import Place
from rulebinder.reader.files.folder import Folder
from rulebinder.reader.nodes import UNRESOLVED, Keys, Node, Problems, Scalar
from rulebinder.reader.schema.fields import language_code, read_language
from rulebinder.reader.schema.keys import WrittenCompendium
from rulebinder.reader.schema.loading import BookFiles, read_yaml
from rulebinder.reader.schema.shapes import line_of

FOLDER = "messages"


class Languages(NamedTuple):
    of_books: Mapping[str, Language]
    """By book id. The compendium's own is under no id."""
    messages: Mapping[str, Translations]


def read_languages(
    written: WrittenCompendium | None, books: Iterable[BookFiles], folder: Folder
) -> Languages:
    problems = folder.problems
    usual = (written and read_language(written.language, problems)) or "en"
    codes = {"": usual}
    for book in books:
        codes[book.id] = (book.written and read_language(book.written.language, problems)) or usual
        if book.written and book.is_translation and book.written.language.source.name not in book.files:
            cause = f"this translation is taken to be in {quoted(codes[book.id])}, as its original is"
            problems.add(book.written.translates, cause, 'add, say, "language: de"', warning=True)
    messages = _read_messages(folder, list(codes.values()), problems)
    languages = {code: Language.with_messages(code, messages) for code in set(codes.values())}
    return Languages({book: languages[code] for book, code in codes.items()}, messages)


def _read_messages(folder: Folder, in_use: list[str], problems: Problems) -> dict[str, Translations]:
    """By language code. A file for a language that is not `in_use` is left out, with a warning."""
    home = folder.find(folder.root, FOLDER)
    if home is None or folder.find_yaml(home, "book"):
        return {}
    wanted = dict.fromkeys(each for code in in_use for each in (code, Language(code).base))
    found = {}
    for path in folder.listing(home):
        place, code = Place(folder.name_of(path)), language_code(path.stem)
        if path not in folder.yaml_files(home) or code is None or code not in wanted:
            hint = f"name it {listing(f'{each}.yml' for each in wanted)}, or give a book its language"
            problems.add(place, "this file is left out, as no page is in its language", hint, warning=True)
        elif code.lower() in found:
            problems.add(place, f"another file also holds the messages for {quoted(code)}", "keep one")
        else:
            found[code.lower()] = _messages_in(read_yaml(folder, path), Language(code), problems)
    return found


def _messages_in(tree: Node | None, language: Language, problems: Problems) -> Translations:
    if not isinstance(tree, Keys):
        if tree:
            problems.add(tree, "lines of our English and your words are expected", "Rulings: Entscheidungen")
        return {}
    known = every_message()
    keys = {
        _loosely(english): key for key, each in known.items() for english in (each.plural, key) if english
    }
    found = {}
    for typed, node in tree.items():
        key = str(typed) if typed in known else keys.get(_loosely(typed))
        if key is None:
            # Only a warning, since a later Rulebinder may word its English otherwise.
            hint = problems.did_you_mean(typed, known) or "`rulebinder messages` lists them all"
            problems.add(typed, f"there is no message {quoted(typed)}", hint, warning=True)
        elif key in found:
            problems.add(typed, f"the message {quoted(key)} is reworded twice", "remove one")
        elif forms := _forms(node, known[key], language, problems):
            found[key] = forms
    return found


def _loosely(english: str) -> str:
    return " ".join(re.sub("[“”]", '"', english).replace("’", "'").split())


def _forms(node: Node, message: Message, language: Language, problems: Problems) -> Forms:
    """Empty if it is left blank, which keeps our wording."""
    if not (isinstance(node, Keys) and message.plural):
        return {"other": _words(node, message, problems)} if node else {}
    needed = language.plural_forms
    forms = {}
    for name, text in node.items():
        if name not in (*needed, "other"):
            hint = f"its forms are {listing(needed, 'and')}"
            problems.add(name, f"{quoted(name)} is not a plural form of {quoted(language.code)}", hint)
        elif text:
            forms[str(name)] = _words(text, message, problems)
    if forms and (lacking := [name for name in needed if name not in forms]):
        examples = listing(needed[lacking[0]], "and")
        problems.add(
            node, f"the form {quoted(lacking[0])} is missing", f"it is for such counts as {examples}"
        )
    return {"other": list(forms.values())[-1], **forms} if forms else {}


def _words(node: Node, message: Message, problems: Problems) -> str:
    text = line_of(node, problems)
    if UNRESOLVED not in text:
        _check_slots(text, message, problems)
    return str(text)


def _check_slots(text: Scalar, message: Message, problems: Problems) -> None:
    ours, theirs = message.slots, set(SLOT.findall(text))
    names = listing((f"{{{name}}}" for name in sorted(ours)), "and")
    hint = (
        f"its slots are {names}, and their names are not translated" if ours else "this message has no slots"
    )
    if unknown := sorted(theirs - ours):
        problems.add(text, f"there is no slot {{{unknown[0]}}} in this message", hint)
    elif re.search("[{}]", SLOT.sub("", text)):
        problems.add(text, "a brace here is not part of a slot", hint)
    elif lost := sorted(ours - theirs - ({"count"} if message.plural else set())):
        problems.add(text, f"this leaves out the slot {{{lost[0]}}}, so readers would not see it", hint)
