"""Runs a mechanic once with the dice as they fell, line by line as its author wrote it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from rulebinder.dice.budget import Budget
from rulebinder.dice.distribution import UNFINISHED, Outcome
from rulebinder.dice.errors import DiceError
from rulebinder.dice.exact import hands
from rulebinder.dice.exact.pools import check_count
from rulebinder.dice.exact.repeated_rolls import check_casualties
from rulebinder.dice.examples import working
from rulebinder.dice.examples.given_dice import Face, GivenRolls, Rolls
from rulebinder.dice.examples.working import Worked, plain
from rulebinder.dice.language.program import Call, Program
from rulebinder.dice.language.syntax import (
    FACE,
    ROUND,
    Among,
    Apply,
    Casualties,
    Choose,
    Constant,
    Die,
    Explode,
    Hand,
    Let,
    Logic,
    Name,
    Node,
    Pool,
    Question,
    Retry,
    Sum,
)
from rulebinder.dice.limits import ROUNDS, bounded
from rulebinder.messages import _


@dataclass(frozen=True)
class ReplayStep:
    """One line as it went. `working` has the numbers and faces put in, as in "7 + 4 + 0 ≥ 10"."""

    name: str
    round: int | None
    dice: tuple[tuple[str, Face], ...]
    working: str
    value: Outcome


@dataclass(frozen=True)
class Replay:
    """Each round ends with a step named "until", and the last step of all is named "result"."""

    steps: tuple[ReplayStep, ...]
    outcome: Outcome


class _Unfinished(Exception):
    """The rounds ran out, in this mechanic or in one that it called. The message says which."""


def replay(program: Program, known: dict[str, Any], rolls: GivenRolls) -> Replay:
    names = [line.name for line in program.steps]
    if program.loop:
        names += [*(line.name for line in program.loop.lines), "until"]
    dice = Rolls(rolls, [*names, "result"])
    run = _Run(program, known, dice, Budget())
    try:
        run.play()
    except _Unfinished as reason:
        run.steps.append(ReplayStep("result", None, tuple(run.dice), str(reason), UNFINISHED))
    dice.check_all_used()
    return Replay(tuple(run.steps), run.steps[-1].value)


class _Run:
    """One run of one mechanic. That of a callee takes its dice on behalf of its `caller`'s line."""

    def __init__(
        self,
        program: Program,
        known: dict[str, Any],
        rolls: Rolls,
        budget: Budget,
        caller: "_Run | None" = None,
    ) -> None:
        self.program, self.known, self.rolls, self.budget = program, known, rolls, budget
        self.top: _Run = caller.top if caller else self
        self.steps: list[ReplayStep] = []
        self.name = ""
        self.dice: list[tuple[str, Face]] = []

    def play(self) -> Worked:
        for name, value in self.program.steps:
            self.known[name] = self.line(name, value).value
        if self.program.loop:
            self.play_rounds(*self.program.loop)
        return self.line("result", self.program.result)

    def play_rounds(self, lines: Sequence[tuple[str, Node]], until: Node, at_most: int | None) -> None:
        at_most = at_most or ROUNDS
        for number in range(1, at_most + 1):
            self.known[ROUND] = number
            for name, value in lines:
                self.known[name] = self.line(name, value, number).value
            if self.line("until", until, number).value:
                return
        raise _Unfinished(_("still going after round {number}", number=at_most))

    def line(self, name: str, node: Node, round_number: int | None = None) -> Worked:
        self.name = name
        worked = self.work(node)
        if node is self.program.result and isinstance(worked.value, str):
            worked = worked._replace(value=self.program.kind.find(worked.value))
        self.steps.append(
            ReplayStep(name, round_number, tuple(self.dice), worked.text, working.shown(worked.value))
        )
        self.dice = []
        return worked

    def work(self, node: Node) -> Worked:
        try:
            worked = self._work(node)
            self.budget.spend(60 + len(worked.text))
            if isinstance(worked.value, int):
                bounded(worked.value)
        except DiceError as error:
            raise node.spot.locate(error) from None
        return worked

    def _work(self, node: Node) -> Worked:
        match node:
            case Constant():
                return plain(node.value)
            case Name():
                return working.named(node.name, self.known[node.name])
            case Apply():
                return working.applied(node.operation, list(map(self.work, node.operands)))
            case Sum():
                return working.summed(list(map(self.work, node.operands)), node.signs)
            case Logic():
                return working.joined(self.until_one_is(node.word == "or", node.operands), node.word)
            case Retry():
                return working.rerolled(self.until_one_is(True, node.operands * 2))
            case Choose():
                tests = self.until_one_is(True, node.operands[:-1:2])
                taken = 2 * len(tests) - 1 if tests and tests[-1].value else -1
                return working.chosen([] if node.silent else tests, self.work(node.operands[taken]))
            case Among(operands=(value, test)):
                face = self.work(value)
                return working.among(face, node.text, self.with_face(face.value, test))
            case Let(operands=(value, body), names=(name,)):
                self.known[name] = self.work(value).value
                return self.work(body)
        return self._roll(node)

    def _roll(self, node: Node) -> Worked:
        match node:
            case Die():
                return self.die(node, self.faces_of(node))
            case Hand():
                return working.held(self.hand(node))
            case Question():
                return self.question(node)
            case Casualties():
                return self.casualties(node)
            case Pool():
                return self.pool(node)
            case Explode():
                return self.explode(node)
        assert isinstance(node, Call), "the checker leaves no other node"
        return self.call(node)

    def until_one_is(self, settling: bool, tests: Sequence[Node]) -> list[Worked]:
        taken = []
        for test in tests:
            taken.append(self.work(test))
            if taken[-1].value == settling:
                break
        return taken

    def with_face(self, face: Face, node: Node) -> Any:
        outer, self.known[FACE] = self.known.get(FACE), face
        value = self.work(node).value
        self.known[FACE] = outer
        return value

    def faces_of(self, die: Die) -> Sequence[Any]:
        if not die.operands:
            return die.faces
        faces = list(hands.sides(self.work(die.operands[0]).value, self.budget).counts)
        return faces if isinstance(faces[0], str) else sorted(faces)

    def die(self, die: Die, faces: Sequence[Any]) -> Worked:
        shown = [self.face(die, faces)]
        while die.again and die.again.matches(shown[-1]) and not (die.again.once and len(shown) == 2):
            shown.append(self.face(die, faces))
        return working.rerolled(list(map(plain, shown)))

    def face(self, die: Die, faces: Sequence[Any]) -> Any:
        if die.digits == 1:
            self.top.dice.append((die.name, self.rolls.take(self.top.name, die.name, faces)))
            return self.top.dice[-1][1]
        digits = [self.face(replace(die, name="D6", digits=1), range(1, 7)) for _digit in range(die.digits)]
        return int("".join(map(str, digits)))

    def hand(self, node: Hand) -> list[Face]:
        size = self.work(node.operands[0]).value
        check_count(size, "size of the hand")
        if not node.drawn:
            return [self.work(node.operands[1]).value for _die in range(size)]
        deck = Counter(hands.quantities(self.work(node.operands[1]).value, self.budget).counts)
        cards = [self.rolls.draw(self.top.name, deck) for _card in range(size)]
        self.top.dice += [(_("draw"), card) for card in cards]
        return cards

    def question(self, node: Question) -> Worked:
        hand = self.work(node.operands[0]).value
        scored = [(self.with_face(face, node.operands[1]), count) for face, count in Counter(hand).items()]
        return working.asked(node.function, node.text, hand, hands.answer(node.asking, scored))

    def casualties(self, node: Casualties) -> Worked:
        hits, wounds = self.work(node.operands[0]).value, self.work(node.operands[2]).value
        check_casualties(hits, wounds, 0)
        damage = [self.work(node.operands[1]) for _hit in range(hits)]
        check_casualties(hits, wounds, min((each.value for each in damage), default=0))
        return working.removed(damage, wounds)

    def pool(self, node: Pool) -> Worked:
        count = self.work(node.operands[0]).value
        check_count(count)
        rolls = list(map(self.work, [node.operands[1]] * count))
        if node.counts:
            return working.counted(rolls)
        return working.kept(rolls, node.keep) if node.keep else working.summed(rolls, [1] * count)

    def explode(self, node: Explode) -> Worked:
        die, depth = node.operands[0], self.work(node.operands[1]).value
        assert isinstance(die, Die)
        check_count(depth, "depth")
        faces = self.faces_of(die)
        rolls = [self.die(die, faces)]
        while rolls[-1].value == faces[-1] and len(rolls) <= depth:
            rolls.append(self.die(die, faces))
        return working.summed(rolls, [1] * len(rolls))

    def call(self, node: Call) -> Worked:
        arguments = zip(node.program.inputs, list(map(self.work, node.operands)), strict=True)
        try:
            known = {each.name: each.admit(argument.value) for each, argument in arguments}
            run = _Run(node.program, known, self.rolls, self.budget, self)
            result = run.play()
        except DiceError as error:
            if error.part == ("rolls",):
                raise
            raise node.spot.error(f"in {node.name}, {error.cause}", error.hint) from None
        earlier = [
            f"{step.name.replace('_', ' ')} {Worked(step.value, step.working, working.Grip.PHRASE).verdict}"
            for step in run.steps[:-1]
        ]
        return Worked(result.value, f"{node.name.replace('_', ' ')} ({'; '.join([*earlier, result.text])})")
