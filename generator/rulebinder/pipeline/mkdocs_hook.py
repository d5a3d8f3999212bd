"""Lets plain `mkdocs build` and `mkdocs serve` work in a checkout, where `docs_dir` is the content."""

import logging
from pathlib import Path

import yaml
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort
from mkdocs.structure.files import File, Files

from rulebinder.model import ContentError
from rulebinder.pipeline.building import prepare
from rulebinder.pipeline.destination import MARKER, MARKER_TEXT
from rulebinder.pipeline.loading import load
from rulebinder.web.offline import idle_worker


def on_files(files: Files, config: MkDocsConfig) -> Files:
    generated = {MARKER: MARKER_TEXT}
    try:
        project, warnings = prepare(load(Path(config.docs_dir)), generated.__setitem__)
    except ContentError as error:
        raise Abort(str(error)) from None
    for warning in warnings:
        logging.getLogger("mkdocs.rulebinder").warning(str(warning))
    generated |= {path: output.render() for path, output in project.outputs.items()}
    if config.site_url:  # Only `mkdocs serve` sets one.
        generated["sw.js"] = idle_worker()
    settings = yaml.safe_load(project.config)
    config.update(site_name=settings["site_name"], site_url=config.site_url or settings.get("site_url"))
    config.extra.update(settings["extra"])
    for path, content in generated.items():
        files.append(File.generated(config, path, content=content))
    return files
