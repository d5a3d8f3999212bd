"""An input of a mechanic, and how a value is matched to one of its options."""

from dataclasses import dataclass
from functools import cached_property

from rulebinder.dice.distribution import Outcome
from rulebinder.dice.errors import DiceError
from rulebinder.hints import did_you_mean, listing, quoted
from rulebinder.spelling import fold, spell, synonyms, whole_number


@dataclass(frozen=True)
class Input:
    """Something that a player sets. Choices that are all whole numbers become a number input."""

    name: str
    options: range | tuple[int, ...] | tuple[str, ...]
    default: int | str | None = None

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
        word = fold(text)
        for spelling in (word, *synonyms(word)):
            if spelling in self._by_spelling:
                return self._by_spelling[spelling]
        cause = f"{self.name} must be {self._describe()}, not {quoted(text) if number is None else number}"
        raise DiceError(cause, did_you_mean(text, self.choices), ("given", self.name))

    def admit(self, value: Outcome) -> int | str:
        """The option that a value stands for. Yes and no may come as a test, and a number as text."""
        return value if type(value) is int and value in self.options else self.read(spell(value))

    @cached_property
    def _by_spelling(self) -> dict[str, str]:
        return {fold(choice): choice for choice in self.choices}

    def _describe(self) -> str:
        if isinstance(self.options, range) and self.options:
            return f"from {self.options[0]} to {self.options[-1]}"
        return listing(self.options)
