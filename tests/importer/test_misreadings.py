"""An import never changes a number, drops a word or publishes what was hidden, without saying so."""

import docx
import pytest
from docx.enum.style import WD_STYLE_TYPE
from docx.oxml import parse_xml

from rulebinder.importer.writing import prose
from rulebinder.model import ItemList, Styled, lines, plain_line
from tests.importer.samples import W, links_of, rows_of, saved


def marked(entry):
    """Its lines, with their numbers."""
    return [" | ".join(map(plain_line, line)) for line in lines(entry.text, marked=True)]


def published(result):
    return "".join(text for name, text in result.yaml.items() if name != "book.yml")


def word_file(*paragraphs):
    """Each paragraph is its XML, in which `<r>` stands for a run of plain text."""
    document = docx.Document()
    document.styles.add_style("Secret", WD_STYLE_TYPE.CHARACTER).font.hidden = True
    document.add_heading("Rules", 1)
    for xml in paragraphs:
        xml = xml.replace("<r>", '<w:r><w:t xml:space="preserve">').replace("</r>", "</w:t></w:r>")
        document.element.body[-1].addprevious(parse_xml(f"<w:p {W}>{xml}</w:p>"))
    return document


def run(look, text):
    return f"<w:r><w:rPr>{look}</w:rPr><w:t>{text}</w:t></w:r>"


UP, DOWN = (f'<w:vertAlign w:val="{where}script"/>' for where in ("super", "sub"))
STEP = '<w:pPr><w:pStyle w:val="ListNumber"/>{}</w:pPr>'


def test_word_s_raised_struck_moved_and_cross_referenced_text(imported):
    document = word_file(
        f"<r>Cover 10</r>{run(UP, 2)}<r>, 1</r>{run(UP, 1)}<r>/</r>{run(DOWN, 2)}<r> or 2</r>{run(UP, 'n')}",
        f"<r>Move </r>{run('<w:dstrike/>', 6)}<r>4 on the 1</r>{run(UP, 'st')}<r> turn.</r>",
        '<r>See </r><w:fldSimple w:instr=" REF here \\h "><r>Table 3</r></w:fldSimple><r>.</r>',
        '<w:bookmarkStart w:id="1" w:name="here"/><w:moveFrom><r>Hide. </r></w:moveFrom><r>Run. </r>'
        "<w:moveTo><r>Hide.</r></w:moveTo>",
    )
    result = imported(saved(document))
    rule = result.entries["rules"]
    assert marked(rule) == [
        "Cover 10², 1¹/₂ or 2^n",
        "Move ~~6~~4 on the 1st turn.",
        "See Table 3.",
        "Run. Hide.",
    ]
    assert Styled("struck", ("6",)) in rule.text[1].inlines
    assert "[[rules|Table 3]]" in published(result)
    assert not result.warnings


@pytest.mark.parametrize("look", ["<w:vanish/>", '<w:rStyle w:val="Secret"/>'])
def test_word_s_hidden_text_stays_hidden(imported, look):
    result = imported(saved(word_file(f"<r>It is locked.</r>{run(look, 'Try the mat.')}")))
    assert marked(result.entries["rules"]) == ["It is locked."]
    assert result.warnings[0].startswith('rules.docx:2: warning: hidden text was set aside: "Try the mat."')
    assert "Try the mat." in result.yaml["book.yml"]


def test_a_word_list_resumes_and_does_not_count_a_deleted_step(imported):
    deleted = (
        STEP.format("<w:rPr><w:del/></w:rPr>") + "<w:del><w:r><w:delText>Pray.</w:delText></w:r></w:del>"
    )
    steps = [STEP.format("") + f"<r>{text}</r>" for text in ("Hit.", "Wound.", "Save.")]
    result = imported(saved(word_file(steps[0], deleted, steps[1], "<r>Then wait a while.</r>", steps[2])))
    assert marked(result.entries["rules"]) == ["1. Hit.", "2. Wound.", "Then wait a while.", "3. Save."]


def test_word_s_numbered_headings_and_roman_steps_keep_their_labels(imported):
    document = word_file()
    levels = (("decimal", "%1"), ("decimal", "%1.%2"), ("lowerRoman", "(%3)"))
    design = "".join(
        f'<w:lvl w:ilvl="{n}"><w:start w:val="4"/>'
        f'<w:numFmt w:val="{shape}"/><w:lvlText w:val="{text}"/></w:lvl>'
        for n, (shape, text) in enumerate(levels)
    )
    document.part.numbering_part.element.extend(
        [
            parse_xml(f'<w:abstractNum {W} w:abstractNumId="70">{design}</w:abstractNum>'),
            parse_xml(f'<w:num {W} w:numId="70"><w:abstractNumId w:val="70"/></w:num>'),
        ]
    )
    for depth, text in ((1, "Wading"), (2, "Sink."), (2, "Swim."), (1, "Diving"), (2, "Jump.")):
        paragraph = document.add_paragraph(text, "Heading 2" if depth == 1 else None)
        listed = f'<w:numPr {W}><w:ilvl w:val="{depth}"/><w:numId w:val="70"/></w:numPr>'
        paragraph._p.get_or_add_pPr().append(parse_xml(listed))
    result = imported(saved(document))
    assert result.outline == {"Rules": ["4.4 Wading", "4.5 Diving"]}
    assert marked(result.entries["wading"]) == ["- (iv) Sink.", "- (v) Swim."]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("1. Miss\n2. Graze\n5. Hit", ["1. Miss", "2. Graze", "5. Hit"]),
        ("3. Three\n3. Again\n1. One", ["3. Three", "3. Again", "1. One"]),
        ("1. Aim\n1. Fire", ["1. Aim", "2. Fire"]),
        ("1. Aim\n   a. High\n   b. Low\n2. Fire", ["1. Aim", "a. High", "b. Low", "2. Fire"]),
        ('<ol><li>Miss<li value="5">Hit</ol>', ["1. Miss", "5. Hit"]),
        ("10<sup>2</sup>, 10^3^ and <del>5</del>3", ["10², 10³ and ~~5~~3"]),
        (
            "Has <Style>, <script>, <small> and <B>.\n\nMore.",
            ["Has <Style>, <script>, <small> and <B>.", "More."],
        ),
        ("<style>\np {}\n</style>\n**Bold** words.", ["Bold words."]),
    ],
)
def test_markdown_reads_as_it_was_typed(imported, typed, shown):
    result = imported(f"# T\n\n## A\n\n{typed}\n\n## B\n\nLast.\n")
    assert (marked(result.entries["a"]), marked(result.entries["b"])) == (shown, ["Last."])
    assert not any("did not reach" in warning for warning in result.warnings)


def test_a_list_in_a_cell_keeps_its_numbers_and_a_minus_is_no_bullet(imported):
    table = '| A | B |\n|-|-|\n| Go | <ol start="3"><li>x</li><li>y</li></ol> |\n'
    table += "| Hit | - 1 far<br>- 2 hidden |\n"
    steps, modifiers = (row.cells[0].inlines for row in imported(f"# T\n\n{table}").tables[0].rows)
    assert [each.markers for each in steps if isinstance(each, ItemList)] == [["3.", "4."]]
    assert not any(isinstance(each, ItemList) for each in modifiers)


@pytest.mark.parametrize(
    "hidden",
    [
        "%%the mill%%",
        "%%\n\n## the mill\n\n%%",
        "<!-- the\n\nmill -->",
        "{% comment %}the mill{% endcomment %}",
        "{/* the mill */}",
        '<span style="display: none">the mill</span>',
        "\n\n<div hidden>\n\nthe mill\n\n</div>",
        "\n\n[//]: # (the mill)",
        "\n%% the mill, to the end",
    ],
)
def test_what_markdown_hides_is_set_aside(imported, hidden):
    result = imported(f"# Ambush\n\nDeploy first. {hidden}\n")
    assert "mill" not in published(result)
    assert "mill" in result.yaml["book.yml"]
    assert ["was set aside" in warning for warning in result.warnings] == [True]


@pytest.mark.parametrize(("name", "divider"), [("a.tsv", "\t"), ("a.csv", ","), ("a.csv", ";")])
def test_ditto_marks_and_quoted_names(imported, name, divider):
    rows = [
        ['"Old Bess" gun', '24"', "Loud"],
        ["Sling", '"', "Quiet"],
        ["Bow", '18"', '"'],
        ["Dart", '"', '"'],
    ]
    text = "\n".join(divider.join(row) for row in [["Weapon", "Range", "Notes"], *rows])
    assert rows_of(imported({name: text}).tables[0]) == rows


def test_no_id_is_a_name_that_windows_keeps(imported):
    result = imported("# Aux\n## Con\nOne.\n# COM1\n## Nul\nSee [it](#con).\n")
    assert sorted(result.yaml) == ["aux-chapter.yml", "book.yml", "com1-chapter.yml"]
    assert links_of(result.entries["nul-rule"]) == ["con-rule"]


@pytest.mark.parametrize(
    ("files", "fault", "lost"),
    [
        ({"a.md": "# T\n\nMove 6.\n\nHit on 4 or 6.\n"}, ("or 6", "or"), 'a.md:5: {}: "6"'),
        ({"a.txt": "Move 10 2 times.\n"}, ("10 2", "102"), 'a.txt:1: {}: "10 2"'),
        ({"a.csv": "Kit,Use\nRope,Not for climbing\nOar,Rowing\n"}, ("Not for", "for"), 'a.csv:2: {}: "not"'),
        (saved(word_file("<r>Never run.</r>")), ("Never run", "Run"), 'rules.docx:2: {}: "never"'),
    ],
)
def test_the_guard_reports_what_a_fault_would_lose(imported, monkeypatch, files, fault, lost):
    faithful = prose._first_faithful
    monkeypatch.setattr(prose, "_first_faithful", lambda *given: faithful(*given).replace(*fault))
    result = imported(files)
    assert result.warnings[0].startswith(
        lost.format("warning: these words or numbers did not reach the book")
    )
    assert fault[0] in result.yaml["book.yml"]
