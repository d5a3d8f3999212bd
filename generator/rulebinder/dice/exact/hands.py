"""The chances of the answers about a hand, without listing the orders in which it can come.

It goes face by face, and decides how many of the hand show each. All that it remembers meanwhile is how many
are still to come, and the answers so far.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise, repeat
from math import comb, factorial
from operator import add, call
from typing import Any

from rulebinder.dice import limits
from rulebinder.dice.budget import Budget, check_bits, check_outcomes, product_cost
from rulebinder.dice.errors import DiceError
from rulebinder.dice.exact.weights import Counts, Weights, certainly, reduced

Runs = tuple[tuple[int, Any, Any], ...]
"""The faces of a die or a deck: so many each of a first face to a last. A word is both."""

Scores = tuple[Any, ...]
"""What one face is worth to each question."""


_MOST_PACKED = 20_000  # bits


def _larger(one: int, other: int) -> int:
    """As `max`, which takes twice as long for only two."""
    return one if one > other else other


# For each kind of question: how answers join, and the answer for so many of a face with this score.
_QUESTIONS: dict[str, tuple[Callable[[Any, Any], Any], Callable[[Any, int], Any]]] = {
    "sum": (add, lambda score, count: score * count),
    "highest": (_larger, lambda score, _: score),
    "lowest": (min, lambda score, _: score),
    "alike": (_larger, lambda _, count: count),
    "faces": (add, lambda face, count: ((face, count),)),
}


def quantities(runs: Runs, budget: Budget) -> Weights:
    """How many there are of each face, out of all. Not in lowest terms, since a deck's size matters."""
    counts: Counts = {}
    for count, first, last in runs:
        if count < 0:
            raise DiceError(f"the number of a face here can be {count}", "to stop at none, write max(0, …)")
        if not isinstance(first, str) and first > last:
            raise DiceError(f"the range {first}..{last} runs backwards")
        faces = [first] if isinstance(first, str) else range(first, last + 1)
        check_outcomes(len(faces))
        budget.spend(4 * len(faces))
        for face in faces if count else ():
            counts[face] = counts.get(face, 0) + count
    check_outcomes(len(counts))
    return Weights(counts, sum(counts.values()))


def sides(runs: Runs, budget: Budget) -> Weights:
    faces = quantities(runs, budget)
    if not faces.total:
        raise DiceError("it can happen that this die has no faces")
    return faces


def answer(question: str, scored: Iterable[tuple[Any, int]]) -> Any:
    """For a hand that is known: each score, and how many have it. An empty hand answers 0."""
    join, of = _QUESTIONS[question]
    whole = None
    for score, count in scored:
        whole = of(score, count) if whole is None else join(whole, of(score, count))
    return limits.bounded(whole or 0)


def deal(size: int, faces: Weights, drawn: bool, questions: tuple[str, ...], budget: Budget) -> Weights:
    """Each outcome of `faces` is a face's `Scores`. Gives a tuple of answers, or a lone one as itself."""
    if drawn and size > faces.total:
        cause = f"this can draw {size:,} from a deck of {faces.total:,}"
        raise DiceError(cause, "to stop when the deck is empty, write min(…)")
    if not size:
        nothing = tuple(() if each == "faces" else 0 for each in questions)
        return certainly(nothing[0] if len(nothing) == 1 else nothing)
    check_bits(min(size, faces.total - size if drawn else size) * (faces.total.bit_length() - 1) // 2)
    total = comb(faces.total, size) if drawn else faces.total**size
    check_bits(total.bit_length())
    if questions == ("alike",) and (sets := _most_alike(size, faces, drawn, budget)):
        return reduced(sets, total)
    cost = 5 + 2 * len(questions) + product_cost(total.bit_length() // 2, total.bit_length() // 2)
    join, of = _joiner(questions)
    # By how many of the hand are still to come. None is the answer of a hand with nothing in it yet.
    waiting: dict[int, Counts] = {size: {None: 1}}
    left = sum(faces.counts.values())
    for scores, quantity in sorted(faces.counts.items()):
        left -= quantity
        spare = left if drawn or not left else size  # the most that the faces after this one can supply
        most = min(quantity, size) if drawn else size
        budget.spend(most * cost)
        takes = [(n, of(scores, n), comb(quantity, n) if drawn else quantity**n) for n in range(1, most + 1)]
        after = defaultdict(
            dict, {to_come: hands.copy() for to_come, hands in waiting.items() if to_come <= spare}
        )
        for to_come, hands in waiting.items():
            possible = takes[to_come - spare - 1 if to_come > spare else 0 : to_come]
            budget.spend((len(possible) + 1) * (cost * len(hands) + 4))
            for taken, own, ways in possible:
                if not drawn:
                    ways *= comb(to_come, taken)
                into = after[to_come - taken]
                for so_far, weight in hands.items():
                    key = own if so_far is None else join(so_far, own)
                    into[key] = into[key] + weight * ways if key in into else weight * ways
            check_outcomes(len(after.get(0, ())))
        waiting = after
        check_outcomes(sum(map(len, waiting.values())) // 10)
    hands = waiting.get(0, {})
    for index in [n for n, each in enumerate(questions) if each == "sum"]:
        limits.bounded(max((abs(each[index] if questions[1:] else each) for each in hands), default=0))
    return reduced(hands, total)


def _most_alike(size: int, faces: Weights, drawn: bool, budget: Budget) -> Counts:
    """A quicker way for a small hand, and nothing for a large one.

    The largest set is at most so many if no face comes up more often. The ways for each face to do that are
    a packed polynomial in how often, and their product has the ways for a whole hand.
    """
    orders = 1 if drawn else factorial(size)  # dice fall in an order, which each face takes its share of
    width = size * faces.total.bit_length() + len(faces.counts) * orders.bit_length()
    if not faces.counts or size * width * len(faces.counts) > _MOST_PACKED:
        return {}
    kinds, mask = Counter(faces.counts.values()), (1 << width * (size + 1)) - 1
    budget.spend(5 * size * len(kinds))
    ways, at_most = dict.fromkeys(kinds, orders), [0]
    for most in range(1, min(size, max(kinds) if drawn else size) + 1):
        whole = 1
        for quantity, alike in kinds.items():
            more = comb(quantity, most) if drawn else quantity**most * orders // factorial(most)
            ways[quantity] += more << width * most
            whole = whole * pow(ways[quantity], alike) & mask
        at_most.append((whole >> width * size) * orders // orders ** len(faces.counts))
    return {most: now - before for most, (before, now) in enumerate(pairwise(at_most), 1) if now > before}


def _joiner(questions: Sequence[str]) -> tuple[Callable[[Any, Any], Any], Callable[[Scores, int], Any]]:
    """As in `_QUESTIONS`, for all these at once."""
    joins, answers = ([_QUESTIONS[each][part] for each in questions] for part in (0, 1))
    if len(questions) == 1:
        return joins[0], lambda scores, count: answers[0](scores[0], count)
    return (
        lambda so_far, own: tuple(map(call, joins, so_far, own)),
        lambda scores, count: tuple(map(call, answers, scores, repeat(count))),
    )
