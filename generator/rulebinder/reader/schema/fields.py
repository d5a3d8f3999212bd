"""Small values as people type them: dates, colours, addresses, whole numbers and set words."""

import datetime
import re
from contextlib import suppress
from typing import TypeVar
from urllib.parse import quote, urlsplit

import webcolors
from dateutil.parser import parse

from rulebinder.hints import listing, quoted
from rulebinder.reader.nodes import Problems, Scalar
from rulebinder.spelling import YES_OR_NO, plain_spelling, whole_number

_Word = TypeVar("_Word", bound=str)

_UNLIKE_DAYS = (datetime.datetime(2000, 1, 1), datetime.datetime(2000, 3, 20))


def read_count(text: Scalar, key: str, problems: Problems) -> int | None:
    number = whole_number(text)
    if text and (number is None or number < 1):
        problems.add(
            text, f'"{key}" must be a whole number from 1 up, not {quoted(text)}', f'write "{key}: 2"'
        )
        return 1
    return number


def read_word(text: Scalar, key: str, words: tuple[_Word, ...], problems: Problems) -> _Word | None:
    found = next((word for word in words if word == text.lower()), None)
    if text and found is None:
        cause = f'"{key}" must be {listing(words)}, not {quoted(text)}'
        problems.add(text, cause, problems.did_you_mean(text, words) or f'write, say, "{key}: {words[0]}"')
    return found


def read_yes_or_no(text: Scalar, key: str, problems: Problems) -> bool:
    """A blank is a yes."""
    return YES_OR_NO[read_word(text, key, tuple(YES_OR_NO), problems) or "yes"]


def read_date(text: Scalar, problems: Problems) -> datetime.date | None:
    if not text:
        return None
    # Babel reads no month by name. dateutil does, but makes up a missing part, or picks one of two orders.
    words, dates = re.sub(r"(?i)^(tue|thu)\w*", "", plain_spelling(text)), set[datetime.date]()
    for day_first in {False, not words[:4].isdigit()} if re.search(r"\d{4}", words) else ():
        with suppress(ValueError, OverflowError):
            (day,) = {parse(words, default=each, dayfirst=day_first).date() for each in _UNLIKE_DAYS}
            dates.add(day)
    if len(dates) == 1:
        return dates.pop()
    if dates:
        hint = f"write {' or '.join(map(str, sorted(dates)))}"
        problems.add(text, f"the date {quoted(text)} could be either of two days", hint)
    else:
        problems.add(text, f"{quoted(text)} is not a date", "write the year, month and day, as in 2026-12-01")
    return None


def read_colour(text: Scalar, problems: Problems) -> str | None:
    if not text:
        return None
    with suppress(ValueError):
        return str(webcolors.name_to_hex(text.replace(" ", "")))
    with suppress(ValueError):
        return str(webcolors.normalize_hex("#" + text.removeprefix("#")))
    hint = (
        problems.did_you_mean(text, webcolors.names())
        or 'use a name such as navy, or hex in quotes: "#1f3a5f"'
    )
    problems.add(text, f"{quoted(text)} is not a colour", hint)
    return None


def language_code(text: str) -> str | None:
    """In its usual form, such as `pt-BR`, if it is one."""
    found = re.fullmatch(r"([A-Za-z]{2,3})((?:[-_][A-Za-z0-9]{2,8}){0,3})", text)
    if not found:
        return None
    cased = (part.upper() if len(part) == 2 else part.title() for part in re.split("[-_]", found[2])[1:])
    return "-".join([found[1].lower(), *cased])


def read_language(text: Scalar, problems: Problems) -> str | None:
    code = language_code(text)
    if text and code is None:
        problems.add(text, f"{quoted(text)} is not a language code", "use one such as en, de or pt-BR")
    return code


def web_address(text: str, *, email: bool = False) -> str | None:
    """The address, made safe for any page; None unless it is http, https or, with `email`, mailto."""
    try:
        parts = urlsplit(text)
        host = parts.netloc.encode("idna").decode()
        _ = parts.port
    except ValueError:
        return None
    if parts.scheme in ("http", "https") and re.fullmatch(r"[\w.-]+(:\d+)?|\[[\w:]+\](:\d+)?", host):
        return quote(parts._replace(netloc=host).geturl(), safe="%/:?#[]@!$&*+,;=~")
    return quote(text, safe="%:?@&+,=") if email and parts.scheme == "mailto" else None


def site_address(text: str) -> str | None:
    """A site's root address, ending in a slash, or None if the text cannot be one."""
    address = web_address(text)
    return address.rstrip("/") + "/" if address and not re.search("[?#]", address) else None
