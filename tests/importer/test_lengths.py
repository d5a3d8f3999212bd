import re

import pytest

from rulebinder.importer.outline import chapters, lengths
from tests.entry_text import text_in

WORDS = [f"word{number}" for number in range(120)]


@pytest.mark.parametrize(
    "text",
    [
        " ".join(WORDS),
        "\n\n".join(WORDS),
        "\n".join(f"1. {word}" for word in WORDS),
        "\n>\n".join(f"> {word}" for word in WORDS),
        "\n".join(["```", *WORDS, "```"]),
    ],
    ids=["paragraph", "paragraphs", "list", "quote", "code"],
)
def test_a_long_section_goes_on_under_new_headings(imported, monkeypatch, text):
    monkeypatch.setattr(lengths, "LONGEST_RULE", 300)
    result = imported(f"# Docks\n\n## Saga\n\n{text}\n\n## End\n\nDone.\n")
    texts = [text_in(entry) for entry in result.entries.values()]
    assert re.findall(r"\w+", " ".join(texts)) == [*WORDS, "Done"]
    assert max(map(len, texts)) <= 300
    assert result.entries["saga-2"].title == "Saga (2)"
    assert '"Saga" is too long for one rule' in result.notes[0]


def test_text_beyond_the_limit_of_the_format_is_imported(imported):
    result = imported({"a.txt": "so it goes on " * 15_000})
    assert sum(len(text_in(entry).split()) for entry in result.entries.values()) == 60_000


def test_a_long_chapter_goes_on_in_another_file(imported, monkeypatch):
    monkeypatch.setattr(chapters, "LONGEST_CHAPTER", 250)
    result = imported("# Docks\n\n## A\n\nOne.\n\n## B\n\nTwo.\n\n## C\n\nThree.\n")
    assert result.outline == {"Docks": ["A", "B"], "Docks (2)": ["C"]}
