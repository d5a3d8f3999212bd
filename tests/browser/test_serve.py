from playwright.sync_api import expect

from tests.pipeline.running import serving


def test_a_page_follows_each_save(page, write_content):
    content = write_content("- id: leap\n  title: Leap\n  text: Jump the gap.")
    chapter = content / "club/basics.yml"
    saved = chapter.read_text()
    with serving(content) as served:
        page.goto(served.url + "r/club/leap/")
        page.wait_for_url("**/books/**")
        for typed, shown in [
            ("Vault", "Vault the gap."),
            ("[[leep]]", "basics.yml:5:"),
            ("Hop", "Hop the gap."),
        ]:
            # As many editors save: by renaming a new file over the old.
            (content / "new").write_text(saved.replace("Jump", f"Go! {typed}"))
            (content / "new").replace(chapter)
            expect(page.locator("main")).to_contain_text(shown, timeout=20_000)


def test_a_page_is_where_it_was_after_a_mistake_is_mended(page, write_content):
    content = write_content("\n".join(f"- {{id: r{n}, title: Rule {n}, text: Jump {n}.}}" for n in range(40)))
    chapter = content / "club/basics.yml"
    saved = chapter.read_text()
    with serving(content) as served:
        page.goto(served.url + "books/club/chapters/basics/")
        page.evaluate("scrollTo(0, 1500)")
        for typed, shown in [("Go [[leep]]", "Something to mend"), ("Hop", "Hop 30.")]:
            chapter.write_text(saved.replace("Jump 30", f"'{typed} 30").replace("30.}", "30.'}"))
            expect(page.locator("main")).to_contain_text(shown, timeout=20_000)
        page.wait_for_function("scrollY === 1500")
