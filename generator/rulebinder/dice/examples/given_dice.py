"""The dice of a worked example, handed out in order."""

from collections import deque
from collections.abc import Mapping, Sequence

from rulebinder.dice.errors import DiceError
from rulebinder.hints import did_you_mean, listing, quoted
from rulebinder.spelling import spell


class Rolls:
    """One list for the whole example, or one for each step. A line of a round has one for all rounds."""

    def __init__(self, rolls: Sequence[int] | Mapping[str, Sequence[int]], steps: Sequence[str]) -> None:
        self._by_step = isinstance(rolls, Mapping)
        lists = rolls if isinstance(rolls, Mapping) else {"": rolls}
        self._left = {name: deque(faces) for name, faces in lists.items()}
        for name in self._left:
            if self._by_step and name not in steps:
                hint = did_you_mean(name, steps) or f"the steps are {listing(dict.fromkeys(steps), 'and')}"
                raise _error(f"there are rolls for {quoted(name)}, which is not a step", hint)

    def take(self, step: str, die: str, faces: Sequence[int]) -> int:
        left = self._left.get(step if self._by_step else "")
        if not left:
            raise _error(f"the rolls run out: {step} needs another {die}", "list every die, in order of use")
        face = left.popleft()
        if face not in faces:
            hint = f"it shows {faces[0]} to {faces[-1]}"
            if die == "D6" and face in range(11, 67):
                hint += "; give a D66 as two dice"
            raise _error(f"{step} rolls a {die}, which cannot show {spell(face)}", hint)
        return face

    def check_all_used(self) -> None:
        for name, left in self._left.items():
            if left:
                whose = f" for {name}" if self._by_step else ""
                raise _error(
                    f"rolls are left over{whose}: {listing(left, 'and')}",
                    'a branch not taken uses no dice, and "and" and "or" stop once they are settled',
                )


def _error(cause: str, hint: str | None = None) -> DiceError:
    return DiceError(cause, hint, ("rolls",))
