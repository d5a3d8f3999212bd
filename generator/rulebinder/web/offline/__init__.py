"""What makes a site an app that works with no connection. Private to Rulebinder."""

from rulebinder.web.offline.app import outputs
from rulebinder.web.offline.worker import WORKER, idle_worker, worker_outputs

__all__ = ["WORKER", "idle_worker", "outputs", "worker_outputs"]
