"""Every command finds a book or an entry in the same way."""

import pytest

from rulebinder.cli.names import find_entry
from rulebinder.model import Ref
from rulebinder.reader import read_compendium


@pytest.mark.parametrize("name", ["club/leap", "club/jump", "harbour/leap", "harbour/jump", "Club/leap"])
def test_a_former_id_still_names_its_entry(write_content, name):
    book = "title: Club\nformerly: [harbour]\nchapters: [basics]"
    folder = write_content("- {id: leap, title: Leap, formerly: [jump]}", {"club/book.yml": book})
    assert find_entry(read_compendium(folder)[0], Ref.parse(name)).ref == Ref("club", "leap")
