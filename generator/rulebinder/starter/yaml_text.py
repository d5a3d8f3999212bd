"""YAML laid out as a person would type it."""

import re
from collections.abc import Iterable, Mapping, Sequence
from textwrap import indent, wrap

import yaml

from rulebinder.reader import original_mark

_WIDTH = 96
_PLAIN = re.compile(r"[^\W\d_][\w -]{0,70}\w")
_NO_STRING = re.compile(r"(?i)yes|no|true|false|on|off|null")
_STRING = "tag:yaml.org,2002:str"


class Passage(str):
    """Text to be written after `|`, where no character needs quoting."""


class Original(str):
    """Text for a translator to overwrite, with the comment by which the reader knows if that is done."""


class OneLine(list[str]):
    """A list to be written in brackets."""


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: object) -> bool:
        return True

    def write_double_quoted(self, text: str, split: bool = True) -> None:
        """On one line, since PyYAML would fold it with backslashes."""
        super().write_double_quoted(text, False)

    def choose_scalar_style(self) -> str:
        """Double quotes are the ones that people know. Text that holds quotes is clearer with none."""
        style: str = super().choose_scalar_style()
        text = getattr(self.event, "value", "")
        if style == "'" and len(text) > _WIDTH // 3 and not self.flow_level and not self.simple_key_context:
            return ">"
        return '"' if style == "'" and not re.search(r'["\\]', text) else style

    def determine_block_hints(self, text: str) -> str:
        hints: str = super().determine_block_hints(text)
        return f"{hints}  {original_mark(text)}" if isinstance(text, Original) else hints

    def process_scalar(self) -> None:
        super().process_scalar()
        if isinstance(text := getattr(self.event, "value", ""), Original) and not self.indention:
            self.write_indicator(f" {original_mark(text)}", True)


def _text(dumper: _Dumper, text: str) -> yaml.Node:
    if "\n" in text:
        return dumper.represent_scalar(_STRING, f"{text}\n", style="|")
    is_number = re.fullmatch(r"[-+]?(0|[1-9][0-9]{0,8})", text)
    return dumper.represent_scalar("tag:yaml.org,2002:int" if is_number else _STRING, text)


def _original(dumper: _Dumper, text: Original) -> yaml.Node:
    style = "|" if "\n" in text else ">" if len(text) > _WIDTH - 26 else None
    return dumper.represent_scalar(_STRING, text, style)


_Dumper.add_representer(Original, _original)
_Dumper.add_multi_representer(str, _text)
_Dumper.add_representer(str, _text)
_Dumper.add_representer(
    OneLine, lambda dumper, items: dumper.represent_sequence("tag:yaml.org,2002:seq", items, True)
)


def yaml_text(keys: Mapping[str, object]) -> str:
    return yaml.dump(keys, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=_WIDTH)


def chapter_text(opening: Mapping[str, object], lists: Mapping[str, Sequence[Mapping[str, object]]]) -> str:
    """With a blank line between its rules, and between its rulings."""
    entries = (f"{key}:\n" + "\n".join(map(_item, items)) for key, items in lists.items() if items)
    return yaml_text(opening) + "\n".join(entries)


def _item(keys: Mapping[str, object]) -> str:
    return "  - " + indent("".join(_key(key, value) for key, value in keys.items()), "    ").lstrip()


def _key(key: str, value: object) -> str:
    """Passages and plain names are most of a book and need no quoting, so they bypass the slow PyYAML."""
    if isinstance(value, Passage):
        return f"{key}: |\n{indent(value, '  ')}\n"
    if type(value) is str and _PLAIN.fullmatch(value) and not _NO_STRING.fullmatch(value):
        return f"{key}: {value}\n"
    if key in ("clauses", "rulings") and isinstance(value, list):
        return f"{key}:\n{''.join(map(_item, value))}"
    return yaml_text({key: value})


def comment_text(paragraphs: Iterable[str]) -> str:
    lines = (
        line
        for text in paragraphs
        for line in wrap(text, _WIDTH, break_long_words=False, break_on_hyphens=False)
    )
    return "".join(f"# {line}\n" for line in lines)
