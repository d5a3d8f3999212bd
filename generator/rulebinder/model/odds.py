"""A mechanic as an entry: what its inputs are called, which to show, and its worked examples."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from rulebinder.dice import Mechanic, Replay
from rulebinder.model.entry import Entry
from rulebinder.model.ids import Ref
from rulebinder.model.problems import Place
from rulebinder.model.text import Link, Text

Option = int | str


@dataclass(frozen=True, slots=True, kw_only=True)
class OddsInput:
    """A mechanic's input as a reader meets it."""

    name: str
    label: str
    options: range | tuple[int, ...] | tuple[str, ...]
    start: Option
    """Where it stands unless it is on an axis or set: its default, or else its first option."""
    option_labels: Mapping[Option, str] = field(default_factory=dict)
    ruling: Ref | None = None
    """The ruling whose readings are its options, if they are."""
    modifiers: tuple[Ref, ...] = ()
    """The tables whose ticked rows add up to it, by their first column of numbers."""
    table: Ref | None = None
    """The table whose rows are its options, if they are."""
    linked_from: str | None = None
    """The name of an earlier input, whose option decides which of this one's are `offered`."""
    offered: Mapping[Option, tuple[Option, ...]] = field(default_factory=dict)
    """At least one for each option of that input. `start` is among those for its start."""

    def label_of(self, option: Option) -> str:
        return self.option_labels.get(option, str(option))


@dataclass(frozen=True, slots=True, kw_only=True)
class Example:
    """A worked example, which came out as its author said it would."""

    title: str | None
    text: Text
    given: Mapping[str, Option]
    replay: Replay


@dataclass(frozen=True, slots=True, kw_only=True)
class Odds(Entry):
    kind = "odds"

    mechanic: Mechanic = field(compare=False)
    base_game: Mechanic | None = field(default=None, compare=False)
    """The same inputs and steps with the base game's result, to show before and after."""
    fingerprint: str
    """Stands for both mechanics when entries are compared."""
    inputs: tuple[OddsInput, ...] = ()
    show: tuple[str, ...] = ()
    """The inputs on a static table's axes, rows first."""
    outcome: str | None = None
    """What a yes means ("the door opens"), or what a number counts ("turns of chopping")."""
    labels: Mapping[str, str] = field(default_factory=dict)
    """What to call each step in a worked example."""
    assumes: tuple[Link, ...] = ()
    """The readings that it always takes through the mechanics that it uses, each linked to its ruling."""
    examples: tuple[Example, ...] = ()
    places: Mapping[str, Place] = field(default_factory=dict, compare=False)
    """Where each of its expressions was written, by its source."""
    result_labels: Mapping[str, str] = field(default_factory=dict)
    """In a translation, the word that its mechanics give for each of the original's."""

    def with_results_called(self, words: Mapping[str, str]) -> "Odds":
        ours, base_game = self.mechanic.renamed(words), self.base_game and self.base_game.renamed(words)
        fingerprint = ours.fingerprint + (base_game.fingerprint if base_game else "")
        return replace(self, mechanic=ours, base_game=base_game, fingerprint=fingerprint, result_labels=words)
