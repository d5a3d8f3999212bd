"""Plurals, numbers, dates, lists and order in each language."""

from datetime import date

import pytest
from markupsafe import Markup

from rulebinder.messages import (
    Language,
    _,
    format_date,
    format_list,
    format_number,
    format_percent,
    in_language,
    ngettext,
    slotted,
    sort_key,
)
from rulebinder.messages.extraction import messages_in


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("en", "0 rules, 1 rule, 2 rules, 5 rules, 22 rules, 112 rules"),
        ("fr", "0 règle, 1 règle, 2 règles, 5 règles, 22 règles, 112 règles"),
        ("pl", "0 zasad, 1 zasada, 2 zasady, 5 zasad, 22 zasady, 112 zasad"),
        ("ja", "0 rules, 1 rule, 2 rules, 5 rules, 22 rules, 112 rules"),
    ],
)
def test_plurals(code, said):
    with in_language(Language(code)):
        counts = (0, 1, 2, 5, 22, 112)
        assert ", ".join(ngettext("{count} rule", "{count} rules", count) for count in counts) == said


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("en", "12,345 | 2.50 | 16.7% | 3 March 2026 | a, b and c"),
        ("en-US", "12,345 | 2.50 | 16.7% | March 3, 2026 | a, b, and c"),
        ("de", "12.345 | 2,50 | 16,7 % | 3. März 2026 | a, b und c"),
        ("fr", "12 345 | 2,50 | 16,7 % | 3 mars 2026 | a, b et c"),
        ("es", "12.345 | 2,50 | 16,7 % | 3 de marzo de 2026 | a, b y c"),
        ("it", "12.345 | 2,50 | 16,7% | 3 marzo 2026 | a, b e c"),
        ("pl", "12 345 | 2,50 | 16,7% | 3 marca 2026 | a, b i c"),
        ("qqq", "12,345 | 2.50 | 16.7% | 3 March 2026 | a, b and c"),
    ],
)
def test_numbers_dates_and_lists(code, said):
    with in_language(Language(code)):
        numbers = format_number(12345), format_number("2.50"), format_percent("16.7")
        found = " | ".join([*numbers, format_date(date(2026, 3, 3)), format_list("abc")])
    assert found.split() == said.split()


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("en", ["Turn 2", "Turn 10", "turner", "Zeal", "Огонь"]),
        ("de", ["Ärger", "Armee", "Straße", "Strauch", "Übung", "Ufer"]),
        ("fr", ["Eau", "Écu", "Obus", "Œil", "Ogre"]),
        ("es", ["Árbol", "Arco", "Nube", "Ñandú", "Ola"]),
        ("pl", ["Lód", "Luk", "Ładunek", "Sztorm", "Ściana", "Zwiad", "Źródło", "Żagiel"]),
    ],
)
def test_alphabetical_order(code, words):
    with in_language(Language(code)):
        assert sorted([*words[1::2], *words[::2]], key=sort_key) == words


def test_a_message_and_its_slots_are_text_beside_markup():
    with in_language(Language("en", {"{a} and {b}": {"other": "<i>{b} & {a}"}})):
        assert _("{a} and {b}", a="<{b}>", b=Markup("<br>")) == "&lt;i&gt;<br> &amp; &lt;{b}&gt;"
        assert slotted(_("{a} and {b}"), a=1, b=2) == ["<i>", 2, " & ", 1]


def test_messages_are_found_in_every_kind_of_source(tmp_path):
    sources = {
        "a.py": 'x = _(\n  "One "\n  "line", a=_("Inner"))\ny = N_("ruling|Open")\nlist_("no")',
        "b.html": """<a title="{{ _('It\\'s') }}">{{ ngettext("{count} ox", "{count} oxen", n) }}""",
        "c.js": 'say(`${pgettext("door", "Open")}`);',
        "d.typ": '#gettext("Page {page}", page: 1)',
    }
    for name, source in sources.items():
        (tmp_path / name).write_text(source)
    found = messages_in(tmp_path)
    assert list(found) == [
        "One line",
        "Inner",
        "ruling|Open",
        "It's",
        "{count} ox",
        "door|Open",
        "Page {page}",
    ]
    assert found["{count} ox"].plural == "{count} oxen"
