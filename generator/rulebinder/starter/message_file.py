"""A compendium's file of messages, with each one laid out to fill in."""

import json
from collections.abc import Iterator

from rulebinder.messages import ENGLISH_ONLY, Language, every_message

_OPENING = """\
# Put your words after a colon, in "quotes". A line left blank keeps Rulebinder's own wording.
# Keep each {slot} as it is, wherever your sentence needs it. Words before a | only say what is meant.
"""


def message_file(code: str) -> str:
    return "\n".join([_OPENING, *_lines(Language(code)), ""])


def _lines(language: Language) -> Iterator[str]:
    for key, message in sorted(every_message().items(), key=lambda pair: pair[0].lower()):
        if message.context == ENGLISH_ONLY and not language.is_english:
            continue
        now = language.translations.get(key, {})
        line = f"{json.dumps(key, ensure_ascii=False)}:"
        if message.plural:
            yield line
            for form, counts in language.plural_forms.items():
                yield f"  {form}:  # for {', '.join(map(str, counts))}: {now.get(form, '')}".rstrip(": ")
        else:
            yield f"{line}  # {now['other']}" if now else line
