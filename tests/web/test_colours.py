import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebinder._shipped import SHIPPED
from rulebinder.web.colours import DARK_GROUND, LIGHT_GROUND, WHITE, contrast, readable_on

TOKENS = (SHIPPED / "site_overrides/stylesheets/tokens.css").read_text("utf-8")
GROUNDS = re.findall(r"--(?:paper|raised|sunken|borrowed|highlight): light-dark\((#\w+), (#\w+)\)", TOKENS)


def test_contrast_is_wcags():
    assert contrast("#000000", WHITE) == pytest.approx(21)
    assert contrast("#767676", WHITE) == pytest.approx(4.54, abs=0.01)


@given(st.binary(min_size=3, max_size=3))
def test_any_colour_can_be_read_on_every_background_of_its_scheme(channels):
    colour = f"#{channels.hex()}"
    assert len(GROUNDS) == 5
    for light, dark in GROUNDS:
        assert contrast(readable_on(colour, LIGHT_GROUND), light) >= 4.5
        assert contrast(readable_on(colour, DARK_GROUND), dark) >= 4.5


def test_a_readable_colour_is_left_as_its_author_chose_it():
    assert readable_on("#7a1f1f", LIGHT_GROUND) == "#7a1f1f"
