"""What became of each id, through any number of renames, moves, merges and withdrawals."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from rulebinder.editions.records import Register
from rulebinder.model import Ref


@dataclass(frozen=True, slots=True)
class Gone:
    """An entry with no successor. `ref` was its id in the last register that held it, at index `held`."""

    ref: Ref
    held: int | None
    """None for an id that was withdrawn without ever being in an edition."""
    reason: str | None
    """None if its author has not withdrawn it."""


Fate = Ref | Gone


class Lineage:
    """Registers, oldest first. A fate is an entry of the last of them, or `Gone`."""

    def __init__(self, registers: Sequence[Register]) -> None:
        self._registers = registers
        self.fates: dict[int, Mapping[Ref, Fate]] = {}
        """What became of each entry, by the index of its register."""
        for index in reversed(range(len(registers))):
            self.fates[index] = {
                ref: self._trace(Gone(ref, index, None), parent, index)
                for ref, parent in registers[index].parents.items()
            }

    @cached_property
    def addresses(self) -> Mapping[Ref, Fate]:
        """Where each id leads that was ever held or declared. The latest word on an id stands."""
        found: dict[Ref, Fate] = {}
        for index, register in enumerate(self._registers):
            declared = dict(self._declared(index))
            aliases = dict(_under_former_names(register, {**declared, **self.fates[index]}))
            found = aliases | declared | found
            found |= {old: self.fates[index][new] for old, new in register.successors.items()}
            found |= self.fates[index]
        return found

    def _declared(self, index: int) -> Iterator[tuple[Ref, Fate]]:
        register = self._registers[index]
        for ref, reason in register.withdrawn.items():
            yield ref, self._trace(Gone(ref, None, reason), None, index)
        for old, new in register.successors.items():
            yield old, self.fates[index][new]

    def _trace(self, gone: Gone, parent: Ref | None, index: int) -> Fate:
        """An id that one register lacks may be accounted for, or come back, in a later one."""
        if gone.held == len(self._registers) - 1:
            return gone.ref
        ref = gone.ref
        for later in range(index + 1, len(self._registers)):
            register = self._registers[later]
            found = _follow(register, ref, parent)
            if isinstance(found, Ref):
                return self.fates[later][found]
            if found is not None:
                gone = Gone(gone.ref, gone.held, found)
            ref, parent = register.rebooked(ref), parent and register.rebooked(parent)
        return gone


def _follow(register: Register, ref: Ref, parent: Ref | None) -> Ref | str | None:
    """An earlier id's entry in this register, or the reason that it was withdrawn, or None."""
    spellings = (ref, register.rebooked(ref))
    for spelling in spellings:
        if spelling in register.parents:
            return spelling
        if spelling in register.successors:
            return register.successors[spelling]
    rule = _follow(register, parent, None) if parent else None
    if isinstance(rule, Ref) and register.parents.get(Ref(rule.book, ref.id)) == rule:
        return Ref(rule.book, ref.id)
    for spelling in spellings:
        if spelling in register.withdrawn:
            return register.withdrawn[spelling]
    return rule if isinstance(rule, str) else register.withdrawn_books.get(ref.book)


def _under_former_names(register: Register, fates: Mapping[Ref, Fate]) -> Iterator[tuple[Ref, Fate]]:
    """A renamed book answers to its old name for every id, whether or not an edition held it."""
    for old, new in register.renamed_books.items():
        yield from ((Ref(old, ref.id), fate) for ref, fate in fates.items() if ref.book == new)
