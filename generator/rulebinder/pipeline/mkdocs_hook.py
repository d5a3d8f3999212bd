"""Lets plain `mkdocs build` and `mkdocs serve` work in a checkout, where `docs_dir` is the content."""

import logging
from pathlib import Path
from typing import Any

import yaml
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort
from mkdocs.structure.files import File, Files

from rulebinder.model import ContentError
from rulebinder.pipeline.building import publish
from rulebinder.pipeline.destination import MARKER, MARKER_TEXT
from rulebinder.pipeline.loading import load
from rulebinder.web import Project
from rulebinder.web.offline import idle_worker


def on_files(files: Files, config: MkDocsConfig) -> Files:
    generated = {MARKER: MARKER_TEXT}
    settings: dict[str, Any] = {}

    def write(project: Project) -> None:
        generated.update({path: output.render() for path, output in project.outputs.items()})
        settings.update(yaml.safe_load(project.config))

    try:
        warnings = publish(load(Path(config.docs_dir)), write, generated.__setitem__)
    except ContentError as error:
        raise Abort(str(error)) from None
    for warning in warnings:
        logging.getLogger("mkdocs.rulebinder").warning(str(warning))
    if config.site_url:  # Only `mkdocs serve` sets one.
        generated["sw.js"] = idle_worker()
    config.update(site_name=settings["site_name"], site_url=config.site_url or settings.get("site_url"))
    config.extra.update(settings["extra"])
    for path, content in generated.items():
        files.append(File.generated(config, path, content=content))
    return files
