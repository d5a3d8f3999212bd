"""Finds the pages in a folder, which may be a whole repository."""

import os
import re
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path
from typing import NamedTuple

from rulebinder.decoding import Undecodable, decode
from rulebinder.importer.formats.files import DOCUMENTS, MARKDOWN, MAX_TEXT_MB
from rulebinder.model import ContentError, Place, Problem
from rulebinder.reader import is_compendium

MAX_FILES = 50_000


class _Generator(NamedTuple):
    settings: str
    """The names that its file of settings goes by."""
    pages: str
    """Where its pages are, unless the settings say otherwise."""


_GENERATORS = (
    _Generator("mkdocs.yml mkdocs.yaml zensical.toml", "docs"),
    _Generator("docusaurus.config.js docusaurus.config.ts docusaurus.config.mjs", "docs"),
    _Generator("hugo.toml hugo.yaml config.toml config.yaml config/_default/config.toml", "content"),
    _Generator("config/_default/hugo.toml quartz.config.ts", "content"),
    _Generator("astro.config.mjs astro.config.ts", "src/content/docs"),
    _Generator("book.toml", "src"),
    _Generator("_config.yml _config.yaml", "."),
)
_SETTING = r"""(?m)^(?: {{0,4}}|\t)(?:{}) *[:=] *(?:"(.+)"|'(.+)'|([^"'\s#].*?)),? *(?: #.*)?$"""
_EXCLUDED = re.compile(
    r"(?m)^ *(?:exclude|exclude_docs|draft_docs|ignorePatterns) *[:=] *(\[[^\]]*\]|.*(?:\n[ -].*)*)"
)
_BUILT = ("node_modules", "_site", "__pycache__", "venv", "vendor")
_MACHINERY = re.compile(
    r"(?i)(?:.*/)?(?:_(?:includes|layouts|sass|data|drafts)|_?templates)/.*|(?:.*/)?_(?:sidebar|navbar|footer)\.md"
    r"|(?:contributing|code_of_conduct|security|404)\.md|(?:.*/)?(?:robots|requirements|import-report|set-aside)\.txt|.*\.excalidraw\.md"
)


@dataclass(frozen=True, slots=True)
class SiteFolder:
    folder: Path
    """No file outside it is read."""
    home: Path
    """The folder of its pages."""
    title: str
    settings: str
    files: list[Path]
    pages: list[Path]
    passed_over: list[Path]
    """Documents that are not among its pages."""


def site_at(folder: Path) -> SiteFolder:
    files = files_in(folder)
    names = {path.relative_to(folder).as_posix(): path for path in files}
    home, settings = folder, ""
    for generator in _GENERATORS:
        if found := next((names[name] for name in generator.settings.split() if name in names), None):
            text = text_of(found)
            named = folder / (_setting(text, "docs_dir|contentDir") or generator.pages)
            if any(path.is_relative_to(named) and path.suffix in MARKDOWN for path in files):
                home, settings = named, text
                break
    documents = [path for path in files if path.suffix.lower() in DOCUMENTS]
    listed = " ".join(re.sub(r"(?m)#.*|^ *- ", "", each) for each in _EXCLUDED.findall(settings))
    excluded = [pattern.strip("/") for pattern in re.findall(r"[\w.*/-]*\w[\w.*/-]*", listed)]
    excluded += ["_[!i]*.md", "_*.mdx"] if settings else []  # Partials, which other pages draw in.
    pages = [
        path
        for path in documents
        if path.is_relative_to(home)
        and (path.suffix.lower() in MARKDOWN or not settings)
        and not _MACHINERY.fullmatch(name := path.relative_to(home).as_posix())
        and not any(fnmatch(f"/{name}/", f"*/{pattern}/*") for pattern in excluded)
    ]
    passed_over = sorted(set(documents) - set(pages))
    title = _setting(settings, "site_name|title")
    return SiteFolder(folder, home, title, settings, files, pages, passed_over)


def files_in(folder: Path) -> list[Path]:
    """Less what is hidden or built, any compendium, and whatever a link brings in from outside."""
    real, files = folder.resolve(), []
    for parent, folders, names in os.walk(folder):
        shown = (name for name in folders if not name.startswith(".") and name not in _BUILT)
        folders[:] = sorted(name for name in shown if not is_compendium(Path(parent, name)))
        for name in sorted(names):
            path = Path(parent, name)
            is_inside = not path.is_symlink() or Path(os.path.realpath(path)).is_relative_to(real)
            if is_inside and path.is_file() and (name in (".pages", ".nav.yml") or name[0] not in ".~"):
                files.append(path)
        if len(files) > MAX_FILES:
            cause = f"this folder holds more than the limit of {MAX_FILES:,} files"
            raise ContentError([Problem(Place(str(folder)), cause, "name the folder that holds the rules")])
    return files


def text_of(path: Path) -> str:
    """A file of settings. One that cannot be read says nothing."""
    try:
        with path.open("rb") as file:
            return decode(file.read(MAX_TEXT_MB << 20))
    except (OSError, Undecodable):
        return ""


def _setting(settings: str, keys: str) -> str:
    found = re.search(_SETTING.format(keys), settings)
    return found[found.lastindex or 0] if found else ""
