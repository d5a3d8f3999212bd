"""What a page says of itself, in YAML or TOML above its text."""

import re
import tomllib
from collections.abc import Iterator
from contextlib import suppress

import yaml

from rulebinder.importer.document import Document
from rulebinder.importer.document.blocks import Para
from rulebinder.importer.document.spans import Span, legible
from rulebinder.model import grouped

FRONT_MATTER = re.compile(
    r"\s*(?:---[ \t]*\n(?P<yaml>(?:\s*(?:#.*\n)*+\w[\w .-]*:(?s:.*?))??)\n?^(?:---|\.\.\.)"
    r"|\+\+\+[ \t]*\n(?P<toml>(?s:.*?))\n\+\+\+"
    r"|```metadata\n(?P<brew>(?s:.*?))\n```)[ \t]*(?:\n|$)",
    re.MULTILINE,
)
_LONGEST = 50_000

# Each generator's keys, by what they mean. Of several that mean the same, the first here wins.
_KEYS = {
    "title": "title name",
    "credit": "credit author authors",
    "summary": "summary description subtitle",
    "aliases": "aliases alias",
    "tags": "tags tag",
    "position": "weight sidebar_position nav_order order sidebar.order",
    "parent": "parent",
    "addresses": "permalink slug url id redirect_from",
    "draft": "draft private",
    "published": "publish published dg-publish",
}

Fields = dict[str, list[str]]


def without_front_matter(text: str, document: Document) -> str:
    """Blank lines stand in for it, so that the others keep their numbers."""
    match = FRONT_MATTER.match(text[:_LONGEST])
    if not match or not match.lastgroup:
        return text
    written = match[match.lastgroup]
    fields = _toml_fields(written) if match.lastgroup == "toml" else _yaml_fields(written)
    found = {meaning: _take(fields, keys.split()) for meaning, keys in _KEYS.items()}

    document.title, document.summary = (", ".join(found[key]) for key in ("title", "summary"))
    if document.summary and not document.is_page:
        document.blocks.append(Para(1, (Span(document.summary),)))
        document.summary = ""
    document.credit, document.parent = (", ".join(found[key]) for key in ("credit", "parent"))
    # To Hugo, an alias is an old address.
    document.addresses = found["addresses"] + [name for name in found["aliases"] if name.startswith("/")]
    document.aliases = [name for name in found["aliases"] if not name.startswith("/")]
    document.tags = [tag.strip() for tags in found["tags"] for tag in re.split(r",|(?:^| )#", tags) if tag]
    with suppress(ValueError, IndexError):
        document.position = float(found["position"][0])
    if _says(found["draft"], "true", "yes") or _says(found["published"], "false", "no"):
        document.is_published = False
    elif _says(found["published"], "true", "yes"):
        document.is_published = True

    first_line = text.count("\n", 0, match.start(match.lastgroup)) + 1
    left = [f"{key}: {', '.join(values)}" for key, values in fields.items() if values]
    if not any(found.values()) and not fields:
        left = [written]
    key = re.search(rf"(?im)^{re.escape(left[0].partition(':')[0])}\b", written) if left else None
    line = first_line + (written.count("\n", 0, key.start()) if key else 0)
    document.set_aside(line, "front matter", ["; ".join(left)])
    return "\n" * match[0].count("\n") + text[match.end() :]


def _says(values: list[str], *words: str) -> bool:
    return any(value.lower() in words for value in values)


def _take(fields: Fields, keys: list[str]) -> list[str]:
    return next((fields.pop(key) for key in keys if fields.get(key)), [])


def yaml_data(written: str) -> object:
    """None if it is not sound. Nor are aliases, since a few lines of them can unfold into millions."""
    with suppress(yaml.YAMLError, RecursionError):
        if "*" not in written or not any(isinstance(e, yaml.AliasEvent) for e in yaml.parse(written)):
            return yaml.load(written, yaml.BaseLoader)
    return None


def _yaml_fields(written: str) -> Fields:
    if isinstance(data := yaml_data(written), dict):
        return grouped(_leaves(data))
    # Notebooks forgive `title: Save: 4+`, and a draft must not be published for such a slip.
    lines = (line.partition(":") for line in written.split("\n"))
    pairs = [{key.strip(): rest.strip() if colon else ":"} for key, colon, rest in lines if key]
    return grouped(_leaves(pairs))


def _toml_fields(written: str) -> Fields:
    try:
        return grouped(_leaves(tomllib.loads(written)))
    except (tomllib.TOMLDecodeError, RecursionError):
        return _yaml_fields(re.sub(r'(?m)^([\w.-]+) *= *"?(.*?)"?$', r"\1: \2", written))


def _leaves(data: object, key: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(data, dict):
        for name, value in data.items():
            yield from _leaves(value, f"{key}.{name}".lstrip(".").lower())
    elif isinstance(data, list):
        for value in data:
            yield from _leaves(value, key)
    elif data is not None and (text := " ".join(legible(str(data)).split())):
        yield key, text
