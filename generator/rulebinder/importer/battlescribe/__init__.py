"""BattleScribe's game systems and catalogues → a book of profiles and special rules.

`data_files` opens them, `elements` reads every version alike, `items` finds the profiles and rules, and
`book` writes them.
"""

from rulebinder.importer.battlescribe.book import battlescribe_book
from rulebinder.importer.battlescribe.data_files import SUFFIXES, read_data_file
