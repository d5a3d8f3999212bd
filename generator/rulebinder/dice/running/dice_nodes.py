"""The chances of the nodes that roll dice or draw cards."""

from itertools import repeat

from rulebinder.dice.budget import Budget
from rulebinder.dice.errors import DiceError
from rulebinder.dice.exact import hands, pools, repeated_rolls
from rulebinder.dice.exact.weights import Counts, Weights, branch, certainly, reduced
from rulebinder.dice.language.syntax import FACE, Casualties, Die, Explode, Hand, Node, Pool
from rulebinder.dice.running import early_refusal
from rulebinder.dice.running.cases import Cases, Column, for_each
from rulebinder.dice.running.evaluator import Evaluator
from rulebinder.dice.running.formulas import values


def die(evaluator: Evaluator, node: Die, cases: Cases) -> Column:
    if not node.operands:
        return [evaluator.once(_faces, node, None)]
    shapes = evaluator.chances(node.operands[0], cases)
    return evaluator.kept(
        branch(each, lambda runs: evaluator.once(_faces, node, runs), evaluator.budget) for each in shapes
    )


def _faces(node: Die, runs: hands.Runs | None, budget: Budget) -> Weights:
    if runs is None:
        budget.spend(4 * len(node.faces))
        faces = Weights(dict.fromkeys(node.faces, 1), len(node.faces))
    else:
        faces = hands.sides(runs, budget)
        faces = reduced(faces.counts, faces.total)
    return pools.rerolled(faces, node.again.matches, node.again.once) if node.again else faces


def explode(evaluator: Evaluator, node: Explode, cases: Cases) -> Column:
    (one, depth), budget = node.operands, evaluator.budget
    assert isinstance(one, Die)

    def exploded(runs: hands.Runs | None, depths: Weights) -> Weights:
        faces = evaluator.once(_faces, one, runs)
        top = max(last for count, _, last in runs if count) if runs else one.faces[-1]
        return branch(depths, lambda times: evaluator.once(pools.exploded, faces, times, top), budget)

    def of_any_shape(shapes: Weights, depths: Weights) -> Weights:
        return branch(shapes, lambda runs: exploded(runs, depths), budget)

    if one.operands:
        return evaluator.kept(map(of_any_shape, *evaluator.in_turn((one.operands[0], depth), cases)))
    return evaluator.kept(map(exploded, repeat(None), evaluator.chances(depth, cases)))


def _so_many(evaluator: Evaluator, node: Node, cases: Cases) -> tuple[Column, Column]:
    """The chances of a node's count and of its roll, which is not made if there can only be none."""
    sizes = evaluator.chances(node.operands[0], cases)
    needed = [max(each.counts, default=0) > 0 for each in sizes]
    return sizes, evaluator.where(needed, node.operands[1], cases, certainly(0))


def rolls_and_counts(evaluator: Evaluator, node: Pool, cases: Cases) -> tuple[Column, Column]:
    """The same, where the count is certain."""
    counts = values(node.operands[0], cases)
    try:
        pools.check_count(min(counts))
        pools.check_count(max(counts))
    except DiceError as error:
        raise node.spot.locate(error) from None
    return evaluator.where(counts, node.operands[1], cases), counts


def pool(evaluator: Evaluator, node: Pool, cases: Cases) -> Column:
    keep, budget = node.keep, evaluator.budget
    if node.operands[0].certain and not keep:
        return evaluator.each_once(pools.sum_of, *rolls_and_counts(evaluator, node, cases))

    def of_size(roll: Weights, size: int) -> Weights:
        if keep and size > 0 and keep.of(size) < size:
            return evaluator.once(pools.sum_of_kept, roll, size, keep.of(size), keep.highest)
        return evaluator.once(pools.sum_of, roll, size)

    def of_any_size(sizes: Weights, roll: Weights) -> Weights:
        if not keep and len(sizes.counts) > 2 and repeated_rolls.suits_one_pass(sizes, roll):
            return evaluator.once(repeated_rolls.summed, sizes, roll)
        if not keep and len(sizes.counts) > early_refusal.FEW:
            budget.spend(100 * len(roll.counts))
            early_refusal.check_sums(roll, sizes.counts)
        return branch(sizes, lambda size: of_size(roll, size), budget)

    return evaluator.kept(map(of_any_size, *_so_many(evaluator, node, cases)))


def casualties(evaluator: Evaluator, node: Casualties, cases: Cases) -> Column:
    def removed(hits: Weights, damage: Weights, wounds: Weights) -> Weights:
        return branch(
            wounds,
            lambda each: evaluator.once(repeated_rolls.casualties, hits, damage, each),
            evaluator.budget,
        )

    hits, damage = _so_many(evaluator, node, cases)
    wounds = evaluator.where([each.counts for each in hits], node.operands[2], cases)
    return evaluator.kept(map(removed, hits, damage, wounds))


def hand(evaluator: Evaluator, node: Hand, cases: Cases) -> Column:
    scores, budget = node.operands[2:], evaluator.budget
    cost = 5 + 2 * sum(each.size for each in scores)
    budget.allow_for_tuples(len(scores) + 12 * ("faces" in node.questions))

    def deal(size: int, faces: Weights, case: int) -> Weights:
        """Faces that score alike are one, as far as these questions can tell."""
        budget.spend(len(faces.counts) * cost)
        scored: Counts = {}
        if size:
            worth = [for_each([faces.counts], (FACE,), values, each, cases.only(case)) for each in scores]
            for quantity, *own in zip(faces.counts.values(), *worth, strict=True):
                scored[tuple(own)] = scored.get(tuple(own), 0) + quantity
        return evaluator.once(hands.deal, size, Weights(scored, faces.total), node.drawn, node.questions)

    def of_any_size(sizes: Weights, source: Weights, case: int) -> Weights:
        def drawn(size: int) -> Weights:
            return branch(source, lambda runs: deal(size, hands.quantities(runs, budget), case), budget)

        for size in sizes.counts:
            pools.check_count(size, "size of the hand")
        return branch(sizes, drawn if node.drawn else lambda size: deal(size, source, case), budget)

    columns = evaluator.in_turn(node.operands[:2], cases) if node.drawn else _so_many(evaluator, node, cases)
    return evaluator.kept(map(of_any_size, *columns, range(cases.size)))
