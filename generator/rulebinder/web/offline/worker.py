"""The service worker, with the list of all that it keeps, each file stamped by its content."""

import json
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from hashlib import sha256
from importlib.metadata import version
from importlib.resources import files
from zlib import crc32

from rulebinder._shipped import SHIPPED
from rulebinder.web.output import Output, json_output
from rulebinder.web.site import Site

WORKER = "sw.js"

_PERMALINKS = "r/"
_ASSETS = ("javascripts/", "stylesheets/")
_USUAL_BUNDLE = 100


def worker_outputs(site: Site, config: str, others: Mapping[str, Output]) -> Iterator[Output]:
    """The worker that keeps `others`, and the permalinks in bundles, to spare it thousands of requests."""
    kept = [output for path, output in others.items() if not path.startswith(_PERMALINKS)]
    permalinks = {_address(path): output for path, output in others.items() if path.startswith(_PERMALINKS)}
    bundles = {}
    for run in _runs(sorted(permalinks)):
        pages = {address: permalinks[address] for address in run}
        bundle = json_output(f"offline/{_stamp(run[0].encode())}.json", partial(_bundle, pages))
        bundles[run[0]] = bundle.path
        kept.append(bundle)
        yield bundle
    yield Output(WORKER, partial(_worker, site, config, kept, bundles))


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


def _worker(site: Site, config: str, kept: Iterable[Output], bundles: Mapping[str, str]) -> str:
    overrides = _overrides()
    assets = {path: data for path, data in overrides.items() if path.startswith(_ASSETS)}
    templates = [data for path, data in overrides.items() if path not in assets]
    # MkDocs has yet to run, so a page is stamped with its source and all that it will be put into.
    theme = _stamp(config.encode(), version("mkdocs-material").encode(), *templates)
    stamps = {path: _stamp(data) for path, data in assets.items()}
    stamps["404.html"] = _stamp(theme.encode(), *overrides.values())  # It has styles and a script inlined.
    for output in kept:
        stamps[_address(output.path)] = _stamp(output.render(), theme.encode() * output.path.endswith(".md"))
    build = {
        "version": _stamp(json.dumps(stamps).encode()),
        "theme": theme,
        "stamps": list(stamps.items()),
        "bundles": list(bundles.items()),
    }
    return site.templates.render("offline/sw.js", build=build)


def _overrides() -> dict[str, bytes]:
    """The files of `site_overrides/`, without the hidden ones, which MkDocs does not publish."""
    folder = SHIPPED / "site_overrides"
    paths = sorted(path.relative_to(folder).as_posix() for path in folder.rglob("[!.]*") if path.is_file())
    return {path: (folder / path).read_bytes() for path in paths}


def _address(path: str) -> str:
    """Where a file is found in the built site. A page is found at its folder."""
    folder, slash, name = path.rpartition("/")
    return folder + slash if name in ("index.md", "index.html") else path


def _stamp(*pieces: bytes) -> str:
    return sha256(b"\0".join(pieces)).hexdigest()[:16]
