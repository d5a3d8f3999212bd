"""The mechanics of docs/cookbook.md, read as a rule-keeper's copy of them would be."""

import re
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import indent

from rulebinder.model import Odds
from rulebinder.reader import read_compendium


@cache
def cookbook():
    page = (Path(__file__).parents[2] / "docs/cookbook.md").read_text(encoding="utf-8")
    rules = "".join(re.findall(r"```yaml\n(.*?)```", page, re.DOTALL))
    files = {
        "compendium.yml": "format: 1\ntitle: Recipes\nbooks: [dice]\n",
        "dice/book.yml": "title: Dice\nchapters: [recipes]\n",
        "dice/recipes.yml": f"title: Recipes\nrules:\n{indent(rules, '  ')}",
    }
    with TemporaryDirectory() as folder:
        Path(folder, "dice").mkdir()
        for name, text in files.items():
            Path(folder, name).write_text(text, encoding="utf-8")
        compendium, problems = read_compendium(Path(folder))
    assert not problems
    return {each.ref.id: each.mechanic for each in compendium.entries.values() if isinstance(each, Odds)}
