"""A compendium and its figures as an MkDocs project, through Jinja templates. Private to Rulebinder."""

from rulebinder.web.output import FramedPage, Output
from rulebinder.web.project import Project, project
from rulebinder.web.site import Site
