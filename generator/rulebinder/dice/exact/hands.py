"""The chances of the answers about a hand, without listing the orders in which it can come.

It goes face by face, and decides how many of the hand show each. All that it remembers meanwhile is how many
are still to come, and the answers so far.
"""

from collections.abc import Callable, Iterable, Sequence
from math import comb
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

# For each kind of question: how answers join, and the answer for so many of a face with this score.
_QUESTIONS: dict[str, tuple[Callable[[Any, Any], Any], Callable[[Any, int], Any]]] = {
    "sum": (add, lambda score, count: score * count),
    "highest": (max, lambda score, _: score),
    "lowest": (min, lambda score, _: score),
    "alike": (max, lambda _, count: count),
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


def deal(size: int, faces: Weights, drawn: bool, questions: Sequence[str], budget: Budget) -> Weights:
    """Each outcome of `faces` is a face's `Scores`. Gives a tuple of answers, or a lone one as itself."""
    if drawn and size > faces.total:
        cause = f"this can draw {size:,} from a deck of {faces.total:,}"
        raise DiceError(cause, "to stop when the deck is empty, write min(…)")
    if not size:
        return certainly(_unpacked(tuple(() if each == "faces" else 0 for each in questions)))
    check_bits(min(size, faces.total - size if drawn else size) * (faces.total.bit_length() - 1) // 2)
    total = comb(faces.total, size) if drawn else faces.total**size
    check_bits(total.bit_length())
    cost = 5 + 2 * len(questions) + product_cost(total.bit_length() // 2, total.bit_length() // 2)
    joins = [_QUESTIONS[each][0] for each in questions]
    # By how many of the hand are still to come. None is the answer of a hand with nothing in it yet.
    waiting: dict[int, Counts] = {size: {None: 1}}
    left = sum(faces.counts.values())
    for scores, quantity in sorted(faces.counts.items()):
        left -= quantity
        spare = left if drawn or not left else size  # the most that the faces after this one can supply
        takes = {n: range(max(n - spare, 0), (min(n, quantity) if drawn else n) + 1) for n in waiting}
        budget.spend(sum(len(takes[n]) * (cost * len(hands) + 10) for n, hands in waiting.items()))
        after: dict[int, Counts] = {}
        for to_come, hands in waiting.items():
            for taken in takes[to_come]:
                ways = comb(quantity, taken) if drawn else comb(to_come, taken) * quantity**taken
                own = tuple(_QUESTIONS[q][1](s, taken) for q, s in zip(questions, scores, strict=True))
                into = after.setdefault(to_come - taken, {})
                for so_far, weight in hands.items():
                    key = so_far if not taken else tuple(map(call, joins, so_far, own)) if so_far else own
                    into[key] = into.get(key, 0) + weight * ways
                check_outcomes(len(into))
        waiting = after
        if sum(map(len, waiting.values())) > 10 * limits.OUTCOMES:
            check_outcomes(limits.OUTCOMES + 1)
    hands = waiting.get(0, {})
    for index in [n for n, each in enumerate(questions) if each == "sum"]:
        limits.bounded(max((abs(answers[index]) for answers in hands), default=0))
    return reduced({_unpacked(answers): weight for answers, weight in hands.items()}, total)


def _unpacked(answers: tuple[Any, ...]) -> Any:
    return answers[0] if len(answers) == 1 else answers
