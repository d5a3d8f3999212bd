"""Which language is being written."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from rulebinder.messages.language import ENGLISH, Language

_CURRENT = ContextVar("language", default=ENGLISH)


def current_language() -> Language:
    return _CURRENT.get()


@contextmanager
def in_language(language: Language) -> Iterator[None]:
    token = _CURRENT.set(language)
    try:
        yield
    finally:
        _CURRENT.reset(token)
