"""No template holds a reader's word outside a message."""

import re

import pytest
from jinja2 import Environment

from tests.conftest import ROOT

TEMPLATES = sorted((ROOT / "generator/rulebinder/web/templates").rglob("*.html"))
SPOKEN = r'(?:aria-label|title|placeholder|alt|label)="([^"]*)"'
# A macro may give only an attribute or a class, with no tag round it.
ATTRIBUTE = r'[\w-]+="[^"]*"|data-[\w-]+'
CLASSES = {"wide"}


def bare_words(source):
    markup = "".join(text if kind == "data" else "\0" for _, kind, text in Environment().lex(source))
    markup = re.sub(r"(?s)<(script|style)\b.*?</\1>", "", markup)
    shown = [re.sub(rf"<[^>]*>|&\w+;|{ATTRIBUTE}", " ", markup), *re.findall(SPOKEN, markup)]
    return [word for word in re.findall(r"[A-Za-z]{2,}", " ".join(shown)) if word not in CLASSES]


def test_bare_words_are_found():
    source = '{# No #}<p class="no" title="One {{ a }}">Two {{ _("No") }}{% if b %}three{% endif %}</p>'
    assert bare_words(source) == ["Two", "three", "One"]


@pytest.mark.parametrize("template", TEMPLATES, ids=lambda each: f"{each.parent.name}/{each.name}")
def test_a_template_has_none(template):
    assert bare_words(template.read_text("utf-8")) == []
