"""Find the messages in source files. Python, Jinja, JavaScript and Typst all spell a call alike."""

import re
from ast import literal_eval
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from rulebinder.messages.language import message_key

SUFFIXES = (".py", ".html", ".js", ".typ")

_STRINGS = r"""(?:(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')\s*)+"""
# A call in backquotes is an example in a comment.
_CALL = re.compile(rf"(?<![\w`])(_|N_|[np]?gettext)\(\s*({_STRINGS})(?:,\s*({_STRINGS}))?")


@dataclass(frozen=True, slots=True)
class Message:
    english: str
    plural: str | None = None
    context: str | None = None
    files: list[Path] = field(default_factory=list, compare=False)


@cache
def messages_in(*folders: Path) -> Mapping[str, Message]:
    """By key, in the order of the files."""
    found: dict[str, Message] = {}
    for path in (path for folder in folders for path in sorted(folder.rglob("*"))):
        if path.suffix in SUFFIXES and not path.name.startswith("."):
            for call in _CALL.findall(path.read_text("utf-8")):
                message = _message(*call)
                found.setdefault(message_key(message.context, message.english), message).files.append(path)
    return found


def _message(function: str, *strings: str) -> Message:
    first, second = (literal_eval(f"({each})") if each else "" for each in strings)
    if function == "pgettext":
        return Message(second, context=first)
    return Message(first, plural=second if function == "ngettext" else None)
