"""The only door to an author's files: nothing outside the compendium's folder gets through."""

import os
from pathlib import Path
from unicodedata import normalize

from rulebinder.hints import quoted
from rulebinder.model import Place
from rulebinder.reader.nodes import Problems

YAML_SUFFIXES = (".yml", ".yaml")


def is_compendium(folder: Path) -> bool:
    names = {path.name.lower() for path in folder.iterdir()} if folder.is_dir() else set()
    return any(f"compendium{suffix}" in names for suffix in YAML_SUFFIXES)


def _loosely(name: str) -> str:
    """macOS may store é as two characters."""
    return normalize("NFC", name).casefold()


class Folder:
    """One reading's view of the folder. Names are matched in any letter case, as on Windows and macOS."""

    def __init__(self, root: Path, problems: Problems | None = None) -> None:
        self.root = root
        self._real_root = Path(os.path.realpath(root))
        self.problems = Problems() if problems is None else problems
        self._listings: dict[Path, list[Path]] = {}

    def name_of(self, path: Path) -> str:
        """The path as a message shows it."""
        return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)

    def listing(self, folder: Path) -> list[Path]:
        """What a folder holds, by name, without hidden files. Empty if it is no folder."""
        if folder not in self._listings:
            try:
                names = sorted(child.name for child in folder.iterdir())
            except OSError:
                names = []
            self._listings[folder] = [folder / name for name in names if not name.startswith((".", "~$"))]
        return self._listings[folder]

    def yaml_files(self, folder: Path) -> list[Path]:
        return [path for path in self.listing(folder) if path.suffix.lower() in YAML_SUFFIXES]

    def find_yaml(self, folder: Path, stem: str) -> Path | None:
        found = [path for path in self.yaml_files(folder) if _loosely(path.stem) == _loosely(stem)]
        for other in found[1:]:
            cause = f"this file and {found[0].name} go by the same name"
            self.problems.add(Place(self.name_of(other)), cause, "keep one of them")
        return found[0] if found else None

    def find(self, folder: Path, written: str) -> Path | None:
        """Follow a relative path down from `folder`. Only listed names are followed, so it cannot go up."""
        for name in written.replace("\\", "/").removeprefix("./").split("/"):
            matches = [path for path in self.listing(folder) if _loosely(path.name) == _loosely(name)]
            if not matches:
                return None
            folder = next((path for path in matches if path.name == name), matches[0])
        return folder

    def read(self, path: Path, limit: int, asked_at: Place | None = None) -> bytes | None:
        """A file's bytes, or None once the reason has been reported."""
        where = asked_at or Place(self.name_of(path))
        name = quoted(path.name)
        try:
            if not Path(os.path.realpath(path)).is_relative_to(self._real_root):
                self.problems.add(where, f"{name} leads outside the compendium's folder", "copy it in")
            elif not path.is_file():
                self.problems.add(where, f"{name} is not a file", "put a file in its place")
            elif path.stat().st_size > limit:
                cause = f"{name} is larger than the limit of {limit // 1_000_000} MB"
                self.problems.add(where, cause, "split it, or make it smaller")
            else:
                return path.read_bytes()
        except OSError as error:
            self.problems.add(where, f"{name} cannot be read: {error.strerror}")
        return None
