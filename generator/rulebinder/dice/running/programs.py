"""Runs a whole mechanic: for a grid of cases, or because another mechanic calls it."""

from collections.abc import Sequence
from operator import sub

from rulebinder.dice.budget import Budget, product_cost
from rulebinder.dice.distribution import UNFINISHED, Distribution
from rulebinder.dice.errors import DiceError
from rulebinder.dice.exact.weights import COUNTS, TOTAL, Counts, Weights, branch
from rulebinder.dice.language import syntax
from rulebinder.dice.language.inputs import Input
from rulebinder.dice.language.program import Call, Program
from rulebinder.dice.running import dice_nodes, nodes, steps
from rulebinder.dice.running.cases import BATCH, Cases, Column, Setting
from rulebinder.dice.running.evaluator import Evaluator, Method
from rulebinder.dice.running.rounds import rounds
from rulebinder.spelling import fold

_FEW = 1000  # outcomes in a whole grid, which cost too little to be worth sharing or counting


def distributions(program: Program, settings: Sequence[Setting], budget: Budget) -> list[Distribution]:
    """The odds for each of these values of the inputs."""
    found = _run(Evaluator(program.plan, _METHODS, steps.rolled, budget), program, settings)
    labels = program.kind.words
    if sum(map(len, map(COUNTS, found))) <= _FEW:
        return _in_order(found, labels)
    distinct = list(dict.fromkeys(found))
    for each in distinct:
        # This pays for the fractions that the caller will ask for.
        bits = each.total.bit_length()
        budget.spend(30 + len(labels) * 10 + len(each.counts) * (10 + 3 * product_cost(bits, bits)))
        budget.hold(900 + len(each.counts) * (300 + bits // 3))
    answers = dict(zip(distinct, _in_order(distinct, labels), strict=True))
    return list(map(answers.__getitem__, found))


def _in_order(found: Column, labels: Sequence[str]) -> list[Distribution]:
    counts = list(map(COUNTS, found))
    if labels:
        counts = [_by_label(each, labels) for each in counts]
    elif any(sorted(order) != list(order) for order in set(map(tuple, counts))):
        counts = [dict(sorted(each.items())) for each in counts]
    missing = list(map(sub, map(TOTAL, found), map(sum, map(dict.values, counts))))
    if any(missing):
        counts = [each | {UNFINISHED: weight} for each, weight in zip(counts, missing, strict=True)]
    return list(map(Distribution, counts))


def _by_label(counts: Counts, labels: Sequence[str]) -> Counts:
    spellings, found = {fold(label): label for label in labels}, dict.fromkeys(labels, 0)
    for word, weight in counts.items():
        found[spellings[fold(word)]] += weight
    return found


def _run(evaluator: Evaluator, program: Program, settings: Sequence[Setting]) -> Column:
    names = [each.name for each in program.inputs]
    found: list[Weights] = []
    for start in range(0, len(settings), BATCH):
        found += evaluator.chances(program.plan, Cases.of(names, settings[start : start + BATCH]))
    return found


def _call(evaluator: Evaluator, node: Call, cases: Cases) -> Column:
    inputs, budget = node.program.inputs, evaluator.budget
    columns, arguments = evaluator.in_turn(node.operands, cases), []
    cost = 10 + sum(10 + 10 * len(each.choices) for each in inputs)
    for case in range(cases.size):
        arguments.append(nodes.together([column[case] for column in columns], budget))
        budget.spend(len(arguments[-1].counts) * cost)
    given = dict.fromkeys(outcome for each in arguments for outcome in each.counts)
    try:
        found = _run(evaluator, node.program, [tuple(map(Input.admit, inputs, each)) for each in given])
    except DiceError as error:
        raise node.spot.restate(error, f"in {node.name}, {error.cause}") from None
    answers = dict(zip(given, found, strict=True))
    return evaluator.kept(branch(each, answers.__getitem__, budget) for each in arguments)


_METHODS: dict[type[syntax.Node], Method] = {
    syntax.Apply: nodes.apply,
    syntax.Sum: nodes.add_up,
    syntax.Logic: nodes.logic,
    syntax.Retry: nodes.retry,
    syntax.Choose: nodes.choose,
    syntax.Die: dice_nodes.die,
    syntax.Explode: dice_nodes.explode,
    syntax.Pool: dice_nodes.pool,
    syntax.Casualties: dice_nodes.casualties,
    syntax.Hand: dice_nodes.hand,
    syntax.Let: steps.let,
    syntax.Among: steps.let,
    syntax.Rounds: rounds,
    Call: _call,
}
