"""A rule-keeper who rewrites a compendium and records editions of it."""

import shutil
from pathlib import Path

import pytest
import yaml

from rulebinder.editions import Gone
from rulebinder.model import ContentError
from rulebinder.pipeline import load
from tests.editing import record

WITH_EDITIONS = Path(__file__).parent.parent / "formats/1/with-editions"


def rule(id_, **keys):
    return {"id": id_, "title": "A rule", "text": "Some words.", **keys}


def clause(id_, **keys):
    return {"id": id_, "text": "A clause.", **keys}


def book(*rules, chapters=None, **keys):
    return {"chapters": chapters or {"basics": list(rules)}, **keys}


class Keeper:
    def __init__(self, folder):
        self.folder = folder

    def write(self, *rules, gone=None, **books):
        """Replace all but the editions. Loose rules make the book `club`; `gone` withdraws books."""
        for old in self.folder.glob("*/book.yml"):
            shutil.rmtree(old.parent)
        self._save("compendium.yml", {"format": 1, "title": "Club Rules", "withdrawn": gone or {}})
        for name, keys in (books or {"club": book(*rules)}).items():
            self._save(f"{name}/book.yml", {"title": "A book", **keys, "chapters": list(keys["chapters"])})
            for chapter, its_rules in keys["chapters"].items():
                self._save(f"{name}/{chapter}.yml", {"title": chapter.title(), "rules": its_rules})
        return self

    def _save(self, name, data):
        (self.folder / name).parent.mkdir(exist_ok=True)
        (self.folder / name).write_text(yaml.safe_dump(data, sort_keys=False), "utf-8")

    def record(self, name):
        return record(self.folder, name)

    def history(self):
        return load(self.folder).history

    def problems(self):
        with pytest.raises(ContentError) as caught:
            load(self.folder)
        return caught.value.problems

    def former_ids(self):
        """Each id that has gone, with its successor or the reason for its withdrawal."""
        former = self.history().former_ids.items()
        return {str(ref): fate.reason if isinstance(fate, Gone) else str(fate) for ref, fate in former}

    def verdicts(self, since):
        differences = self.history().since(since).differences
        return {str((each.before or each.after).ref): " ".join(each.verdicts) for each in differences}
