"""Made-up compendia of any size, and the same prose as plain Material projects to measure them against."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate, groupby, product
from pathlib import Path

import yaml

RULES_A_CHAPTER = 30
CHAPTERS_A_BOOK = 10

_COMMON = (
    "the a of to and in is may that its on each for by with not if unit model turn enemy move roll test "
    "within charge attack wound range phase must hit cover leader rank friendly combat shoot ground before "
    "after once armour weapon spell wall river wood hill banner cavalry infantry flee rally sight base order"
)
_SYLLABLES = "bar cor dun el fen gal har im jor kel lan mor nar ost pel quar ran sel tor ul ven wyn"
_MECHANICS = (
    {"inputs": {"skill": "1..6", "modifier": "-2..2"}, "result": "D6 + modifier <= skill + bonus"},
    {"inputs": {"nerve": "2..10", "losses": "0..5"}, "result": "2D6 + losses <= nerve + bonus"},
    {"inputs": {"attacks": "1..8"}, "result": "count(attacks, D6 + bonus >= 6 and D6 >= 4)"},
    {"result": "3D6kh2 + bonus"},
)


@dataclass(frozen=True)
class MadeUpRule:
    """In `text`, `{bonus}` is its value, and `{0}` and `{1}` are links to the rules numbered in `links`."""

    number: int
    title: str
    summary: str
    text: str
    bonus: int
    links: tuple[int, int]

    @property
    def id(self) -> str:
        return f"rule-{self.number}"

    @property
    def chapter(self) -> str:
        return f"chapter-{self.number // RULES_A_CHAPTER % CHAPTERS_A_BOOK}"

    @property
    def book(self) -> str:
        return f"book-{self.number // (RULES_A_CHAPTER * CHAPTERS_A_BOOK)}"


def made_up_rules(count: int) -> list[MadeUpRule]:
    """About 120 words each, from a vocabulary of 11,000 with a natural language's falling frequencies."""
    chance = random.Random(count)
    rare = ["".join(parts) for length in (2, 3) for parts in product(_SYLLABLES.split(), repeat=length)]
    chance.shuffle(rare)
    vocabulary = _COMMON.split() + rare
    weights = list(accumulate(1 / rank for rank in range(1, len(vocabulary) + 1)))

    def words(least: int, most: int) -> str:
        return " ".join(chance.choices(vocabulary, cum_weights=weights, k=chance.randint(least, most)))

    def sentences(number: int) -> str:
        return " ".join(f"{words(7, 16).capitalize()}." for _ in range(number))

    def rule(number: int) -> MadeUpRule:
        first = f"{sentences(3)} Roll {chance.choice(['D6', '2D6', 'D3+1'])} at +{{bonus}}, as in {{0}}."
        second = f"{sentences(2)} **{words(1, 3).capitalize()}** {words(5, 12)}: see {{1}}. {sentences(1)}"
        items = "".join(f"\n- {sentences(1)}" for _ in range(chance.choice([0, 0, 3])))
        book_start = number - number % (RULES_A_CHAPTER * CHAPTERS_A_BOOK)
        near = chance.randrange(book_start, min(count, book_start + RULES_A_CHAPTER * CHAPTERS_A_BOOK))
        title = " ".join(chance.choices(rare[:3000], k=2)).capitalize()
        text = f"{first}\n\n{second}\n{items}".rstrip() + "\n"
        return MadeUpRule(
            number, title, sentences(1), text, chance.randint(1, 3), (near, chance.randrange(count))
        )

    return [rule(number) for number in range(count)]


def write_compendium(folder: Path, rules: int) -> list[MadeUpRule]:
    """30 rules a chapter, 10 chapters a book, two links a rule and a mechanic on every tenth."""
    made = made_up_rules(rules)
    _write(
        folder / "compendium.yml",
        {"format": 1, "title": "Made-up rules", "url": "https://example.org/rules/"},
    )
    for book, in_book in groupby(made, key=lambda rule: rule.book):
        chapters = []
        for chapter, in_chapter in groupby(in_book, key=lambda rule: rule.chapter):
            chapters.append(chapter)
            written = [_as_content(rule, made) for rule in in_chapter]
            _write(folder / book / f"{chapter}.yml", {"title": _title(chapter), "rules": written})
        _write(folder / book / "book.yml", {"title": _title(book), "chapters": chapters})
    return made


def write_small_book(folder: Path) -> None:
    """One rule with odds, in a book that no other links to."""
    odds = {"id": "trying", "title": "Trying", **_MECHANICS[0]}
    rule = {"id": "luck", "title": "Luck", "values": {"bonus": 1}, "text": "Add {bonus}.", "odds": [odds]}
    _write(folder / "small/book.yml", {"title": "Small", "chapters": ["only"]})
    _write(folder / "small/only.yml", {"title": "Only", "rules": [rule]})


def write_layer(folder: Path, changed: list[MadeUpRule]) -> None:
    """A book that extends the first, with another value in each of these rules."""
    rules = [
        {"change": rule.id, "why": rule.summary, "values": {"bonus": rule.bonus + 1}} for rule in changed
    ]
    _write(folder / "layer/book.yml", {"title": "Layer", "extends": changed[0].book, "chapters": ["changes"]})
    _write(folder / "layer/changes.yml", {"title": "Changes", "rules": rules})


def write_long_table(folder: Path, rows: int) -> None:
    """One rule, with a price list of four columns."""
    table = {
        "id": "prices",
        "title": "Prices",
        "columns": ["Item", "Cost", "Range", "Notes"],
        "rows": {f"Item {n}": [n % 97, n % 24, f"Some words about item {n}"] for n in range(rows)},
    }
    rule = {"id": "buying", "title": "Buying", "text": "Look it up.", "tables": [table]}
    _write(folder / "compendium.yml", {"format": 1, "title": "Made-up rules"})
    _write(folder / "book/book.yml", {"title": "Book", "chapters": ["market"]})
    _write(folder / "book/market.yml", {"title": "Market", "rules": [rule]})


def write_material_sections(folder: Path, rules: int) -> None:
    """A stock Material project with a page to a chapter."""
    _write_material(folder, rules, lambda rule: f"{rule.book}/{rule.chapter}.md", features=[])


def write_material_pages(folder: Path, rules: int) -> None:
    """A stock Material project with a page to a rule, and its navigation pruned."""
    _write_material(folder, rules, lambda r: f"{r.book}/{r.chapter}/{r.id}.md", features=["navigation.prune"])


def _as_content(rule: MadeUpRule, made: list[MadeUpRule]) -> dict[str, object]:
    links = (f"[[{made[number].book}/{made[number].id}]]" for number in rule.links)
    written: dict[str, object] = {
        "id": rule.id,
        "title": rule.title,
        "values": {"bonus": rule.bonus},
        "summary": rule.summary,
        "text": rule.text.format(*links, bonus="{bonus}"),
    }
    if rule.number % 10 == 0:
        mechanic = _MECHANICS[rule.number // 10 % len(_MECHANICS)]
        written["odds"] = [{"id": f"{rule.id}-odds", "title": f"Odds of {rule.title}", **mechanic}]
    return written


def _write_material(
    folder: Path, rules: int, page_of: Callable[[MadeUpRule], str], features: list[str]
) -> None:
    made = made_up_rules(rules)
    theme = {"name": "material", "font": False, "features": features}
    _write(
        folder / "mkdocs.yml",
        {"site_name": "Made-up rules", "theme": theme, "markdown_extensions": ["attr_list"]},
    )
    _write(folder / "docs" / "index.md", "# Made-up rules\n")
    for page, on_page in groupby(made, key=page_of):
        sections, up = [], "../" * page.count("/")
        for rule in on_page:
            links = (f"[{made[n].title}]({up}{page_of(made[n])}#{made[n].id})" for n in rule.links)
            text = rule.text.format(*links, bonus=rule.bonus)
            sections.append(f"## {rule.title} {{#{rule.id}}}\n\n{rule.summary}\n\n{text}")
        _write(folder / "docs" / page, "\n".join([f"# {_title(Path(page).stem)}\n", *sections]))


def _title(name: str) -> str:
    return name.replace("-", " ").capitalize()


def _write(path: Path, content: str | dict[str, object]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    text = (
        content if isinstance(content, str) else yaml.dump(content, Dumper=yaml.CSafeDumper, sort_keys=False)
    )
    path.write_text(text, encoding="utf-8")
