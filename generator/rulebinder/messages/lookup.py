"""Find a message in the current language, and fill its slots."""

from pathlib import Path
from typing import TypeVar

from markupsafe import Markup, escape

from rulebinder.messages.extraction import SLOT, messages_in
from rulebinder.messages.language import Translations, current_language, message_key

T = TypeVar("T")


def _(message: str, /, **slots: object) -> str:
    """Plain text, unless a slot holds `Markup`: then it is `Markup` too, with all the rest escaped."""
    forms = current_language().translations.get(message)
    return _filled(forms["other"] if forms else message.rpartition("|")[2], slots)


def pgettext(context: str, message: str, /, **slots: object) -> str:
    """For English that has two meanings, such as "Open". `context` says which."""
    return _(message_key(context, message), **slots)


def ngettext(one: str, many: str, count: int, /, **slots: object) -> str:
    """The form that `count` calls for. It also fills the slot `{count}`."""
    language = current_language()
    if forms := language.translations.get(one):
        text = forms.get(language.locale.plural_form(count), forms["other"])
    else:
        text = one if count == 1 else many
    return _filled(text, {"count": language.number(count), **slots})


def slotted(text: str, /, **slots: T) -> list[str | T]:
    """A message in pieces, for slots that hold more than text: a link, say. Give it what `_` gave."""
    pieces = enumerate(SLOT.split(text))
    return [slots.get(piece, f"{{{piece}}}") if index % 2 else piece for index, piece in pieces if piece]


def translations_for(folder: Path) -> Translations:
    """Those that the scripts or Typst templates in a folder ask for."""
    known = current_language().translations
    return {key: known[key] for key in messages_in(folder) if key in known} if known else {}


def _filled(text: str, slots: dict[str, object]) -> str:
    if not slots:
        return text
    pieces = slotted(text, **slots)
    if any(isinstance(piece, Markup) for piece in pieces):
        return Markup().join(map(escape, pieces))
    return "".join(map(str, pieces))
