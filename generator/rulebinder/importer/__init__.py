"""Makes a book from people's documents. Private to Rulebinder.

The folders are the stages: `formats` reads each file as a `document`, in which `layout` finds what is not
marked; `outline` divides them into rules; `writing` makes the YAML; and the reader checks it.
"""

from rulebinder.importer.importing import import_book
