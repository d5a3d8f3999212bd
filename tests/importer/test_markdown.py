import pytest

from rulebinder.model import ContentError, ItemList, Picture, Styled, WebLink
from tests.entry_text import text_in
from tests.importer.samples import PNG, links_of, rows_of


def test_a_title_chapters_rules_and_clauses(imported):
    result = imported(
        "# Dock Wars\n\n## Moving\n\nMove first.\n\n### Wading\n\nHalf speed.\n\n#### In armour\n\nSink.\n\n"
        "## Shooting\n\n### Range\n\nTwelve inches.\n"
    )
    assert result.book.title == "Dock Wars"
    assert result.outline == {"Moving": ["Moving", "Wading"], "Shooting": ["Range"]}
    assert result.entries["in-armour"].parent.id == "wading"
    assert text_in(result.entries["moving"]) == "Move first."
    assert not result.warnings


def test_the_yaml_is_as_a_person_would_type_it(imported):
    text = "A model may wade [see the map] at **half speed**, unless it is carrying a barrel or a friend."
    result = imported(f"# Moving\n\n## Wading\n\n{text}\n\n* one\n* two\n\n## Save: 4+\n\nNo.\n")
    assert result.yaml["moving.yml"] == (
        "# yaml-language-server: $schema=../schemas/chapter.schema.json\n"
        "title: Moving\n"
        "rules:\n"
        "  - id: wading\n"
        "    title: Wading\n"
        "    text: |\n"
        "      A model may wade [see the map] at **half speed**, unless it is carrying a barrel or a\n"
        "      friend.\n"
        "\n"
        "      - one\n"
        "      - two\n"
        "\n"
        "  - id: save-4\n"
        '    title: "Save: 4+"\n'
        "    text: |\n"
        "      No.\n"
    )


def test_setext_headings_and_front_matter(imported):
    result = imported(
        "---\ntitle: Dock Wars\nauthor: The club\nlayout: post\n---\n"
        "Moving\n======\n\nWading\n------\n\nSlow.\n\nShooting\n========\n\nRange\n-----\n\nShort.\n"
    )
    assert (result.book.title, result.book.credit) == ("Dock Wars", ("The club",))
    assert result.outline == {"Moving": ["Wading"], "Shooting": ["Range"]}
    assert result.warnings[0].startswith('notes.md:4: warning: front matter was set aside: "layout: post"')
    assert "layout: post" in result.yaml["book.yml"]


def test_ids_are_unique_and_readable_in_any_script(imported):
    titles = ["Range", "Range", "Range", "Атака", "移动", "Größe & Maß", "2. Aiming", "???"]
    result = imported("# Bows\n\n" + "".join(f"## {title}\n\nWords.\n\n" for title in titles))
    ids = ["range", "bows-range", "range-2", "ataka", "yidong", "grosse-and-mass", "aiming", "rule"]
    assert list(result.entries) == ids
    assert [entry.title for entry in result.entries.values()] == titles


def test_a_chapter_called_book_does_not_replace_book_yml(imported):
    result = imported("# Book\n## A\nOne.\n# Other\n## B\nTwo.\n")
    assert result.outline == {"Book": ["A"], "Other": ["B"]}


def test_links_survive_within_and_between_files(imported):
    result = imported(
        {
            "moving.md": "# Moving\n\n## Wading\n\n[a](#notes-1) [b](more/the%20guns.md#long-range) [c][ref] "
            "[d](#deep) [e](<more/the guns.md>) [f](#custom)\n\n[ref]: #notes\n\n"
            '## Notes\n\nOne.\n\n## Notes\n\nTwo.\n\n<a name="deep"></a>\n\n## Swimming\n\nWet.\n\n'
            "## Diving {#custom}\n\nWetter.\n",
            "more/the guns.md": "# Guns\n\n## Aim\n\n[back](../moving.md#moving)\n\n## Long range\n\nFar.\n",
        }
    )
    expected = ["moving-notes", "long-range", "notes", "swimming", "aim", "diving"]
    assert links_of(result.entries["wading"]) == expected
    assert text_in(result.entries["wading"]) == "a b c d e f"
    assert links_of(result.entries["aim"]) == ["wading"]
    assert not result.warnings


def test_a_google_docs_export(imported):
    result = imported(
        "# **Dock Wars**\n\nContents\n\n[Moving\t1](#moving)\n\n[Guns (old)\t2](#guns-\\(old\\))\n\n# \n\n"
        "# Moving {#moving}\n\nAdd \\+2\\! See [guns](#guns-\\(old\\)).\n\n"
        "# Guns (old) {#guns-(old)}\n\nBang.\n"
    )
    assert result.outline == {"Dock Wars": ["Moving", "Guns (old)"]}
    assert text_in(result.entries["moving"]) == "Add +2! See guns."
    assert links_of(result.entries["moving"]) == ["guns-old"]
    assert ["a table of contents" in warning for warning in result.warnings] == [True]


def test_a_wiki_has_its_own_links_and_headings(imported):
    result = imported(
        {
            "moving.md": "#Moving\n##Wading\n[[#Diving]], [[Big Guns]], [[Big Guns#Range|far]], [[Diving]].\n"
            "##Diving\n```\n##Wet\n```\n",
            "Big-Guns.md": "# Guns\n\n## Aim\n\n#Draft\n\n## Range\n\nFar.\n",
        }
    )
    assert links_of(result.entries["wading"]) == ["diving", "aim", "range"]
    texts = [text_in(result.entries[name]) for name in ("wading", "diving", "aim")]
    assert texts == ["Diving, Big Guns, far, [[Diving]].", "##Wet", "#Draft"]


def test_a_dead_link_keeps_its_words_and_is_reported(imported):
    result = imported("# Moving\n\nSee [the map](#map) and [the site](https://example.org/a_(b)).\n")
    assert text_in(result.entries["moving"]) == "See the map and the site."
    assert WebLink("https://example.org/a_%28b%29", ("the site",)) in result.entries["moving"].text[0].inlines
    assert result.warnings[0].startswith('notes.md:3: warning: the link to "#map" leads to nothing')


@pytest.mark.parametrize(
    "text",
    [
        "Pay {gold} or {rule.name} at [[the bank]] or [[a|b]].",
        "{{ 7*7 }} {% raw %} ${x}",
        "Roll 2*D6 and 3*D3.",
        "Write <your name> here, if a < b > c.",
        "Save: 4+ # not a comment",
        r"See C:\rules\new.",
    ],
)
def test_what_looks_like_syntax_stays_text(imported, text):
    result = imported(
        f"# Title\n\n## {text}\n\n{text}\n\n| A | B |\n|-|-|\n| x | {text.replace('|', '/')} |\n"
    )
    rule = result.book.rules[0]
    assert (rule.title, text_in(rule)) == (text, text)
    assert rows_of(rule.tables[0]) == [["x", text.replace("|", "/")]]


def test_html_is_read_and_scripts_are_set_aside(imported):
    result = imported(
        "# Moving\n\nBe <b>bold</b>&nbsp;&amp;<br>quick. <!-- ask Sam -->\n\n<script>alert(1)</script>\n\n"
        '<table><tr><th>Kit<th>Cost<tr><td rowspan="2">Rope<td>1<tr><td>2</table>\n'
    )
    rule = result.entries["moving"]
    assert text_in(rule) == "Be bold & quick."
    assert Styled("strong", ("bold",)) in rule.text[0].inlines
    assert rows_of(rule.tables[0]) == [["Rope", "1"], ["Rope", "2"]]
    assert [warning.split(" was")[0] for warning in result.warnings] == [
        "notes.md:5: warning: a script",
        "notes.md:3: warning: a comment",
    ]


def test_footnotes_stay_with_their_rule(imported):
    result = imported("# T\n\n## A\n\nSwim.[^1]\n\n## B\n\nWalk.\n\n[^1]: Badly\n[^2]: Uncited\n")
    assert text_in(result.entries["a"]) == "Swim. (Badly)"
    assert text_in(result.entries["b"]) == "Walk.\nUncited"


def test_nested_lists_keep_their_numbers(imported):
    (steps,) = imported("# T\n\n3. Aim\n   - high\n   - low\n4. Fire\n").entries["t"].text
    assert (steps.start, len(steps.items)) == (3, 2)
    assert isinstance(steps.items[0][1], ItemList)


def test_a_table_takes_its_caption_and_keeps_its_place_before_later_text(imported):
    result = imported("# Kit\n\nBuy.\n\n**Prices**\n\n| Item | Cost |\n|-|-|\n| Rope | 1 | each |\n\nPay.\n")
    assert text_in(result.entries["kit"]) == "Buy.\nPrices\nPay."
    assert links_of(result.entries["kit"]) == ["prices"]
    assert rows_of(result.entries["prices"]) == [["Rope", "1", "each"]]


def test_pictures_beside_the_file_are_copied(imported):
    result = imported({"a.md": "# T\n\n![The deck](art/My%20Deck.png)\n", "art/My Deck.png": PNG})
    (picture,) = result.entries["t"].text[0].inlines
    assert isinstance(picture, Picture)
    assert (result.pictures[picture.path], picture.description) == (PNG, "The deck")


@pytest.mark.parametrize("source", ["../secret.png", "missing.png", "live.svg", "https://example.org/a.png"])
def test_any_other_picture_leaves_its_description_and_a_warning(imported, source):
    live = '<svg xmlns="http://www.w3.org/2000/svg"><script>1</script></svg>'
    result = imported({"in/a.md": f"# T\n\n![The deck]({source})\n", "secret.png": PNG, "in/live.svg": live})
    assert not result.pictures
    assert text_in(result.entries["t"]) == "The deck"
    assert result.warnings[0].startswith("in/a.md:3: warning:")


def test_deep_nesting_is_refused_rather_than_dropped(imported):
    with pytest.raises(ContentError, match="nested more than 60 deep"):
        imported("> " * 200 + "word")
