"""Work that is kept from one reading to the next, and no longer."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

_Value = TypeVar("_Value")


class Memo(Generic[_Value]):
    """Values by the content that they were made from. What a reading did not ask for is forgotten."""

    def __init__(self) -> None:
        self._previous: dict[Hashable, _Value] = {}
        self._current: dict[Hashable, _Value] = {}

    def get(
        self, key: Hashable, make: Callable[[], _Value], holds: Callable[[_Value], bool] | None = None
    ) -> _Value:
        """The kept value if there is one and it still `holds`; else a new one."""
        value = self._current.get(key) or self._previous.get(key)
        if value is None or (holds and not holds(value)):
            value = make()
        self._current[key] = value
        return value

    def start_reading(self) -> None:
        self._previous, self._current = self._current, {}
