"""The files in a compendium's `editions` folder: one for each edition, written once."""

import hashlib
import json
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

from rulebinder.decoding import Undecodable, decode
from rulebinder.editions import format_1
from rulebinder.editions.records import Edition
from rulebinder.model import ContentError, Place, Problem

FOLDER = "editions"
MAX_BYTES = 128 * 2**20

_RESTORE = "an edition's file is not for editing: restore it from a backup or from version control"


def read_editions(content: Path) -> tuple[tuple[Edition, ...], list[Problem]]:
    """The editions, oldest first, and any warnings. Only visible JSON files are read."""
    editions: list[Edition] = []
    problems: list[Problem] = []
    for path in _listing(_folder(content)):
        try:
            edition, warnings = _parse(_text_of(path), path)
        except ContentError as error:
            problems += error.problems
        else:
            editions.append(edition)
            problems += warnings
    editions.sort(key=lambda edition: edition.number)
    problems += _clashes(editions)
    if not all(problem.warning for problem in problems):
        raise ContentError(problems)
    return tuple(editions), problems


def path_of(content: Path, name: str) -> Path:
    return _folder(content) / f"{name}.json"


def write_edition(edition: Edition, path: Path) -> None:
    """Never overwrites, never leaves half a file, and never writes what could not be read back."""
    data = format_1.to_data(edition)
    head = {key: data[key] for key in ("format", "name", "number")}
    text = _lay_out(head | {"checksum": _checksum(data)} | data) + "\n"
    encoded = text.encode()
    _check_size(len(encoded), path)
    _parse(text, path)
    try:
        path.parent.mkdir(exist_ok=True)
        file = path.open("xb")
        try:
            with file:
                file.write(encoded)
        except BaseException:
            path.unlink()
            raise
    except OSError as error:
        raise _refusal(path, f"could not write this file: {error.strerror}") from None


def _folder(content: Path) -> Path:
    """In whatever letter case it has come to have."""
    found = sorted(path for path in content.iterdir() if path.name.lower() == FOLDER)
    folder = found[-1] if found else content / FOLDER
    if folder.is_symlink():
        raise _refusal(folder, "this is a symbolic link", "editions are kept in the compendium's own folder")
    return folder


def _listing(folder: Path) -> list[Path]:
    try:
        paths = sorted(folder.iterdir()) if folder.is_dir() else []
    except OSError as error:
        raise _refusal(folder, f"could not read this folder: {error.strerror}") from None
    return [path for path in paths if path.suffix.lower() == ".json" and not path.name.startswith(".")]


def _text_of(path: Path) -> str:
    if path.is_symlink() or not path.is_file():
        what = "a symbolic link" if path.is_symlink() else "not a file"
        raise _refusal(path, f"this is {what}", "put the edition's own file here")
    try:
        _check_size(path.stat().st_size, path)
        return decode(path.read_bytes())
    except OSError as error:
        raise _refusal(path, f"could not read this file: {error.strerror}") from None
    except Undecodable as error:
        raise _refusal(path, f"this edition is damaged: {error}", _RESTORE, error.line) from None


def _check_size(size: int, path: Path) -> None:
    if size > MAX_BYTES:
        raise _refusal(path, f"an edition may be at most {MAX_BYTES // 2**20} MB")


def _parse(text: str, path: Path) -> tuple[Edition, list[Problem]]:
    data = _json_in(text, path)
    version = data.get("format")
    if isinstance(version, int) and version > 1:
        cause = "this edition was recorded by a newer Rulebinder, in a format that this one cannot read"
        raise _refusal(path, cause, "upgrade Rulebinder", _line_of(["format"], text))
    try:
        edition = format_1.from_data(data, Place(str(path), _line_of(["number"], text)))
    except format_1.ShapeError as error:
        cause = f"this edition is damaged: {_describe(error.path, data)} {error.cause}"
        raise _refusal(path, cause, _RESTORE, _line_of(error.path, text)) from None
    if edition.name.lower() != path.stem.lower():
        hint = (
            f"links are pinned to that name: call the file {edition.name}.json, or remove it if it is a copy"
        )
        raise _refusal(path, f'this file holds the edition "{edition.name}"', hint, _line_of(["name"], text))
    if "checksum" not in data or data["checksum"] == _checksum(data):
        return edition, []
    place = Place(str(path), _line_of(["checksum"], text))
    cause = "this edition has been altered since it was recorded, so pinned citations may misquote it"
    return edition, [Problem(place, cause, "restore it; or, if you meant to, delete this line", warning=True)]


def _json_in(text: str, path: Path) -> dict[str, Any]:
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        cause = "it is not valid JSON here"
        if text.startswith(("<<<<<<<", "=======", ">>>>>>>"), error.pos):
            cause = "it holds a merge conflict"
        raise _refusal(path, f"this edition is damaged: {cause}", _RESTORE, error.lineno) from None
    except (RecursionError, ValueError):
        data = None
    if not isinstance(data, dict) or "format" not in data:
        raise _refusal(path, "this is not an edition", f"move it out of the {FOLDER} folder")
    return data


def _clashes(editions: Sequence[Edition]) -> list[Problem]:
    problems = [
        Problem(
            later.place,
            f"the editions {earlier.name} and {later.name} are both number {later.number}",
            "give the one that came later a higher number",
        )
        for earlier, later in pairwise(editions)
        if earlier.number == later.number
    ]
    names: dict[str, Edition] = {}
    for edition in editions:
        if (first := names.setdefault(edition.name.lower(), edition)) is not edition:
            cause = f"{first.place.file} holds an edition of the same name"
            problems.append(Problem(edition.place, cause, "remove one of them"))
    return problems


def _checksum(data: dict[str, Any]) -> str:
    """Of what the edition says, however it is laid out or numbered."""
    said = {key: value for key, value in data.items() if key not in ("checksum", "number")}
    return hashlib.sha256(json.dumps(said, sort_keys=True, separators=(",", ":")).encode()).hexdigest()


def _lay_out(value: object, indent: str = "") -> str:
    """JSON with a line to each key and list item, so that a row or a case is one line of a diff."""
    inner = indent + " "
    if isinstance(value, dict) and value:
        lines = (f"{inner}{_one_line(key)}: {_lay_out(item, inner)}" for key, item in value.items())
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if isinstance(value, list) and value:
        return "[\n" + ",\n".join(inner + _one_line(item) for item in value) + f"\n{indent}]"
    return _one_line(value)


def _one_line(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _line_of(keys: Sequence[str | int], text: str) -> int:
    """The line of the last of some nested keys that can be found."""
    position = 0
    for key in keys:
        position = max(position, text.find(f"{_one_line(key)}:", position))
    return text.count("\n", 0, position) + 1


def _describe(keys: format_1.Keys, data: object) -> str:
    """The innermost key that is the file's own, or is missing from it, made safe to print."""
    name = ""
    for key in keys:
        if isinstance(data, dict):
            name, data = str(key), data.get(key)
        elif isinstance(data, list) and isinstance(key, int):
            data = data[key]
        else:
            break
    return json.dumps(name[:100])


def _refusal(path: Path, cause: str, hint: str | None = None, line: int = 1) -> ContentError:
    return ContentError([Problem(Place(str(path), line), cause, hint)])
