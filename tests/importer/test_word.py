import io

import docx
import pytest
from docx.oxml import parse_xml
from docx.shared import Pt

from rulebinder.model import ContentError, ItemList, Picture
from tests.entry_text import text_in
from tests.importer.samples import PNG, W, links_of, rows_of, saved


def test_styles_lists_tables_links_footnotes_and_pictures(imported):
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Third draft"
    document.add_heading("Dock Wars", 0)
    document.add_heading("Moving", 1)
    document.add_heading("Wading", 2)
    paragraph = document.add_paragraph("Mind {the} ")._p
    paragraph.append(parse_xml(f'<w:hyperlink {W} w:anchor="_Ref1"><w:r><w:t>tide</w:t></w:r></w:hyperlink>'))
    paragraph.append(parse_xml(f'<w:r {W}><w:footnoteReference w:id="2"/></w:r>'))
    document.add_paragraph("Boots", "List Bullet")
    document.add_paragraph("Stilts", "List Bullet")
    document.add_picture(io.BytesIO(PNG))
    document.add_heading("Events", 1)
    document.add_heading("Tides", 2)._p.append(parse_xml(f'<w:bookmarkStart {W} w:id="1" w:name="_Ref1"/>'))
    rows = [["Roll", "Tide"], ["1–4", "Low"], ["5+", "High"]]
    for row, texts in zip(document.add_table(3, 2).rows, rows, strict=True):
        row.cells[0].text, row.cells[1].text = texts
    note = '<w:footnote w:id="2"><w:p><w:r><w:t>It turns.</w:t></w:r></w:p></w:footnote>'

    result = imported(saved(document, {"word/footnotes.xml": f"<w:footnotes {W}>{note}</w:footnotes>"}))

    wading = result.entries["wading"]
    assert (result.book.title, result.outline) == ("Dock Wars", {"Moving": ["Wading"], "Events": ["Tides"]})
    assert text_in(wading) == "Mind {the} tide (It turns.)\nBoots\nStilts"
    assert links_of(wading) == ["tides"]
    assert isinstance(wading.text[1], ItemList)
    assert isinstance(wading.text[2].inlines[0], Picture)
    assert list(result.pictures.values()) == [PNG]
    assert (result.tables[0].roll.dice, rows_of(result.tables[0])) == ("D6", rows[1:])
    assert result.notes[0].startswith("rules.docx:10:")
    assert ['a page header was set aside: "Third draft"' in each for each in result.warnings] == [True]


@pytest.mark.parametrize(("bold", "sizes"), [(True, (None, None)), (False, (18, 14)), (False, (None, None))])
def test_headings_without_styles(imported, bold, sizes):
    document = docx.Document()
    for titles in (("Moving", "Wading"), ("Shooting", "Range")):
        for title, size in zip(titles, sizes, strict=True):
            run = document.add_paragraph().add_run(title)
            run.bold, run.font.size = bold, size and Pt(size)
        document.add_paragraph("These are the words of the rule, which run on for a little while.")
    assert imported(saved(document)).outline == {"Moving": ["Wading"], "Shooting": ["Range"]}


def test_lists_keep_the_numbers_and_letters_that_word_shows(imported):
    document = docx.Document()
    for name, start, style in ((70, 3, "decimal"), (71, 1, "lowerLetter")):
        level = f'<w:lvl w:ilvl="0"><w:start w:val="{start}"/><w:numFmt w:val="{style}"/></w:lvl>'
        document.part.numbering_part.element.extend(
            [
                parse_xml(f'<w:abstractNum {W} w:abstractNumId="{name}">{level}</w:abstractNum>'),
                parse_xml(f'<w:num {W} w:numId="{name}"><w:abstractNumId w:val="{name}"/></w:num>'),
            ]
        )
    for name, text in ((70, "Aim."), (70, "Fire."), (0, "Then wait."), (70, "Run."), (71, "Hide.")):
        listed = parse_xml(f'<w:numPr {W}><w:ilvl w:val="0"/><w:numId w:val="{name}"/></w:numPr>')
        document.add_paragraph(text)._p.get_or_add_pPr().append(listed)
    (rule,) = imported(saved(document)).book.rules
    assert [block.start for block in rule.text if isinstance(block, ItemList)] == [3, 5]
    assert text_in(rule).endswith("Hide.")


def test_a_bold_run_in_heading(imported):
    document = docx.Document()
    for name in ("Wading.", "Diving:"):
        paragraph = document.add_paragraph()
        paragraph.add_run(name).bold = True
        paragraph.add_run(" Get wet.")
    rules = imported(saved(document)).book.rules
    assert [(rule.title, text_in(rule)) for rule in rules] == [
        ("Wading", "Get wet."),
        ("Diving", "Get wet."),
    ]


@pytest.mark.parametrize(
    ("extra", "cause"),
    [
        ({"word/big.xml": " " * (21 << 20)}, "more than the limit of 20 MB of text"),
        ({f"word/{number}": "" for number in range(5001)}, "more than the limit of 5000 parts"),
        ({"word/footnotes.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}, "not a Word file"),
        ({"word/footnotes.xml": "<a>"}, "not a Word file"),
    ],
    ids=["size", "parts", "entities", "damage"],
)
def test_an_archive_that_is_too_large_or_damaged_is_refused(imported, extra, cause):
    with pytest.raises(ContentError, match=cause):
        imported(saved(docx.Document(), extra))
