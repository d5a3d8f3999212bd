"""The five books' PDFs, as the built site holds them."""

import pytest

from rulebinder.model import PAPERS, Odds, pdf_path, plain_line
from rulebinder.odds import compute
from tests.paper.reading import Printed, squeezed


@pytest.fixture(scope="module")
def figures(bundled):
    return compute(bundled)


def read(site, book, layout, paper="a4"):
    return Printed((site / pdf_path(book.id, layout, paper)).read_bytes())


@pytest.mark.parametrize("paper", PAPERS)
def test_each_sheet_is_legible_on_two_sides_at_most_with_all_its_figures(
    bundled, bundled_site, figures, paper
):
    for book in bundled.books:
        printed = read(bundled_site, book, "sheet", paper)
        assert len(printed.pages) <= 2
        printed.assert_legible()
        for entry in (bundled.entries[ref] for section in book.sheet.sections for ref in section.blocks):
            assert squeezed(entry.title) in squeezed(printed.text)
            if isinstance(entry, Odds):
                cells = (cell.text for row in figures[entry.ref].strip.rows for cell in row.cells)
                assert all(cell in printed.text for cell in cells)


def test_each_rule_has_a_card_with_its_summary_and_code(bundled, bundled_site):
    for book in bundled.books:
        printed = read(bundled_site, book, "cards", "letter")
        assert sorted(printed.codes()) == sorted(
            f"https://example.org/rules/{rule.ref.permalink}" for rule in book.rules
        )
        for rule in book.rules:
            assert squeezed(plain_line(rule.summary)) in squeezed(printed.text)


def test_each_booklet_has_every_entry(bundled, bundled_site):
    for book in bundled.books:
        text = squeezed(read(bundled_site, book, "booklet").text)
        assert [entry.ref for entry in book.entries() if squeezed(entry.title) not in text] == []
