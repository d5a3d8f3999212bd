"""The site with its server stopped, and one build taking the place of another."""

import os
import shutil

import pytest
from playwright.sync_api import Error, expect

from rulebinder.pipeline import build
from rulebinder.web.offline import WORKER, idle_worker

CHAPTER = "books/club/chapters/basics/"
KEPT = """async () => {
  const name = (await caches.keys()).find((each) => each.startsWith("rulebinder"));
  return (await (await caches.open(name)).keys()).map(({ url }) => url);
}"""
UNREADABLE = """async (paths) => {
  const failed = [];
  for (const path of paths) if (!(await fetch(path).catch(() => ({}))).ok) failed.push(path);
  return failed;
}"""
FAILED_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing;
  while (worker?.state === "installing") await new Promise((go) => (worker.onstatechange = go));
}"""


@pytest.fixture(scope="module")
def builds(write_content, tmp_path_factory):
    """Two builds, in which a leap is 3" and then 5"."""
    folder = tmp_path_factory.mktemp("builds")
    for gap in (3, 5):
        content = write_content(f'- {{id: leap, title: Leaping, text: Leap {gap}".}}')
        build(content, folder / str(gap), with_print=False)
        # The host tells builds apart by the second, and old files are ones that the HTTP cache holds on to.
        for path in (folder / str(gap)).rglob("*"):
            os.utime(path, (gap * 1e8, gap * 1e8))
    return folder / "3", folder / "5"


@pytest.fixture
def page(open_page):
    return open_page(service_workers="allow")


def visit(page, url):
    page.goto(url)
    expect(page.locator(".offline-notice")).to_have_text("Ready offline", timeout=60_000)


def test_everything_works_with_the_server_stopped(page, host, bundled_site):
    server = host(bundled_site)
    visit(page, f"{server.url}books/warhammer-6th/")
    assert [key for key in page.evaluate(KEPT) if ".pdf" in key] == []
    server.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    failed = []
    page.on("requestfailed", lambda request: "ABORTED" in request.failure or failed.append(request.url))

    pages = [path.parent.relative_to(bundled_site).as_posix() for path in bundled_site.rglob("index.html")]
    assert page.evaluate(UNREADABLE, [f"{server.url}{path}/" for path in pages]) == []

    page.goto(f"{server.url}r/warhammer-6th/break-test?leadership=9&lost_by=3")
    page.wait_for_url("**/?leadership=9&lost_by=3#break-test")
    calculator = page.locator('[data-calculator="warhammer-6th/break-test"]')
    expect(calculator.get_by_role("status")).to_contain_text("41.7%")  # 6 or less on 2D6

    page.goto(f"{server.url}r/warhammer-6th/monstrous-infantry/")
    page.locator('#monstrous-infantry a[data-preview="warhammer-6th/stomp"]').first.hover()
    expect(page.get_by_role("dialog")).to_contain_text("automatic hit")

    page.get_by_role("searchbox").fill("sheildwall")
    expect(page.locator("[data-result]").first).to_have_attribute("data-result", "warhammer-6th/shieldwall")
    assert page.goto(f"{server.url}r/warhammer-6th/stomp-typo/").status == 404
    assert failed == []


def test_a_pdf_comes_from_the_host_and_with_no_signal_a_page_says_so(page, host, builds, tmp_path):
    site = shutil.copytree(builds[0], tmp_path / "site")
    (site / "print").mkdir()
    (site / "print/sheet.txt").write_text("From the host")  # A real PDF would be downloaded, not shown.
    server = host(site)
    visit(page, server.url)
    assert page.goto(f"{server.url}print/sheet.txt").text() == "From the host"
    server.stop()
    page.goto(f"{server.url}print/club-sheet-a4.pdf")
    expect(page.get_by_role("heading", level=1)).to_have_text("PDFs need a signal")


def test_the_site_can_be_installed(page, host, builds):
    visit(page, host(builds[0]).url)
    browser = page.context.new_cdp_session(page)
    assert browser.send("Page.getAppManifest")["errors"] == []
    errors = browser.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}


def test_a_new_build_replaces_the_old_and_says_so(page, host, builds):
    server = host(builds[0])
    visit(page, server.url + CHAPTER)
    before = page.evaluate(KEPT)
    page.evaluate("caches.open('a neighbour').then((cache) => cache.put('/', new Response()))")
    fetched = []
    page.context.on("request", lambda request: "?v=" in request.url and fetched.append(request.url))

    server.folder = builds[1]
    page.reload()
    expect(page.locator(".offline-notice")).to_contain_text("updated", timeout=60_000)
    server.stop()
    page.get_by_role("button", name="Reload").click()
    expect(page.locator("#leap")).to_contain_text('Leap 5"')
    permalink = page.evaluate("(url) => fetch(url).then((page) => page.text())", f"{server.url}r/club/leap/")
    assert "Leap 5" in permalink

    after = page.evaluate(KEPT)
    assert len(after) == len(before)
    assert sorted(fetched) == sorted(set(after) - set(before))
    assert not any(".css" in url for url in fetched)
    assert page.evaluate("caches.has('a neighbour')")


def test_a_build_that_cannot_be_saved_is_shown_online_and_leaves_the_old_whole(page, host, builds, tmp_path):
    server = host(builds[0])
    visit(page, server.url + CHAPTER)
    broken = shutil.copytree(builds[1], tmp_path / "broken")
    (broken / "search/index.json").unlink()
    server.folder = broken
    page.evaluate(FAILED_UPDATE)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    expect(page.locator("#leap")).to_contain_text('Leap 5"')
    server.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    expect(page.locator("#leap")).to_contain_text('Leap 3"')


@pytest.mark.parametrize("late", [f"{CHAPTER}index.html", "search/index.json"])
def test_a_file_that_is_uploaded_after_the_worker_is_waited_for(page, host, builds, tmp_path, late):
    server = host(builds[0])
    visit(page, server.url + CHAPTER)
    uploading = shutil.copytree(builds[1], tmp_path / "uploading")
    shutil.copy2(builds[0] / late, uploading / late)
    server.folder = uploading
    page.evaluate(FAILED_UPDATE)
    expect(page.locator(".offline-notice")).not_to_contain_text("updated")

    server.folder = builds[1]
    page.reload()
    expect(page.locator(".offline-notice")).to_contain_text("updated", timeout=60_000)
    server.stop()
    saved = page.evaluate("(url) => fetch(url).then((file) => file.text())", server.url + late)
    assert saved == (builds[1] / late).read_text() != (builds[0] / late).read_text()


def test_an_emptied_cache_fills_again(page, host, builds):
    server = host(builds[0])
    visit(page, server.url)
    page.evaluate("async () => { for (const name of await caches.keys()) await caches.delete(name); }")
    page.reload()
    expect(page.locator(".offline-status")).to_be_visible()
    server.stop()
    page.goto(server.url + CHAPTER)
    expect(page.locator("#leap")).to_contain_text('Leap 3"')
    assert page.goto(f"{server.url}no-such-page/").status == 404
    with pytest.raises(Error):
        page.goto(f"{server.url}../another-site/")


def test_a_live_preview_clears_away_a_built_site_at_its_address(page, host, builds, tmp_path):
    server = host(builds[0])
    visit(page, server.url + CHAPTER)
    preview = shutil.copytree(builds[1], tmp_path / "preview")
    (preview / WORKER).write_bytes(idle_worker())
    server.folder = preview
    page.reload()
    expect(page.locator("#leap")).to_contain_text('Leap 5"', timeout=60_000)
    assert page.evaluate("caches.keys()") == []
