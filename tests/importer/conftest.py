"""Imports files written on the spot, and reads the book back."""

from types import SimpleNamespace

import pytest

from rulebinder.importer import import_book
from rulebinder.reader import read_compendium


@pytest.fixture(scope="session")
def imported(tmp_path_factory):
    """Takes Markdown, or files by name. Their folder is imported, or in order those that are not pictures."""

    def run(files, *, as_folder=False):
        folder = tmp_path_factory.mktemp("import")
        files = files if isinstance(files, dict) else {"notes.md": files}
        for name, data in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        paths = [folder / name for name in files if not name.endswith((".png", ".svg"))]
        result = import_book([folder] if as_folder else paths, folder / "content", "club")
        compendium, _ = read_compendium(folder / "content")
        book = compendium.books[0]
        return SimpleNamespace(
            book=book,
            folder=folder / "content/club",
            pictures=compendium.pictures,
            entries={entry.ref.id: entry for entry in book.entries()},
            outline={chapter.title: [rule.title for rule in chapter.rules] for chapter in book.chapters},
            tables=[table for rule in book.rules for table in rule.tables],
            notes=[str(note).removeprefix(f"{folder}/") for note in result.report if not note.warning],
            warnings=[str(each).removeprefix(f"{folder}/") for each in result.report if each.warning],
            yaml={path.name: path.read_text("utf-8") for path in (folder / "content/club").glob("*.yml")},
        )

    return run
