"""The dice of a worked example, handed out in order."""

from collections import Counter, deque
from collections.abc import Mapping, Sequence

from rulebinder.dice.errors import DiceError
from rulebinder.hints import did_you_mean, listing, quoted
from rulebinder.spelling import fold, spell

Face = int | str
GivenRolls = Sequence[Face] | Mapping[str, Sequence[Face]]


class Rolls:
    """One list for the whole example, or one for each step. A line of a round has one for all rounds."""

    def __init__(self, rolls: GivenRolls, steps: Sequence[str]) -> None:
        self._by_step = isinstance(rolls, Mapping)
        lists = rolls if isinstance(rolls, Mapping) else {"": rolls}
        self._left = {name: deque(faces) for name, faces in lists.items()}
        for name in self._left:
            if self._by_step and name not in steps:
                hint = did_you_mean(name, steps) or f"the steps are {listing(dict.fromkeys(steps), 'and')}"
                raise _error(f"there are rolls for {quoted(name)}, which is not a step", hint)

    def take(self, step: str, die: str, faces: Sequence[Face]) -> Face:
        given = self._next(step, f"another {die}")
        face = _among(given, faces)
        if face is None:
            plain = isinstance(faces, range) or die.startswith("D(")
            hint = f"it shows {faces[0]} to {faces[-1]}" if plain else f"it shows {listing(faces)}"
            if die == "D6" and given in range(11, 67):
                hint += "; give a D66 as two dice"
            raise _error(f"{step} rolls a {die}, which cannot show {_spelt(given)}", hint)
        return face

    def draw(self, step: str, deck: Counter[Face]) -> Face:
        """Takes the card out of the deck."""
        given = self._next(step, "another draw")
        card = _among(given, list(+deck))
        if card is None:
            hint = f"what is left is {listing(+deck, 'and') or 'nothing'}"
            raise _error(f"{step} draws {_spelt(given)}, which is not in the deck by then", hint)
        deck[card] -= 1
        return card

    def _next(self, step: str, needed: str) -> Face:
        left = self._left.get(step if self._by_step else "")
        if not left:
            raise _error(f"the rolls run out: {step} needs {needed}", "list every die, in order of use")
        return left.popleft()

    def check_all_used(self) -> None:
        for name, left in self._left.items():
            if left:
                whose = f" for {name}" if self._by_step else ""
                raise _error(
                    f"rolls are left over{whose}: {listing(left, 'and')}",
                    'a branch not taken uses no dice, and "and" and "or" stop once they are settled',
                )


def _among(given: Face, faces: Sequence[Face]) -> Face | None:
    if faces and isinstance(faces[0], str):
        return next((face for face in faces if fold(str(face)) == fold(spell(given))), None)
    return given if isinstance(given, int) and given in faces else None


def _spelt(face: Face) -> str:
    return quoted(face) if isinstance(face, str) else spell(face)


def _error(cause: str, hint: str | None = None) -> DiceError:
    return DiceError(cause, hint, ("rolls",))
