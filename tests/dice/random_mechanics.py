"""Makes up mechanics, each as text for the engine and as a plain Python game for brute force.

A piece is a pair: its text, and a function of the dice and the names known so far.
"""

import operator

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

    def piece(self, kind, depth):
        names = [name for name in self.kinds if self.kinds[name] == kind]
        if names and self.random.random() < (0.15 if depth > 0 else 0.7):
            name = self.random.choice(names[-3:])
            return name, lambda d, known: known[name]
        if kind == "test":
            makers = [self.comparison] * 4 + [self.logic, self.negation, self.within, self.reroll]
            return self.random.choice(makers if depth > 0 else [self.comparison])(depth - 1)
        if depth <= 0:
            number = self.random.randint(-1, 3)
            return (
                (f"D{number}", lambda d, _: d(number)) if number > 1 else (str(number), lambda d, _: number)
            )
        makers = [self.arithmetic] * 3 + [self.choice] * 3 + [self.pool, self.extreme, self.half, self.call]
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
        return f"({text} / 2 rounded up)", lambda d, known: (f(d, known) + 1) // 2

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
            kind = self.kinds.get(name) or self.random.choice(["number", "number", "test"])
            written[name] = self.piece(kind, self.random.randint(0, 2))
            if kind == "number" and self.random.random() < 0.3:
                written[name] = ("D3", lambda d, _: d(3))
            self.kinds[name] = kind
        return written


def random_mechanic(random):
    """A mechanic with the input `n`, and the game `play(d, n)` that it describes."""
    author = Author(random)
    steps = author.lines(random.sample("abcn", random.randint(0, 4)))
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

    return mechanic(text, span("n", 0, 2), steps=texts(steps), uses={"streak": STREAK}, **loop), play


def texts(lines):
    return {name: text for name, (text, _) in lines.items()}
