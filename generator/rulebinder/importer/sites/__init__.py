"""Reads a folder as its generator would: which files are pages, and how they are ordered and grouped."""

from rulebinder.importer.sites.folder import SiteFolder, site_at
from rulebinder.importer.sites.pages import PageNode, page_tree
