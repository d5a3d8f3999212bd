"""What the service worker is told to keep, and the app's manifest."""

import io
import json
import re
from base64 import b64encode

import pytest
from PIL import Image

from tests.web.markup import Drawn

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><rect width="2" height="1"/></svg>'


def plan(worker):
    return json.loads(re.search(r"const BUILD = (.*);", worker)[1])


def rules(numbers):
    return "".join(f"- {{id: rule-{number}, title: Rule {number}, text: Words.}}\n" for number in numbers)


def png(width, height):
    file = io.BytesIO()
    Image.new("RGB", (width, height)).save(file, "PNG")
    return file.getvalue()


def test_the_version_follows_the_content_alone(write_content):
    first, again, other = (plan(Drawn(write_content(rules([number]))).file("sw.js")) for number in (1, 1, 2))
    assert first == again
    assert first["version"] != other["version"]


def test_every_permalink_is_in_a_bundle_and_a_new_one_disturbs_only_its_own(write_content):
    before, after = (Drawn(write_content(rules(range(count)))) for count in (400, 401))
    bundles = [path for _, path in plan(after.file("sw.js"))["bundles"]]
    pages = {address: page for path in bundles for address, page in after.data(path).items()}
    assert len(pages) == 401
    assert pages["r/club/rule-7/"] == after.permalink("club/rule-7").source
    assert 1 < len(bundles) < 20
    assert sum(before.file(path) != after.file(path) for path in bundles) == 1


def test_every_file_that_the_worker_lists_is_published(bundled_site):
    listed = plan((bundled_site / "sw.js").read_text())["stamps"]
    assert len(listed) > 100
    assert [address for address, _ in listed if not (bundled_site / address).exists()] == []


def test_the_app_takes_the_title_and_colour(write_content):
    settings = 'format: 1\ntitle: Harbour Club "House" Rules\ncolours: {primary: "#102030"}\n'
    site = Drawn(write_content(rules([1]), {"compendium.yml": settings}))
    manifest = site.data("manifest.webmanifest")
    assert (manifest["name"], manifest["short_name"]) == ('Harbour Club "House" Rules', "Harbour Club")
    assert manifest["theme_color"] == "#102030"
    for icon in manifest["icons"]:
        picture = Image.open(io.BytesIO(site.project.outputs[icon["src"]].render())).convert("RGB")
        assert icon["sizes"] == f"{picture.width}x{picture.height}"
        assert picture.getpixel((0, 0)) == (0x10, 0x20, 0x30)
        assert picture.getpixel((picture.width // 2, picture.height // 4)) == (255, 255, 255)


@pytest.mark.parametrize(
    ("name", "logo", "icon"),
    [
        ("logo.png", png(256, 256), {"src": "app/icon.png", "sizes": "256x256"}),
        ("logo.png", png(256, 100), {"src": "app/logo.svg", "sizes": "any"}),
        ("logo.svg", SVG.encode(), {"src": "app/logo.svg", "sizes": "any"}),
    ],
    ids=["square", "oblong", "drawing"],
)
def test_a_logo_becomes_the_icon(write_content, name, logo, icon):
    files = {"compendium.yml": f"format: 1\ntitle: Club\nlogo: {name}\n", name: logo}
    site = Drawn(write_content(rules([1]), files))
    assert icon.items() <= site.data("manifest.webmanifest")["icons"][-1].items()
    made = site.project.outputs[icon["src"]].render()
    assert made == logo or b64encode(logo) in made
