"""What each layout holds."""

import io
import re
from itertools import groupby

import pypdf
import pytest

from rulebinder.model import LAYOUTS, PAPERS, ContentError
from rulebinder.odds import compute
from rulebinder.paper import book_pdfs, selection_pdf
from rulebinder.pipeline import generate
from rulebinder.presentation import Presenter
from rulebinder.reader import read_compendium
from tests.paper.conftest import layer_files
from tests.paper.reading import CARD, MM, PAGE_SIZES, Printed, squeezed

every_layout = pytest.mark.parametrize("layout", LAYOUTS)
every_paper = pytest.mark.parametrize("paper", PAPERS)

OTHER_BOOK = {
    "sea/book.yml": "title: Sea rules\nchapters: [ships]\n",
    "sea/ships.yml": "title: Ships\nrules:\n  - {id: ram, title: Ramming, text: Sink them.}\n",
}
RULING = {"id": "why", "question": "Even uphill?", "answer": "Yes.", "confidence": "likely"}


def rules(count, text="Do it."):
    return [{"id": f"r{number}", "title": f"Rule {number}", "text": text} for number in range(count)]


@every_layout
@every_paper
def test_pages_are_the_size_of_the_paper_and_each_names_its_book(print_rules, layout, paper):
    printed = print_rules(rules(20, "Some words. " * 60), layout, paper=paper)
    assert len(printed.pages) > 1
    for page, text in zip(printed.pages, printed.texts, strict=True):
        assert (page.width, page.height) == pytest.approx(PAGE_SIZES[paper], abs=0.1)
        assert "House rules" in text


@every_layout
def test_odds_are_the_engines(print_folder, example, layout):
    # A D6 at or under Agility, a 6 failing; and a 5+ within 2 to 4 tries.
    text = print_folder(
        example, layout, "harbour-skirmish/leap-aboard", "harbour-skirmish/man-overboard"
    ).text
    if layout == "booklet":
        assert "1 16.7% 0% 2 33.3% 16.7% 3 50% 33.3% 4 66.7% 50% 5 83.3% 66.7% 6 83.3% 83.3%" in text
    else:
        rows = [
            " ".join(re.findall(rf"{kit}((?: [\d.]+%)+)", text)).split() for kit in ("Unarmoured", "Armoured")
        ]
        assert rows[0] == ["16.7%", "33.3%", "50%", "66.7%", "83.3%", "83.3%"]
        assert rows[1] == ["0%", "16.7%", "33.3%", "50%", "66.7%", "83.3%"]
    assert f"{100 * sum(1 - (2 / 3) ** turns for turns in (2, 3, 4)) / 3:.1f}%" in text
    assert "Nothing but weed 50%" in text


@every_layout
def test_the_notice_is_printed_and_base_game_facts_and_rulings_say_what_they_are(print_rules, layout):
    clause = {"id": "fact", "text": "Tests use a D6.", "base game": "Page 6"}
    book = {"notice": "Superseded in May.", "rulings notice": "Not official."}
    chosen = [{**rules(1)[0], "clauses": [clause], "rulings": [RULING]}]
    text = print_rules(chosen, layout, "club/r0", "club/why", book=book).text
    for words in ("Superseded in May.", "Not official.", "Base game", "Ruling Even uphill? Likely"):
        assert words in text
    assert text.count("Tests use a D6.") == text.count("Even uphill?") == 1


@every_layout
def test_whole_books_and_picked_entries_mix(print_rules, layout):
    printed = print_rules(rules(3), layout, "club/r1", "sea", "sea/ram", "club/r1", files=OTHER_BOOK)
    assert printed.text.count("Do it.") == printed.text.count("Sink them.") == 1
    assert "Rule 1" in printed.text
    assert "Rule 0" not in printed.text


@pytest.mark.parametrize(
    ("layout", "english", "french"),
    [
        ("sheet", "QUICK REFERENCE", "AIDE-MÉMOIRE"),
        ("booklet", "Contents", "Sommaire"),
        ("cards", "Not the whole rule", "Extrait de la règle"),
    ],
)
def test_books_that_are_printed_together_each_have_their_own_language(print_rules, layout, english, french):
    files = {**OTHER_BOOK, "sea/book.yml": "title: Sea rules\nlanguage: fr\nchapters: [ships]\n"}
    files["sea/ships.yml"] = files["sea/ships.yml"].replace("}", ", card: {text: Sink.}}")
    text = squeezed(print_rules([{**rules(1)[0], "card": {"text": "Go."}}], layout, files=files).text)
    assert [text.count(squeezed(each)) for each in (english, french)] == [1, 1]


def test_an_entry_named_with_its_book_is_printed_though_the_sheet_lacks_it(print_rules):
    text = print_rules(
        rules(3), "sheet", "club", "club/r0", "club/r2", book={"sheet": {"blocks": ["r0"]}}
    ).text
    assert re.findall(r"Rule \d", text) == ["Rule 0", "Rule 2"]


def test_a_booklet_has_the_same_pages_on_both_papers_and_fits_each(print_rules):
    a4, letter = (print_rules(rules(9, "Some words. " * 90), "booklet", paper=paper) for paper in PAPERS)
    assert a4.texts == letter.texts
    for printed in (a4, letter):
        printed.assert_legible()
        assert pypdf.PdfReader(io.BytesIO(printed.data), strict=True).root_object["/MarkInfo"]["/Marked"]


@every_layout
def test_a_book_with_no_rules_still_prints(print_rules, layout):
    assert "House rules" in print_rules([], layout).text


@every_paper
def test_cards_are_poker_size_nine_to_a_page_with_marks_that_a_home_printer_reaches(print_rules, paper):
    printed = print_rules(rules(10), "cards", paper=paper)
    assert (len(printed.pages), len(printed.cards)) == (2, 10)
    page = printed.pages[0]
    for outline, _ in printed.cards[:9]:
        assert (outline["width"], outline["height"]) == pytest.approx(CARD, abs=0.01)
        for side in ("x0", "x1"):
            assert any(abs(mark["x0"] - outline[side]) + mark["width"] < 0.01 for mark in page.lines)
        for side in ("top", "bottom"):
            assert any(abs(mark["top"] - outline[side]) + mark["height"] < 0.01 for mark in page.lines)
    for mark in (*page.lines, *page.rects):
        assert (
            min(mark["x0"], mark["top"], page.width - mark["x1"], page.height - mark["bottom"]) >= 6.35 * MM
        )


def test_a_card_has_its_summary_and_book(print_folder, example):
    card = print_folder(example, "cards").card_texts[0]
    for words in (
        'Leap up to 3" on an Agility test',
        "Harbour Skirmish house rules",
    ):
        assert squeezed(words) in card


@pytest.mark.parametrize("site", ["https://example.org/", f"https://example.org/{'long-path/' * 20}"])
def test_a_cards_code_leads_to_its_permalink(print_rules, site):
    printed = print_rules(rules(2), "cards", compendium={"url": site})
    assert sorted(printed.codes()) == [f"{site}r/club/r0/", f"{site}r/club/r1/"]
    printed.assert_legible()


def test_there_is_no_code_without_an_address(print_rules):
    assert print_rules(rules(1), "cards", compendium={"url": None}).codes() == []


def test_a_sheet_has_the_authors_blocks_in_the_authors_order(print_rules):
    sheet = {"blocks": [{"Late": ["r2"]}, {"Early": ["r0"]}]}
    text = print_rules(rules(3), "sheet", book={"sheet": sheet}).text
    assert re.findall(r"Late|Early|Rule \d", text) == ["Late", "Rule 2", "Early", "Rule 0"]


def test_a_sheet_shrinks_to_meet_its_limit(print_rules):
    many = rules(53, "Some words. " * 18)
    blocks = [each["id"] for each in many]
    assert len(print_rules(many, "sheet", book={"sheet": {"blocks": blocks}}).pages) == 2
    limited = print_rules(many, "sheet", book={"sheet": {"blocks": blocks, "sides": 1}})
    assert len(limited.pages) == 1
    assert limited.text.count("Some") == 53 * 18
    limited.assert_legible()


def test_a_limit_that_cannot_be_met_names_the_block(print_rules):
    some = [
        *rules(2),
        {"id": "saga", "title": "Saga", "text": "On and on. " * 2000},
        {"id": "end", "title": "End", "text": "Stop."},
    ]
    sheet = {"sides": 1, "blocks": ["r0", "r1", "saga", "end"]}
    with pytest.raises(ContentError, match=r'book\.yml:\d+: the sheet does not fit on 1 side.*"saga"'):
        print_rules(some, "sheet", book={"sheet": sheet})


@pytest.mark.parametrize(
    ("language", "table"),
    [
        (
            "es",
            "roll: D6, rows: {1-2: Ein alter Kahn mit einem Loch im Boden und ohne Ruder am Heck, 3-6: Wein}",
        ),
        (
            "en",
            "columns: [Art, Schuss], rows: {Weich: -1, Hart: -2}, add up: ticks, exclusive: [[Weich, Hart]]",
        ),
    ],
    ids=["a longer word for Chance", "a note that the first release lacked"],
)
def test_a_sheet_that_only_our_own_words_push_over_its_limit_still_prints(
    write_content, tmp_path, language, table
):
    """The first release fitted 32 of either table on one side."""
    blocks = [f"t{number}" for number in range(32)]
    content = write_content(
        "".join(
            f"- {{id: r{id}, title: R, text: Go., tables: [{{id: {id}, title: Fund, {table}}}]}}\n"
            for id in blocks
        ),
        {
            "compendium.yml": f"format: 1\ntitle: Club\nlanguage: {language}",
            "club/book.yml": f"title: Club\nchapters: [basics]\nsheet: {{sides: 1, blocks: {blocks}}}",
        },
    )
    (warning,) = generate(content, tmp_path / "project")
    assert re.search(r"book\.yml:3: warning: the sheet does not fit on 1 side.*printed on more", str(warning))
    printed = Printed((tmp_path / "project/docs/print/club-sheet-letter.pdf").read_bytes())
    assert (len(printed.texts), printed.text.count("Fund")) == (2, 32)


def test_a_visitors_sheet_is_not_called_a_quick_reference(print_rules):
    files = layer_files("{change: r0, text: Swim.}")
    headed = (print_rules(rules(1), layout, "ours", files=files).text for layout in ("sheet", "differences"))
    assert [re.findall("QUICKREFERENCE|HOUSERULES", squeezed(each)) for each in headed] == [
        ["QUICKREFERENCE"],
        ["HOUSERULES"],
    ]


def test_each_books_limit_counts_from_its_own_first_side(print_rules):
    book = {"sheet": {"sides": 1, "blocks": ["r0"]}}
    assert len(print_rules(rules(1), "sheet", "sea", "club", book=book, files=OTHER_BOOK).pages) == 2


def test_a_booklets_contents_bookmarks_and_links_lead_to_the_right_pages(print_rules):
    many = rules(14, "Some words. " * 90)
    many[0]["text"] = "See [[r13]], [[sea/ram]] and [the club](https://example.com/club)."
    printed = print_rules(many, "booklet", "club", files=OTHER_BOOK)
    page = next(number for number, text in enumerate(printed.texts) if "Rule 13 Some" in text)
    chapter, marks = printed.structure.outline
    assert [chapter.title, *(mark.title for mark in marks)] == ["Basics", *(each["title"] for each in many)]
    assert printed.structure.get_destination_page_number(marks[-1]) == page > 1
    assert f"Rule 13 {page + 1}" in printed.texts[0]
    assert f"See Rule 13, p. {page + 1}." in printed.texts[1]
    assert printed.links()[-4:] == [
        page,
        "https://example.org/rules/r/sea/ram/",
        "https://example.com/club",
        page,
    ]
    assert all(text.endswith(f" {number}") for number, text in enumerate(printed.texts, 1))


def test_links_to_a_rule_and_to_a_clause_stay_inside_a_booklet_of_several_books(print_rules):
    linking = {**rules(1)[0], "text": "[[sea/ram]], [[part]]", "clauses": [{"id": "part", "text": "Here."}]}
    printed = print_rules([linking], "booklet", "club", "sea", files=OTHER_BOOK, paper="letter")
    # The first book's contents, the two links, and then the line that gives a page and the other's contents.
    assert [page for page, _ in groupby(printed.links())] == [0, 1, 0, 1]


def test_a_booklet_has_rulings_readings_worked_examples_and_the_glossary(print_rules):
    odds = {
        "id": "climb",
        "title": "Climbing",
        "inputs": {"hill": "readings of why"},
        "steps": {"roll": "D6"},
        "result": "roll >= (if hill = steep then 6 else 4)",
        "base game": "roll >= 3",
        "examples": [{"title": "A slip", "rolls": [2], "gives": "no"}],
    }
    ruling = {**RULING, "reasoning": "Hills are hard.", "readings": {"steep": "Steep", "gentle": "Gentle"}}
    glossary = [{"id": "hill", "title": "Hill", "text": "High ground."}]
    chosen = [{**rules(1)[0], "odds": [odds], "rulings": [ruling]}]
    text = print_rules(chosen, "booklet", book={"glossary": glossary}).text
    for words in ("Hills are hard.", "Reading taken: Steep", "16.7% 50%", "66.7% 16.7%", "A slip", "D6: 2"):
        assert words in text
    assert "Glossary Hill High ground." in text


@every_layout
def test_a_pdf_is_the_same_whether_made_alone_or_with_the_other_paper(example, layout):
    compendium, _ = read_compendium(example)
    presenter, book = Presenter(compendium, compute(compendium)), compendium.books[0]
    alone = selection_pdf(presenter, [book], layout, "letter")
    assert book_pdfs(presenter, book, layout)["letter"] == alone


def test_a_screen_reader_hears_where_an_inner_link_leads(print_rules):
    linking = {**rules(1)[0], "text": "[[r1]], [[part]]", "clauses": [{"id": "part", "text": "Here."}]}
    for paper in PAPERS:
        (page,) = print_rules([linking, rules(2)[1]], "booklet", paper=paper).structure.pages
        spoken = [link.get_object()["/Contents"] for link in page.annotations]
        assert spoken[-3:] == ["Rule 1, page 1", "page 1", "Rule 1, page 1"]
