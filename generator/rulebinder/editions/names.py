"""What an edition may be called. Its name is also a file's name and a part of web addresses."""

import re
from collections.abc import Iterable

from rulebinder.model import OutputError, is_reserved, slug

MAX_NAME_LENGTH = 60
NAME_PATTERN = r"[A-Za-z0-9]+(?:[._-][A-Za-z0-9]+)*"


class EditionError(OutputError):
    """A name that is no edition's, or cannot be a new one's."""


def check_name(name: str) -> None:
    """Refuse a name that would not be the same file and address on every system."""
    if len(name) > MAX_NAME_LENGTH:
        raise EditionError(f"an edition's name may have at most {MAX_NAME_LENGTH} characters")
    if not re.fullmatch(NAME_PATTERN, name):
        raise EditionError(
            f'"{name}" cannot be an edition\'s name, which goes into a file name and into links',
            f'use letters and digits, joined by - . or _, such as "{slug(name) or "spring-2027"}"',
        )
    if is_reserved(name.lower().partition(".")[0]):
        raise EditionError(f'Windows allows no file named "{name}"', f'try "edition-{name}"')


def find_name(name: str, names: Iterable[str]) -> str | None:
    """The one of `names` that is meant. Letter case does not count, as on most people's disks."""
    return next((known for known in names if known.lower() == name.lower()), None)
