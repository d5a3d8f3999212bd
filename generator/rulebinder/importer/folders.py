"""Writes files into an author's folder, and never over one that is there."""

from collections.abc import Mapping
from pathlib import Path


def is_compendium(folder: Path) -> bool:
    names = (path.name.lower() for path in folder.iterdir()) if folder.is_dir() else ()
    return any(name in ("compendium.yml", "compendium.yaml") for name in names)


def write_files(files: Mapping[str, bytes], folder: Path) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with (folder / name).open("xb") as file:
            file.write(data)
