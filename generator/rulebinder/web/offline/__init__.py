"""What makes a site an app that works with no connection. Private to Rulebinder."""

from collections.abc import Iterator

from rulebinder.messages import _
from rulebinder.web.offline.app import app_outputs
from rulebinder.web.offline.worker import WORKER, idle_worker, worker_outputs
from rulebinder.web.output import Output
from rulebinder.web.page import Page, framed
from rulebinder.web.site import Site


def outputs(site: Site) -> Iterator[Output]:
    """All but the worker, which comes last, since it lists every other file."""
    yield from app_outputs(site)
    yield framed(site, Page(path="offline/pdf/", title=_("PDFs need a signal")), "offline/pdf.html")
