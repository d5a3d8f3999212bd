"""The service worker, with the list of all that it keeps, each file stamped by its content."""

import json
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from importlib.resources import files
from zlib import crc32

import yaml

from rulebinder.web.output import FramedPage, Output, json_output
from rulebinder.web.site import Site
from rulebinder.web.stamps import overrides, stamp

WORKER = "sw.js"

_PERMALINKS = "r/"
_NOT_KEPT = (_PERMALINKS, "sitemap.xml")
"""The one goes in bundles. The other is for search engines, and Zensical rewrites it."""
_ASSETS = ("javascripts/", "stylesheets/")
_USUAL_BUNDLE = 100


def worker_outputs(site: Site, config: str, others: Mapping[str, Output]) -> Iterator[Output]:
    """The worker that keeps `others`, and the permalinks in bundles, sparing thousands of requests."""
    theme = yaml.load(config, yaml.CSafeLoader)["extra"]["theme_stamp"]
    kept = [output for path, output in others.items() if not path.startswith(_NOT_KEPT)]
    permalinks = {_address(path): output for path, output in others.items() if path.startswith(_PERMALINKS)}
    bundles = {}
    for run in _runs(sorted(permalinks)):
        pages = {address: permalinks[address] for address in run}
        bundle = json_output(f"offline/{stamp(run[0].encode())}.json", partial(_bundle, pages))
        bundles[run[0]] = bundle.path
        kept.append(bundle)
        yield bundle
    yield Output(WORKER, partial(_worker, site, theme, kept, bundles))


def idle_worker() -> bytes:
    """A worker for a live preview. It keeps nothing, and clears away any that a built site left."""
    return files("rulebinder.web").joinpath("templates/offline/idle.js").read_bytes()


def _runs(addresses: Iterable[str]) -> list[list[str]]:
    """Cut where an address's checksum says, so that a new entry changes one bundle and no other."""
    runs: list[list[str]] = []
    for address in addresses:
        if not runs or crc32(address.encode()) % _USUAL_BUNDLE == 0:
            runs.append([])
        runs[-1].append(address)
    return runs


def _bundle(pages: Mapping[str, Output]) -> dict[str, str]:
    return {address: page.render().decode() for address, page in pages.items()}


def _worker(site: Site, theme: str, kept: Iterable[Output], bundles: Mapping[str, str]) -> str:
    stamps = {path: stamp(data) for path, data in overrides().items() if path.startswith(_ASSETS)}
    stamps["404.html"] = theme
    for output in kept:
        stamps[_address(output.path)] = output.stamp + (theme if isinstance(output, FramedPage) else "")
    build = {
        "version": stamp(json.dumps(stamps).encode()),
        "stamps": list(stamps.items()),
        "bundles": list(bundles.items()),
    }
    return site.templates.render("offline/sw.js", build=build)


def _address(path: str) -> str:
    """Where a file is found in the built site. A page is found at its folder."""
    folder, slash, name = path.rpartition("/")
    return folder + slash if name in ("index.md", "index.html") else path
