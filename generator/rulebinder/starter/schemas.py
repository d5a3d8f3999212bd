"""The JSON Schemas in a compendium's folder, and the comments that lead an editor to them."""

import json
from pathlib import PurePosixPath
from typing import Literal

from rulebinder.reader import json_schema

FileKind = Literal["compendium", "book", "chapter"]

SCHEMAS = "schemas"
_KINDS: tuple[FileKind, ...] = ("compendium", "book", "chapter")


def schema_files() -> dict[str, bytes]:
    """Each schema, by its path from the compendium's folder."""
    return {_path(kind): f"{json.dumps(json_schema(kind), indent=2)}\n".encode() for kind in _KINDS}


def with_schema_comments(files: dict[str, bytes]) -> dict[str, bytes]:
    """The same files, by their paths from the compendium's folder, with each YAML file naming its schema."""
    return {name: _comment(PurePosixPath(name)) + data for name, data in files.items()}


def _comment(file: PurePosixPath) -> bytes:
    if file.suffix != ".yml":
        return b""
    kind: FileKind = next((kind for kind in _KINDS if kind == file.stem), "chapter")
    return f"# yaml-language-server: $schema={'../' * (len(file.parts) - 1)}{_path(kind)}\n".encode()


def _path(kind: FileKind) -> str:
    return f"{SCHEMAS}/{kind}.schema.json"
