"""The five books' PDFs, as the built site holds them, and proof that reading them back can fail."""

import io
import re

import pypdf
import pytest

from rulebinder.model import PAPERS, Odds, Paragraph, Ref, Table, pdf_path, plain_line, readable
from rulebinder.odds import compute
from rulebinder.paper import selection_pdf, tables
from rulebinder.presentation import Presenter, full_heading
from tests.paper.reading import Printed, squeezed
from tests.paper.reading_tables import head_cells, misplaced, printed_cells

SITE = "https://example.org/rules/"
MATRIX = Ref("warmaster-terrain", "terrain-matrix")


@pytest.fixture(scope="module")
def figures(bundled):
    return compute(bundled)


def read(site, book, layout, paper="a4"):
    return Printed((site / pdf_path(book.id, layout, paper)).read_bytes())


def wrong_cells(printed, entries, figures, **options):
    cells = printed_cells(printed)
    return [wrong for entry in entries for wrong in misplaced(cells, entry, figures, **options)]


def unprinted(printed, book):
    """The entries whose title or opening words a booklet lacks."""
    text = squeezed(
        "".join(re.sub(rf"{re.escape(book.title)}( · [^·]*)? \d+$", "", page) for page in printed.texts)
    )
    text = re.sub("[\xad\ufffe\x02]", "", text)

    def words(entry):
        return [
            entry.title,
            *(readable(block.inlines) for block in entry.text if isinstance(block, Paragraph)),
        ]

    return [entry.ref for entry in book.entries() if any(squeezed(each) not in text for each in words(entry))]


@pytest.mark.parametrize("paper", PAPERS)
def test_each_sheet_is_legible_on_two_sides_at_most_with_every_figure_in_its_place(
    bundled, bundled_site, figures, paper
):
    for book in bundled.books:
        printed = read(bundled_site, book, "sheet", paper)
        assert len(printed.pages) <= 2
        printed.assert_legible()
        entries = [bundled.entries[ref] for section in book.sheet.sections for ref in section.blocks]
        assert [entry.ref for entry in entries if squeezed(entry.title) not in squeezed(printed.text)] == []
        assert wrong_cells(printed, entries, figures) == []


def test_each_rule_has_one_card_in_easy_type_with_its_code_and_figures(bundled, bundled_site, figures):
    for book in bundled.books:
        printed = read(bundled_site, book, "cards", "letter")
        apart = [ref for rule in book.rules for ref in rule.card.own_cards]
        refs = [*(rule.ref for rule in book.rules), *apart]
        assert sorted(printed.codes()) == sorted(SITE + ref.permalink for ref in refs)
        continued = [text for text in printed.card_texts if "(continued)" in text]
        assert len(printed.cards) - len(continued) == len(refs) + bool(book.notice)
        assert [text.partition("(")[0] for text in continued] == ["Terrainbytrooptype"] * 2 * (
            MATRIX in apart
        )
        printed.assert_legible(least=8)
        shown = [*apart, *(ref for rule in book.rules for ref in rule.card.blocks)]
        assert wrong_cells(printed, [bundled.entries[ref] for ref in shown if ref != MATRIX], figures) == []


def test_the_terrain_matrix_can_be_read_off_its_cards(bundled, bundled_site):
    """Each row's panel is laid over the first, which has what is usual."""
    table = bundled.entries[MATRIX]
    cards = read(bundled_site, bundled.book_of(table), "cards").card_texts
    text = "".join(
        each.partition("Warmasterterrainrules")[0] for each in cards if "Terrainbytrooptype" in each
    )
    text = text.replace("Terrainbytrooptype(continued)", "")
    heads = ["Unlessitsaysotherwise", *(squeezed(plain_line(full_heading(row))) for row in table.rows)]
    columns = [squeezed(each) for each in table.columns[1:]]

    def panels(text, leads):
        _, *pieces = re.split(f"({'|'.join(map(re.escape, leads))})", text)
        return dict(zip(pieces[::2], pieces[1::2], strict=True))

    usual, *rows = (
        panels(each, [f"{column}:" for column in columns]) for each in panels(text, heads).values()
    )
    assert [list((usual | row).values()) for row in rows] == [
        [squeezed(plain_line(cell.inlines)) for cell in row.cells] for row in table.rows
    ]


def test_each_booklet_has_the_words_of_every_entry(bundled, bundled_site):
    for book in bundled.books:
        assert unprinted(read(bundled_site, book, "booklet"), book) == []


def test_a_booklet_has_every_figure_in_its_place_and_on_the_page_of_its_heading(
    bundled, bundled_site, figures
):
    book = bundled.books_by_id["warhammer-6th"]
    printed = read(bundled_site, book, "booklet")
    assert wrong_cells(printed, book.entries(), figures, full=True) == []
    titles = {squeezed(entry.title) for entry in book.entries() if isinstance(entry, Odds | Table)}
    for page in printed.pages[1:]:
        last_table = max((box["top"] for box in head_cells(page)), default=0)
        below = page.crop((0, last_table, page.width, page.height)).extract_text().splitlines()
        assert titles.isdisjoint(map(squeezed, below))


def swap_across(rows):
    rows[0][-1], rows[0][1] = rows[0][1], rows[0][-1]


def swap_down(rows):
    rows[0][-1], rows[-1][-1] = rows[-1][-1], rows[0][-1]


def add_a_digit(rows):
    rows[0][-1] = ("5", *rows[0][-1])


@pytest.mark.parametrize(
    ("layout", "name", "spoil"),
    [
        ("sheet", "recovery-odds", swap_across),
        ("sheet", "exploration-table", add_a_digit),
        ("cards", "exploration-table", swap_down),
        ("booklet", "recovery-odds", add_a_digit),
    ],
)
def test_a_spoilt_table_is_found_out(bundled, figures, monkeypatch, layout, spoil, name):
    entry = next(each for each in bundled.books_by_id["mighty-empires"].entries() if each.ref.id == name)
    grid = tables._grid

    def spoilt(prose, head, rows, **options):
        spoil(rows := [list(row) for row in rows])
        return grid(prose, head, rows, **options)

    def wrong():
        printed = Printed(selection_pdf(Presenter(bundled, figures), [entry.ref], layout, "a4"))
        return wrong_cells(printed, [entry], figures, full=layout == "booklet")

    assert wrong() == []
    monkeypatch.setattr(tables, "_grid", spoilt)
    assert 1 <= len(wrong()) <= 2


def test_a_booklet_of_only_its_contents_is_found_out(bundled, bundled_site):
    book, first_page = bundled.books[0], pypdf.PdfWriter()
    first_page.add_page(read(bundled_site, book, "booklet").structure.pages[0])
    first_page.write(saved := io.BytesIO())
    assert set(unprinted(Printed(saved.getvalue()), book)) >= {rule.ref for rule in book.rules}
