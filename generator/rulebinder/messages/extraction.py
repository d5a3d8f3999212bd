"""Find the messages in source files. Python, Jinja, JavaScript and Typst all spell a call alike."""

import re
from ast import literal_eval
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from rulebinder._shipped import SHIPPED
from rulebinder.messages.language import message_key

ENGLISH_ONLY = "English only"
"""The context of a message that runs an author's words into a sentence, and so has no translation."""
SLOT = re.compile(r"\{(\w+)\}")
SUFFIXES = (".py", ".html", ".js", ".typ")

_STRINGS = r"""(?:(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')\s*)+"""
# A call in backquotes is an example in a comment.
_CALL = re.compile(rf"(?<![\w`])(_|N_|[np]?gettext)\(\s*({_STRINGS})(?:,\s*({_STRINGS}))?")


@dataclass(frozen=True, slots=True)
class Message:
    english: str
    plural: str | None = None
    context: str | None = None

    @property
    def slots(self) -> set[str]:
        """A plural always has a `{count}` to give."""
        return set(SLOT.findall(f"{self.english} {self.plural} {{count}}" if self.plural else self.english))


def every_message() -> Mapping[str, Message]:
    return messages_in(Path(__file__).parents[1], SHIPPED / "site_overrides")


@cache
def messages_in(*folders: Path) -> Mapping[str, Message]:
    """By key, in the order of the files."""
    found: dict[str, Message] = {}
    for path in (path for folder in folders for path in sorted(folder.rglob("*"))):
        if path.suffix in SUFFIXES and not path.name.startswith("."):
            for call in _CALL.findall(path.read_text("utf-8")):
                message = _message(*call)
                found[message_key(message.context, message.english)] = message
    return found


def _message(function: str, *strings: str) -> Message:
    first, second = (literal_eval(f"({each})") if each else "" for each in strings)
    if function == "pgettext":
        return Message(second, context=first)
    context, _bar, english = first.rpartition("|")
    return Message(english, second if function == "ngettext" else None, context or None)
