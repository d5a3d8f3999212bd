"""An input of a mechanic, and how a value is matched to one of its options."""

from dataclasses import dataclass
from functools import cached_property

from rulebinder.dice.distribution import Outcome
from rulebinder.dice.errors import DiceError
from rulebinder.dice.language.headings import Heading, indexed
from rulebinder.hints import did_you_mean, listing, quoted
from rulebinder.spelling import fold, spell, synonyms, whole_number


@dataclass(frozen=True)
class Input:
    """Something that a player sets. Choices that are all whole numbers become a number input."""

    name: str
    options: range | tuple[int, ...] | tuple[str, ...]
    default: int | str | None = None
    rows: tuple[Heading, ...] = ()
    """The heading of each option, if they are a table's rows."""

    def __post_init__(self) -> None:
        numbers = [whole_number(choice) for choice in self.choices]
        if numbers and None not in numbers:
            object.__setattr__(self, "options", tuple(numbers))

    @property
    def choices(self) -> tuple[str, ...]:
        """The options if they are words, and nothing for a number input."""
        if isinstance(self.options, range):
            return ()
        return tuple(option for option in self.options if isinstance(option, str))

    def read(self, text: str) -> int | str:
        """The option that somebody means by this text, or an error that lists the options."""
        number = whole_number(text)
        if number is not None and number in self.options:
            return number
        if len(rows := indexed(self.rows).named(text)) == 1:
            return self.options[self.rows.index(rows[0])]
        if rows:
            cause = f"{len(rows)} options of {self.name} are called {quoted(text)}"
            raise DiceError(cause, f"write {listing(each.id for each in rows)}", ("given", self.name))
        word = fold(text)
        for spelling in (word, *synonyms(word)):
            if spelling in self._by_spelling:
                return self._by_spelling[spelling]
        cause = f"{self.name} must be {self._describe()}, not {quoted(text) if number is None else number}"
        raise DiceError(cause, did_you_mean(text, self._names), ("given", self.name))

    def admit(self, value: Outcome) -> int | str:
        """The option that a value stands for. Yes and no may come as a test, and a number as text."""
        is_option = (
            value in self.options
            if type(value) is int
            else self._by_spelling.get(fold(spell(value))) == value
        )
        return value if is_option else self.read(spell(value))

    @property
    def _names(self) -> tuple[str, ...]:
        """An id that has lost a sign or a letter would tell nobody which row it is."""
        return tuple(each.id if each.naming == "plain" else each.text for each in self.rows) or self.choices

    @cached_property
    def _by_spelling(self) -> dict[str, str]:
        return {fold(choice): choice for choice in self.choices}

    def _describe(self) -> str:
        if isinstance(self.options, range) and self.options:
            return f"from {self.options[0]} to {self.options[-1]}"
        return listing(self._names or self.options)
