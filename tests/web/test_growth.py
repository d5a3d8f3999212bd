"""A chapter's page grows with its own rules and the list of books, and with nothing else."""

from tests.web.markup import Drawn


def book_of(write_content, chapters):
    """Every chapter but the first holds a rule that links to the first's."""
    names = [f"c{number}" for number in range(100, 100 + chapters)]
    files = {
        f"club/{name}.yml": f"title: {name}\nrules: [{{id: {name}, title: On {name}, text: 'See [[hub]].'}}]"
        for name in names
    }
    files["club/book.yml"] = f"title: House rules\nchapters: [basics, {', '.join(names)}]"
    return Drawn(write_content("- {id: hub, title: Hub, text: Words.}", files))


def test_a_chapter_is_no_larger_in_a_larger_book(write_content):
    small, large = book_of(write_content, 30), book_of(write_content, 100)
    for chapter in ("basics", "c115"):
        path = f"books/club/chapters/{chapter}/index.md"
        assert len(large.file(path)) == len(small.file(path))


def test_what_a_chapter_leaves_out_is_a_link_away(write_content):
    site = book_of(write_content, 30)
    chapter = site.page("books/club/chapters/basics/")
    assert "and 18 more" in chapter.text
    assert "All chapters" in chapter.text
    assert site.page("books/club/referrers/hub/", "content").text.count("On c1") == 30
    assert site.page("books/club/", "content").text.count("On c1") == 30
