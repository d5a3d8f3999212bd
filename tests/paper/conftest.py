import pytest
import yaml

from rulebinder.model import Ref
from rulebinder.odds import compute
from rulebinder.paper import CardStock, selection_pdf
from rulebinder.presentation import Presenter
from rulebinder.reader import read_compendium
from tests.paper.reading import Printed


def layer_files(edit, relation="extends"):
    """A book `ours`, with one edit to the `club` that `print_rules` writes."""
    return {
        "ours/book.yml": f"title: Ours\n{relation}: club\nchapters: [basics]\n",
        "ours/basics.yml": f"title: Basics\nrules:\n  - {edit}\n",
    }


@pytest.fixture(scope="session")
def print_folder():
    """Print every book in a folder, or the books and `book/id`s that are named."""

    def run(folder, layout, *names, paper="a4", **stock):
        compendium, _ = read_compendium(folder)
        chosen = [Ref.parse(name) if "/" in name else compendium.books_by_id[name] for name in names]
        presenter, chosen = Presenter(compendium, compute(compendium)), chosen or compendium.books
        return Printed(selection_pdf(presenter, chosen, layout, paper, stock=CardStock(**stock)))

    return run


@pytest.fixture(scope="session")
def print_rules(write_content, print_folder):
    """Print a book of these rules, given as data. `book` and `compendium` add keys to those files."""

    def dump(data):
        return yaml.safe_dump(data, allow_unicode=True, sort_keys=False).encode()

    def run(rules, layout, *names, book=None, compendium=None, files=None, paper="a4", **stock):
        about = {
            "format": 1,
            "title": "Club Rules",
            "url": "https://example.org/rules/",
            **(compendium or {}),
        }
        written = {
            "compendium.yml": dump({key: value for key, value in about.items() if value}),
            "club/book.yml": dump({"title": "House rules", "chapters": ["basics"], **(book or {})}),
            "club/basics.yml": dump({"title": "Basics", "rules": rules}),
            **(files or {}),
        }
        return print_folder(write_content(files=written), layout, *names, paper=paper, **stock)

    return run
