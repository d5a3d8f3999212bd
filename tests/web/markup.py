"""Read a site's HTML back, from a built folder or straight from its templates."""

import json
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit

import yaml

from rulebinder.pipeline import load

SHOWCASE = Path(__file__).parent / "showcase"


class Html(HTMLParser):
    """A page's elements in order, as tags and attributes, and its words."""

    def __init__(self, source):
        super().__init__()
        self.source, self.elements, self._words = source, [], []
        self.feed(source)

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))

    def handle_data(self, data):
        self._words.append(data)

    @property
    def text(self):
        return " ".join("".join(self._words).split())

    def values(self, *names):
        return [attrs[name] for _, attrs in self.elements for name in names if name in attrs]

    def meta(self, name):
        return next(attrs["content"] for _, attrs in self.elements if attrs.get("property") == name)


class Drawn:
    """A compendium's pages before MkDocs has run, which is far quicker than a build."""

    def __init__(self, folder, printed=()):
        self.loaded = load(Path(folder))
        self.project = self.loaded.project(set(printed))

    def file(self, path):
        return self.project.outputs[path].render().decode()

    def data(self, path):
        return json.loads(self.file(path))

    def page(self, path, part=None):
        """The whole page in a folder, or one part of it, such as `content`."""
        parts = yaml.load(self.file(f"{path}index.md").removesuffix("---\n"), yaml.CSafeLoader)
        return Html(parts[part] if part else "".join(parts.values()))

    def permalink(self, ref):
        return Html(self.file(f"r/{ref}/index.html"))


def broken_links(site, more=()):
    """Each link to no file or anchor, and each doubled id, in a site that is served from /rules/."""
    pages = {path: Html(path.read_text("utf-8")) for path in site.rglob("*.html")}
    ids = {path: page.values("id") for path, page in pages.items()}
    faults = [f"{path}: doubled id" for path, found in ids.items() if len(found) != len(set(found))]
    links = {urljoin("/rules/", link): "" for link in more}
    for path, page in pages.items():
        here = f"/rules/{path.relative_to(site).as_posix()}"
        links |= {urljoin(here, link): here for link in page.values("href", "src", "action", "data-to")}
        for popover in set(page.values("popovertarget", "aria-labelledby")) - set(ids[path]):
            faults.append(f"{here}: #{popover}")
    for link, origin in links.items():
        scheme, _, path, _, fragment = urlsplit(link)
        file = site / unquote(path.removeprefix("/rules/") + "index.html" * path.endswith("/"))
        found = path.startswith("/rules/") and file.is_file() and (not fragment or fragment in ids[file])
        if not scheme and not found:
            faults.append(f"{origin}: {link}")
    return faults
