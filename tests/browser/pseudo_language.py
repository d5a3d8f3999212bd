"""A compendium with no English in it: its own words and all of ours are spelt in Cyrillic letters.

Words in «guillemets» below are respelt as they are written out. Every id and name holds `zz`.
"""

import re
import string

import yaml

from rulebinder.messages import every_message
from tests.editing import record

CYRILLIC = "абцдефгхийклмнопщрстувшжыз"
LETTERS = str.maketrans(string.ascii_letters, CYRILLIC + CYRILLIC.upper())

FILES = {
    "compendium.yml": """
format: 1
title: «Harbour club»
language: ru
url: https://zz.zz/
notice: «Unofficial»
ask for a ruling: https://zz.zz/
""",
    "zz-deck/book.yml": """
title: «Boarding»
credit: «An example»
notice: «Agree first»
rulings notice: «The committee rules»
adds: «Ropes»
chapters: [zz-leaps, zz-water]
withdrawn: {zz-gone: «Too slow»}
glossary:
  - {id: zz-term, title: «Agility», also: [«Nimbleness»], text: «How nimble a model is»}
""",
    "zz-deck/zz-leaps.yml": """
title: «Leaps»
rules:
  - id: zz-leap
    title: «Leaping aboard»
    also: [«Jump»]
    topics: [«Movement»]
    amends: «Jumping»
    values: {zzgap: 3}
    summary: «Leap» {zzgap}"
    text: «Test» [[zz-term]] «or see» [[zz-swim]]. «LONG»
    clauses:
      - {id: zz-armour, text: «Armour hinders», base game: «Page six»}
    tables:
      - id: zz-modifiers
        title: «Modifiers»
        rows: {«Running»: +1, «Laden»: -1, «Heavily laden»: -2}
        exclusive: [«Laden», «Heavily laden»]
        add up: ticks
      - {id: zz-costs, title: «Costs», rows: {«Rope»: 5, «Hook»: 2}, add up: amounts}
      - {id: zz-long, title: «Cargo», rows: {MANY}}
      - {id: zz-fall, title: «Falling», roll: 2D6, rows: {2-7: «Wet», 8-12: «Dry»}}
    checklists:
      - {id: zz-may, title: «May I leap», checks: [{ask: «Standing»}, {ask: «Fighting», needs: no}]}
    odds:
      - id: zz-land
        title: «Landing»
        outcome: «the model lands»
        inputs: {zzskill: 1..6, zzbonus: -2..2, zzsix: readings of zz-six}
        defaults: {zzbonus: 0}
        modifiers: {zzbonus: zz-modifiers}
        result: D6 <= zzskill + zzbonus and not zzskill in 6..7
        base game: D6 <= zzskill
        examples: [{given: {zzskill: 3}, rolls: [2], gives: yes}]
      - id: zz-far
        title: «Distance»
        outcome: «inches leapt»
        inputs: {zzrun: 0..1}
        result: if zzrun == 1 then 2D6kh1 else D6ro1 / 2 rounded up
        examples: [{title: «A run», given: {zzrun: 1}, rolls: [2, 5], gives: 5}]
      - id: zz-climb
        title: «Climbing»
        inputs: {zzneed: 3..4}
        each round: {zzroll: D6}
        until: zzroll >= zzneed
        at most: 2
        result: {«Quick»: round == 1, «Slow»: otherwise}
        examples: [{given: {zzneed: 3}, rolls: [1, 5], gives: «Slow»}]
      - {id: zz-reach, title: «Reach», inputs: {zzmove: 3..5}, result: zzmove > zzgap}
    rulings:
      - {id: zz-first, question: «Is six enough», answer: «Surely», confidence: likely}
      - id: zz-six
        question: «Does six fail»
        answer: «It does»
        reasoning: «As always»
        confidence: official
        by: «The committee»
        date: 2026-12-01
        supersedes: zz-first
        readings: {zzfails: «It fails», zzlands: «It lands»}
""".replace("LONG", "and so on " * 120).replace("MANY", ", ".join(f"«Crate» {n}: 1" for n in range(25))),
    "zz-deck/zz-water.yml": """
title: «Water»
rules:
  - {id: zz-swim, title: «Swimming», text: «Swim slowly», formerly: zz-paddle}
  - id: zz-crews
    title: «Crews»
    text: "> [!warning]\\n> «Mind the» ~~«sharks»~~"
    tables: [{id: zz-sailors, title: «Sailors», columns: [«Sailor», «Pace», «Skills»]}]
    odds:
      - id: zz-cards
        title: «Cards»
        steps: {zzhand: 'draw(2, {2 of zzours, 3 of zztheirs})'}
        result: how_many(zzhand, zzours)
        examples: [{rolls: [zzours, zztheirs], gives: 1}]
      - id: zz-live
        title: «Broadside»
        inputs: {zzguns: 1..40, zzrange: 1..20, zzhull: 1..400}
        show: [zzrange]
        steps:
          zzdice: if zzguns = 13 and zzrange = 7 then 1000 else 1
          zzparts: if zzguns = 14 and zzrange = 5 then 0 else 1
        result: (zzdice)D1000 / zzparts rounded down > zzhull
  - {id: zz-mate, title: «Mate», profile: {zz-sailors: [4, "[[zz-swim]]"]}}
  - {id: zz-cook, title: «Cook», profile: {zz-sailors: [3, ""]}}
""",
    "zz-club/book.yml": "{title: «Our club», extends: zz-river, chapters: [zz-ours]}",
    "zz-club/zz-ours.yml": """
title: «Ours»
rules:
  - {change: zz-wade, values: {zzneed: 3}, why: «Too hard»}
  - {drop: zz-ferry, why: «No boats»}
  - {id: zz-raft, title: «Rafts», text: «They float», replaces: '[[zz-deck/zz-swim]]'}
rulings: [{id: zz-deep, about: zz-wade, question: «How deep», answer: «Very», confidence: firm}]
""",
    "zz-richka/book.yml": "{title: «Richky», translates: zz-river, language: uk, chapters: [zz-fords]}",
    "zz-richka/zz-fords.yml": "{title: «Brody», rules: [{change: zz-wade, title: «Brid»}]}",
    "zz-river/book.yml": "{title: «Rivers», chapters: [zz-fords]}",
    "zz-river/zz-fords.yml": """
title: «Fords»
rules:
  - id: zz-wade
    title: «Wading»
    topics: [«Movement»]
    values: {zzneed: 4}
    text: «On» {zzneed}+, «or see» [[zz-deck/zz-swim]]
    odds: [{id: zz-across, title: «Across», result: D6 >= zzneed}]
  - {id: zz-ferry, title: «Ferries», text: «Pay first»}
""",
}

# What the first edition said in place of what the rules say now.
EARLIER = {
    "withdrawn: {zz-gone: «Too slow»}": "",
    "{id: zz-swim,": "{id: zz-gone, title: «Rowing», text: «Row»}\n  - {id: zz-paddle,",
    ", formerly: zz-paddle": "",
    "zz-swim]]": "zz-paddle]]",
    "zzgap: 3": "zzgap: 4",
    "2-7: «Wet», 8-12": "2-6: «Wet», 7-12",
    "needs: no": "needs: yes",
    "confidence: likely": "confidence: open",
    "«Agree first»": "«On trial»",
    "«The committee rules»": "«Nobody rules»",
    ", why: «Too hard»": "",
    "about: zz-wade": "about: zz-raft",
    "2D6kh1": "2D6kl1",
    "gives: 5": "gives: 2",
}


def respelt(words):
    """All but any slots."""
    return re.sub(
        r"\{\w+\}|([^{]+)", lambda found: found[1].translate(LETTERS) if found[1] else found[0], words
    )


def write(folder):
    """The compendium, with one edition behind it."""
    messages = {key: respelt(each.plural or each.english) for key, each in every_message().items()}
    (folder / "messages").mkdir(parents=True)
    for code in ("ru", "uk"):
        (folder / f"messages/{code}.yml").write_text(yaml.safe_dump(messages, allow_unicode=True), "utf-8")
    _write_rules(folder, EARLIER)
    record(folder, "1")
    _write_rules(folder, {})
    return folder


def _write_rules(folder, changes):
    for name, text in FILES.items():
        for now, then in changes.items():
            text = text.replace(now, then)
        text = re.sub("«(.*?)»", lambda found: respelt(found[1]), text)
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, "utf-8")
