"""Check, generate, build and serve, for the command line and the MkDocs hook alike. Private to Rulebinder."""

from rulebinder.pipeline.building import build, check, checked, generate
from rulebinder.pipeline.loading import Loaded, load
