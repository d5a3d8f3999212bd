"""A language: its messages, what Unicode's locale data knows of it, and which one is being written."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache, cached_property
from gettext import c2py
from pathlib import Path

from babel import Locale, UnknownLocaleError

CATALOGUES = Path(__file__).parent / "catalogues"

Forms = Mapping[str, str]
"""A message by plural form: `one`, `few`, `many` and so on. There is always an `other`."""
Translations = Mapping[str, Forms]
"""By each message's key: its English, after `context|` if it has a context."""


def N_(message: str) -> str:
    """Mark a constant as a message, for `_` to translate where it is used. It may be `context|English`."""
    return message


@dataclass(frozen=True)
class Language:
    code: str
    """Such as `de` or `pt-BR`."""
    reworded: Translations = field(default_factory=dict, hash=False)
    """A compendium's own messages, which come before ours."""

    @classmethod
    def with_messages(cls, code: str, messages: Mapping[str, Translations]) -> "Language":
        """`messages` are a compendium's, by code in lower case. Those for `pt` also serve `pt-BR`."""
        return cls(code, {**messages.get(cls(code).base, {}), **messages.get(code.lower(), {})})

    @cached_property
    def base(self) -> str:
        """The code without its region or script."""
        return self.code.lower().partition("-")[0]

    @property
    def name(self) -> str:
        """Its own for itself, such as `Deutsch`; or its code, if Unicode does not know it."""
        name = self.locale.language_name if self.code == self.base else self.locale.display_name
        return name[0].upper() + name[1:] if name and self.locale.language == self.base else self.code

    @property
    def is_english(self) -> bool:
        return self.base == "en"

    @property
    def is_model_labelled(self) -> bool:
        """Whether any of its messages come from our catalogues, which a model wrote."""
        return len(self.translations) > len(self.reworded)

    @property
    def direction(self) -> str:
        return self.locale.text_direction

    @cached_property
    def translations(self) -> Translations:
        return {**_shipped(self.base), **self.reworded}

    @cached_property
    def locale(self) -> Locale:
        """Plain `en` is written the British way, as is a language that Unicode has no data for."""
        for code in () if self.code.lower() == "en" else (self.code, self.base):
            with suppress(ValueError, UnknownLocaleError):
                return Locale.parse(code, sep="-")
        return Locale("en", "GB")

    @cached_property
    def plural_forms(self) -> Mapping[str, list[int]]:
        """The forms that whole numbers call for, each with its first few."""
        forms: dict[str, list[int]] = {}
        for count in (*range(1, 120), 0):
            forms.setdefault(self.locale.plural_form(count), []).append(count)
        return {name: counts[:3] for name, counts in forms.items()}

    @cached_property
    def die_letter(self) -> str:
        """`W` where two dice are `2W6`."""
        forms = self.translations.get(N_("the letter for a die, as in 2D6|D"), {"other": "D"})
        return next(filter(str.isalpha, forms["other"].upper()), "D")

    def number(self, number: int | str) -> str:
        """An integer has its thousands set apart. Digits in a string only change their decimal mark."""
        if isinstance(number, str):
            return number.replace(".", self._symbols["decimal"])
        return f"{number:,}".replace(",", self._symbols["group"])

    @cached_property
    def _symbols(self) -> Mapping[str, str]:
        return dict(self.locale.number_symbols["latn"])


ENGLISH = Language("en")
_CURRENT = ContextVar("language", default=ENGLISH)
current_language = _CURRENT.get


@contextmanager
def in_language(language: Language) -> Iterator[None]:
    token = _CURRENT.set(language)
    try:
        yield
    finally:
        _CURRENT.reset(token)


def message_key(context: str | None, english: str) -> str:
    return f"{context}|{english}" if context else english


@cache
def _shipped(code: str) -> Translations:
    path = CATALOGUES / f"{code}.po"
    if not path.is_file():
        return {}
    from babel.messages.pofile import read_po  # Only here, so that English does not pay for it.

    with path.open("rb") as file:
        catalogue = read_po(file)
    # gettext numbers a language's forms. Unicode names them, and so do browsers.
    place_of, name_of = c2py(catalogue.plural_expr), Locale(code).plural_form
    places = {"other": -1} | {name_of(count): place_of(count) for count in range(30)}
    found = {}
    for message in catalogue:
        english, texts = message.id, message.string
        if not (english and texts and all(texts)) or message.fuzzy:
            continue
        if isinstance(english, str):
            found[message_key(message.context, english)] = {"other": str(texts)}
        else:
            found[english[0]] = {name: texts[place] for name, place in places.items()}
    return found
