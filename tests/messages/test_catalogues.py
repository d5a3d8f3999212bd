"""The shipped catalogues hold every message, with its slots. `make messages` lists what they lack."""

import re

import pytest

from rulebinder.messages import ENGLISH_ONLY, SLOT, Language, every_message

LANGUAGES = ("de", "es", "fr", "it", "pl")


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_message_is_translated_and_no_other(code):
    wanted = {key for key, message in every_message().items() if message.context != ENGLISH_ONLY}
    assert len(wanted) > 400
    assert Language(code).translations.keys() == wanted


@pytest.mark.parametrize("code", LANGUAGES)
def test_each_has_the_slots_and_plural_forms_that_it_needs(code):
    language = Language(code)
    for key, forms in language.translations.items():
        message = every_message()[key]
        optional = {"count"} if message.plural else set()
        assert forms.keys() >= (language.plural_forms.keys() if message.plural else {"other"}), key
        for text in forms.values():
            assert set(SLOT.findall(text)) | optional == message.slots, key
            assert not re.search("[{}]", SLOT.sub("", text)), key
