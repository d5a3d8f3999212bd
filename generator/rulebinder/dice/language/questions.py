"""Part of planning: a hand is dealt knowing what it will be asked, and keeps only the answers.

Twenty D6 can fall in 53,130 ways, even with no regard to order, but `most_alike` has only 17 answers. A hand
keeps all its faces only if a question is not known when it is dealt, as in `how_many(hand, highest(hand))`.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from rulebinder.dice.language.operations import MULTIPLY, part_of
from rulebinder.dice.language.program import Line, Loop
from rulebinder.dice.language.syntax import (
    FACE,
    ROUND,
    Apply,
    Choose,
    Constant,
    Hand,
    Keep,
    Let,
    Name,
    Node,
    Pool,
    Question,
    Sum,
    is_safe,
)


def ask_when_dealing(
    steps: Sequence[Line], loop: Loop | None, result: Node
) -> tuple[list[Line], Loop | None, Node]:
    """The same lines with the same odds, though perhaps in another order."""
    ending = [Line(ROUND, Constant(result.spot, (), 0)), *loop.lines, Line("", loop.until)] if loop else []
    lines = [Line(name, _asked_at_once(value)) for name, value in [*steps, *ending, Line("", result)]]
    names = [line.name for line in lines]
    for name in [name for name, value in lines if _is_dealt(value) and names.count(name) == 1]:
        lines = _answering(lines, name) or lines
    if loop:
        loop = Loop(tuple(lines[len(steps) + 1 : -2]), lines[-2].value, loop.at_most)
    return lines[: len(steps)], loop, lines[-1].value


def _is_dealt(node: Node) -> bool:
    if isinstance(node, Choose):
        return all(map(_is_dealt, (*node.operands[1::2], node.operands[-1])))
    return isinstance(node, Hand) and node.questions == ("faces",)


def _in_each_branch(node: Node, change: Callable[[Node], Node]) -> Node:
    if not isinstance(node, Choose):
        return change(node)
    tests = range(0, len(node.operands) - 1, 2)
    parts = [each if n in tests else _in_each_branch(each, change) for n, each in enumerate(node.operands)]
    return node.with_operands(tuple(parts))


def _dealt_for(hand: Node, questions: Sequence[Question]) -> Node:
    """One sum, highest or lowest of a pool is an ordinary roll, for which there are faster methods."""
    assert isinstance(hand, Hand)
    count, source, _ = hand.operands
    kinds, scores = tuple(each.asking for each in questions), [each.operands[1] for each in questions]
    if hand.drawn or len(kinds) != 1 or kinds == ("alike",):
        return replace(hand, operands=(count, source, *scores), questions=kinds)
    roll = Let(hand.spot, (source, scores[0]), (FACE,))
    return Pool(hand.spot, (count, roll), None if kinds == ("sum",) else Keep(kinds == ("highest",), 1))


def _asked_at_once(node: Node) -> Node:
    """For a hand that has no name, as in `total(draw(2, deck))`."""
    if not node.has_hands:
        return node
    node = node.with_operands(tuple(map(_asked_at_once, node.operands)))
    if not isinstance(node, Question):
        return node
    question = node

    def ask(hand: Node) -> Node:
        if isinstance(hand, Hand):
            return _dealt_for(hand, [question])
        return question.with_operands((hand, question.operands[1]))

    return _in_each_branch(node.operands[0], ask)


def _answering(lines: list[Line], name: str) -> list[Line] | None:
    """The hand is dealt as late as it can be, by when most is known. None if that is not enough."""
    start = place = [line.name for line in lines].index(name)
    hand = lines[start].value
    for line in lines[start + 1 :]:
        if name in line.value.reads or line.name in {*hand.reads, ROUND, ""}:
            break
        place += 1
    later = lines[place + 1 :]
    asker = _Asker(name, {name, *(line.name for line in later)})
    answered = asker.all_answered(later)
    if not asker.possible:
        return None
    dealt = _in_each_branch(hand, lambda each: _dealt_for(each, asker.questions))
    if len(asker.questions) == 1:
        answered = _Asker(name, set(), alone=True).all_answered(later)
    return [*lines[:start], *lines[start + 1 : place + 1], Line(name, dealt), *answered]


class _Asker:
    """Collects the questions put to one hand, and leaves a reading of the answer in the place of each."""

    def __init__(self, name: str, unknown: set[str], alone: bool = False) -> None:
        self.name, self.unknown, self.alone = name, unknown, alone
        self.questions: list[Question] = []
        self.possible = True

    def all_answered(self, lines: list[Line]) -> list[Line]:
        """What follows "until" sees only the last round's hand."""
        names = [line.name for line in lines]
        return [
            Line(name, self.answered(value, "" not in names[:n])) for n, (name, value) in enumerate(lines)
        ]

    def answered(self, node: Node, sure: bool) -> Node:
        """A question that may fail is asked early only if it is `sure` to be asked anyway."""
        if self.name not in node.reads:
            return node
        if isinstance(node, Question) and self._is_hand(node.operands[0]):
            score = node.operands[1]
            self.possible &= self.unknown.isdisjoint(score.reads) and (sure or is_safe(score))
            self.questions.append(node)
            part = Apply(node.spot, node.operands[:1], part_of(len(self.questions) - 1))
            return node.operands[0] if self.alone else part
        if isinstance(node, Name):
            self.possible = False
        if isinstance(node, Sum):
            node = self._merged(node)
        eager = isinstance(node, Sum | Apply)
        parts = [self.answered(each, sure and (eager or n == 0)) for n, each in enumerate(node.operands)]
        return node.with_operands(tuple(parts))

    def _is_hand(self, node: Node) -> bool:
        return isinstance(node, Name) and node.name == self.name

    def _merged(self, node: Sum) -> Sum:
        """`how_many(hand, hit) - how_many(hand, dodge)` is one question, with a score for each face."""
        scored = [
            (sign, term, self._score(term)) for sign, term in zip(node.signs, node.operands, strict=True)
        ]
        scores = {n: score for n, (_, _, score) in enumerate(scored) if score}
        if len(scores) < 2:
            return node
        spot = node.spot
        score = Sum(spot, (Constant(spot, (), 0), *scores.values()), (1, *(node.signs[n] for n in scores)))
        rest = [(sign, term) for sign, term, own in scored if not own]
        question = Question(spot, (Name(spot, (), self.name), score), "sum")
        return Sum(spot, (question, *(term for _, term in rest)), (1, *(sign for sign, _ in rest)))

    def _score(self, term: Node) -> Node | None:
        match term:
            case Question(asking="sum", operands=(hand, score)) if self._is_hand(hand):
                return score
            case Apply(operands=(Constant() as factor, other) | (other, Constant() as factor)):
                own = self._score(other) if term.operation is MULTIPLY else None
                return own and term.with_operands((factor, own))
        return None
