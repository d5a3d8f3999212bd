"""Makes up mechanics, each as text for the engine and as a plain Python game for brute force.

A piece is a pair: its text, and a function of the dice and the names known so far.
"""

import operator
from collections import Counter

from rulebinder.dice import Heading, Lookup
from tests.dice.writing import mechanic, span

SIGNS = {"+": operator.add, "-": operator.sub, "x": operator.mul}
COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "!=": operator.ne,
}
STREAK = mechanic("round", span("n", -(10**9), 10**9), each_round={"r": "D2"}, until="r > n", at_most=2)
CHART = Lookup(
    ("Score",),
    {"low": ("4+",), "middle": ("D2+1",), "high": ("-",)},
    tuple(
        Heading(name, name, runs=(run,))
        for name, run in {"low": (None, 0), "middle": (1, 2), "high": (3, None)}.items()
    ),
    counts_as={"-": "7"},
)


def face(d, faces):
    return d(len(faces), faces)


class Unfinished(Exception):
    pass


def streak(d, n):
    for number in (1, 2):
        if d(2) > n:
            return number
    raise Unfinished


class Author:
    def __init__(self, random):
        self.random = random
        self.kinds = {"n": "number"}
        self.counts = set()

    def piece(self, kind, depth):
        names = [name for name in self.kinds if self.kinds[name] == kind]
        if names and self.random.random() < (0.15 if depth > 0 else 0.7):
            name = self.random.choice(names[-3:])
            return name, lambda d, known: known[name]
        if kind == "hand":
            return self.hand(depth)
        if kind == "test":
            makers = [self.comparison] * 4 + [
                self.logic,
                self.negation,
                self.within,
                self.reroll,
                self.listed,
                self.symbol,
            ]
            return self.random.choice(makers if depth > 0 else [self.comparison])(depth - 1)
        if depth <= 0:
            number = self.random.randint(-1, 3)
            return (
                (f"D{number}", lambda d, _: d(number)) if number > 1 else (str(number), lambda d, _: number)
            )
        makers = [self.arithmetic] * 3 + [self.choice] * 3 + [self.pool, self.extreme, self.half, self.call]
        makers += [self.question] * 4 + [
            self.custom_die,
            self.kept_dice,
            self.casualties,
            self.signed,
            self.cell,
        ]
        return self.random.choice(makers)(depth - 1)

    def binary(self, signs, depth):
        (one, f), (other, g) = self.piece("number", depth), self.piece("number", depth)
        sign = self.random.choice(list(signs))
        return f"({one} {sign} {other})", lambda d, known: signs[sign](f(d, known), g(d, known))

    def arithmetic(self, depth):
        return self.binary(SIGNS, depth)

    def comparison(self, depth):
        return self.binary(COMPARISONS, depth)

    def extreme(self, depth):
        (one, f), (other, g) = self.piece("number", depth), self.piece("number", depth)
        pick = self.random.choice([min, max])
        return f"{pick.__name__}({one}, {other})", lambda d, known: pick(f(d, known), g(d, known))

    def half(self, depth):
        text, f = self.piece("number", depth)
        way = self.random.choice(["up", "down"])
        return f"({text} / 2 rounded {way})", lambda d, known: (f(d, known) + (way == "up")) // 2

    def signed(self, depth):
        text, f = self.piece("number", depth)
        name, function = self.random.choice([("-", operator.neg), ("abs", abs)])
        return f"({name}({text} - 2))", lambda d, known: function(f(d, known) - 2)

    def cell(self, depth):
        text, f = self.piece("number", depth)
        return (
            f"(chart({text} + 0, score) + 0)",
            lambda d, known: 4 if (row := f(d, known)) < 1 else d(2) + 1 if row < 3 else 7,
        )

    def custom_die(self, _):
        def exploding(d, _):
            first = face(d, [0, 2, 2])
            return first + face(d, [0, 2, 2]) if first == 2 else first

        def once_more(d, _):
            first = face(d, [1, 1, 3])
            return face(d, [1, 1, 3]) if first == 1 else first

        def misfiring(d, _):
            return face(d, [2, "misfire", 4]) == 4

        return self.random.choice(
            [
                ("D{2 of -1..0, 5}", lambda d, _: face(d, [-1, -1, 0, 0, 5])),
                ("D(D2 + 1)", lambda d, _: d(d(2) + 1)),
                ("explode(D{0, 2, 2}, 1)", exploding),
                ("D{1, 1, 3}ro1", once_more),
                ("(if D{2, misfire, 4} in [3..9] then 1 else 0)", lambda d, k: int(misfiring(d, k))),
            ]
        )

    def kept_dice(self, _):
        suffix, part = self.random.choice([("kh2", slice(1, 3)), ("dh1", slice(0, 2)), ("kl", slice(0, 1))])
        return f"3D2{suffix}", lambda d, _: sum(sorted([d(2), d(2), d(2)])[part])

    def casualties(self, _):
        (hits, h), (damage, f) = self.piece("number", 0), self.piece("number", 0)
        wounds = self.random.randint(1, 3)

        def removed(d, known):
            models = lost = 0
            for _ in range(min(abs(h(d, known)), 3)):
                lost += abs(f(d, known))
                models, lost = (models + 1, 0) if lost >= wounds else (models, lost)
            return models

        return f"casualties(min(abs({hits}), 3), abs({damage}), {wounds})", removed

    def hand(self, depth):
        if depth > 0 and self.random.random() < 0.3:
            (test, t), (one, f), (other, g) = (self.piece(kind, 0) for kind in ("test", "hand", "hand"))
            return f"(if {test} then {one} else {other})", lambda d, k: f(d, k) if t(d, k) else g(d, k)
        size, n = self.piece("number", 0)
        if self.random.random() < 0.5:
            die, f = self.random.choice([self.piece("number", 0), ("D3", lambda d, _: d(3))])
            return f"pool(min(abs({size}), 3), {die})", lambda d, k: [
                f(d, k) for _ in range(min(abs(n(d, k)), 3))
            ]

        def drawn(d, known):
            count, deck = min(abs(n(d, known)), 2), [1, 1, 2, 3]
            cards = []
            for _ in range(count):
                cards.append(face(d, deck))
                deck.remove(cards[-1])
            return cards

        return f"draw(min(abs({size}), 2), {{2 of 1, 2..3}})", drawn

    def question(self, depth):
        hand, h = self.piece("hand", depth)
        numbers = [name for name in self.kinds if self.kinds[name] == "number"]
        low = self.random.choice(numbers)
        questions = {
            "total({0})": lambda faces, _: sum(faces),
            "highest({0})": lambda faces, _: max(faces, default=0),
            "lowest({0})": lambda faces, _: min(faces, default=0),
            "most_alike({0})": lambda faces, _: max(Counter(faces).values(), default=0),
            "how_many({0}, 1, 3)": lambda faces, _: sum(each in (1, 3) for each in faces),
            f"how_many({{0}}, {low}..2)": lambda faces, known: sum(known[low] <= each <= 2 for each in faces),
        }
        if hand in self.kinds:
            questions["(total({0}) - 2 x how_many({0}, 1) + 1)"] = lambda f, _: sum(f) - 2 * f.count(1) + 1
            questions["how_many({0}, highest({0}))"] = lambda f, _: f.count(max(f, default=0))
        text = self.random.choice(list(questions))
        return text.format(hand), lambda d, known: questions[text](h(d, known), known)

    def listed(self, depth):
        text, f = self.piece("number", depth)
        return f"({text} not in [0, 2..3])", lambda d, known: f(d, known) not in (0, 2, 3)

    def symbol(self, _):
        faces = ["Hit", "Hit", "miss"]
        return self.random.choice(
            [
                ("(D{2 of Hit, miss} = hit)", lambda d, _: face(d, faces) == "Hit"),
                ("(D{2 of Hit, miss} != miss)", lambda d, _: face(d, faces) != "miss"),
                ("(D{yes, no} and yes)", lambda d, _: face(d, ["yes", "no"]) == "yes"),
                (
                    "(how_many(pool(2, D{2 of Hit, miss}), hit) = 1)",
                    lambda d, _: [face(d, faces), face(d, faces)].count("Hit") == 1,
                ),
            ]
        )

    def call(self, depth):
        text, f = self.piece("number", min(depth, 0))
        return f"streak({text})", lambda d, known: streak(d, f(d, known))

    def choice(self, depth):
        (test, t), (one, f), (other, g) = (self.piece(kind, depth) for kind in ("test", "number", "number"))
        return f"(if {test} then {one} else {other})", lambda d, k: f(d, k) if t(d, k) else g(d, k)

    def pool(self, depth):
        name, total = self.random.choice([("count", sum), ("sum", sum), ("highest", max), ("lowest", min)])
        size, n = self.piece("number", 0)
        roll, f = self.piece("test" if name == "count" else "number", depth)
        if size in self.counts:
            return f"{name}({size}, {roll})", lambda d, k: total([f(d, k) for _ in range(n(d, k))] or [0])
        return (
            f"{name}(min(abs({size}), 2), {roll})",
            lambda d, known: total([f(d, known) for _ in range(min(abs(n(d, known)), 2))] or [0]),
        )

    def logic(self, depth):
        (one, f), (other, g) = self.piece("test", depth), self.piece("test", depth)
        if self.random.random() < 0.5:
            return f"({one} and {other})", lambda d, known: f(d, known) and g(d, known)
        return f"({one} or {other})", lambda d, known: f(d, known) or g(d, known)

    def negation(self, depth):
        text, f = self.piece("test", depth)
        return f"(not {text})", lambda d, known: not f(d, known)

    def within(self, depth):
        text, f = self.piece("number", depth)
        return f"({text} in 1..2)", lambda d, known: f(d, known) in (1, 2)

    def reroll(self, depth):
        text, f = self.piece("test", depth)
        return f"reroll({text})", lambda d, known: f(d, known) or f(d, known)

    def lines(self, names):
        written = {}
        for name in names:
            kind = self.kinds.get(name) or self.random.choice(["number", "number", "test", "hand"])
            written[name] = self.piece(kind, self.random.randint(0, 2))
            if kind == "number" and self.random.random() < 0.3:
                written[name] = ("D3", lambda d, _: d(3))
            if name in "pq":
                test, t = self.piece("test", 0)
                size = next(iter(self.counts), 2)
                written[name] = (
                    f"count({size}, {test})",
                    lambda d, known, t=t, size=size: sum(t(d, known) for _ in range(known.get(size, size))),
                )
                kind = "number"
                self.counts.add(name)
            self.kinds[name] = kind
        return written


def random_mechanic(random, most=2):
    """A mechanic with an input `n` of up to `most`, and the game `play(d, n)` that it describes."""
    author = Author(random)
    steps = author.lines(random.sample("abcnpq", random.randint(0, 4)))
    each_round, loop, until = {}, {}, None
    if random.random() < 0.5:
        author.kinds["round"] = "number"
        each_round = author.lines(random.sample("abcen", random.randint(1, 3)))
        text, until = author.piece("test", 1)
        loop = {"each_round": texts(each_round), "until": text, "at_most": random.randint(1, 3)}
    text, result = author.piece(random.choice(["number", "test"]), 2)

    def run(lines, d, known):
        for name, (_, value) in lines.items():
            known[name] = value(d, known)

    def play(d, n):
        known = {"n": n}
        try:
            run(steps, d, known)
            for known["round"] in range(1, loop.get("at_most", 0) + 1):
                run(each_round, d, known)
                if until(d, known):
                    return result(d, known)
            return "unfinished" if loop else result(d, known)
        except Unfinished:
            return "unfinished"

    return mechanic(
        text, span("n", 0, most), steps=texts(steps), uses={"streak": STREAK, "chart": CHART}, **loop
    ), play


def texts(lines):
    return {name: text for name, (text, _) in lines.items()}
