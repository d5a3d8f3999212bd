"""Every link and anchor in a built site resolves, whatever ids its author chose."""

import json

from rulebinder.pipeline import build
from tests.web.markup import SHOWCASE, Html, broken_links


def api_links(site):
    entries = json.loads((site / "api/rules.json").read_text("utf-8"))["entries"]
    return [link for entry in entries for link in (entry["url"], f"r/{entry['id']}/")]


def test_every_link_in_the_five_books_resolves(bundled_site):
    assert broken_links(bundled_site, api_links(bundled_site)) == []


def test_a_site_without_pdfs_has_no_dead_link_and_a_lost_file_or_anchor_is_noticed(tmp_path):
    site = tmp_path / "site"
    build(SHOWCASE, site, with_print=False)
    assert broken_links(site, api_links(site)) == []

    (site / "stylesheets/theme.css").unlink()
    chapter = site / "books/harbour/chapters/water/index.html"
    chapter.write_text(chapter.read_text("utf-8").replace('id="the-tide"', ""), "utf-8")
    assert {fault.rpartition("/")[2] for fault in broken_links(site)} >= {"theme.css", "#the-tide"}


def test_no_id_of_an_authors_collides_with_a_page_or_an_element_of_ours(write_content, tmp_path):
    names = ["index", "glossary", "rulings", "sheet", "whole", "a-z", "chapters", "content", "navigation"]
    chapter = "title: NAME\nrules: [{id: NAME, title: On NAME, text: x, topics: NAME}]"
    files = {f"search/{name}.yml": chapter.replace("NAME", name) for name in names}
    files["search/book.yml"] = f"title: A book\nchapters: [{', '.join(names)}]"
    site = tmp_path / "site"
    build(write_content(files=files), site, with_print=False)

    assert broken_links(site, api_links(site)) == []
    for page in site.rglob("*.html"):
        assert all(id in names or "_" in id for id in Html(page.read_text("utf-8")).values("id")), page
