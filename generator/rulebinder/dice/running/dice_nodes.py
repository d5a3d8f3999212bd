"""The chances of the nodes that roll dice or draw cards."""

from functools import partial
from itertools import repeat

from rulebinder.dice.budget import Budget
from rulebinder.dice.errors import DiceError
from rulebinder.dice.exact import hands, kept_dice, pools, repeated_rolls
from rulebinder.dice.exact.weights import Counts, Weights, branch, certainly, reduced
from rulebinder.dice.language.syntax import FACE, Casualties, Die, Explode, Hand, Keep, Node, Pool
from rulebinder.dice.running import early_refusal
from rulebinder.dice.running.cases import Cases, Column, for_each
from rulebinder.dice.running.evaluator import Evaluator
from rulebinder.dice.running.formulas import values


def die(evaluator: Evaluator, node: Die, cases: Cases) -> Column:
    if not node.operands:
        return [evaluator.once(_faces, node, None)]
    return [evaluator.after(shapes, _faces, node) for shapes in evaluator.chances(node.operands[0], cases)]


def _faces(node: Die, runs: hands.Runs | None, budget: Budget) -> Weights:
    if runs is None:
        budget.spend(4 * len(node.faces))
        faces = Weights(dict.fromkeys(node.faces, 1), len(node.faces))
    else:
        faces = hands.sides(runs, budget)
        faces = reduced(faces.counts, faces.total)
    return pools.rerolled(faces, node.again.matches, node.again.once) if node.again else faces


def explode(evaluator: Evaluator, node: Explode, cases: Cases) -> Column:
    one, depth = node.operands
    assert isinstance(one, Die)

    def exploded(depths: Weights, runs: hands.Runs | None = None) -> Weights:
        faces = evaluator.once(_faces, one, runs)
        top = max(last for count, _, last in runs if count) if runs else one.faces[-1]
        return evaluator.after(depths, pools.exploded, faces, top)

    if not one.operands:
        return list(map(exploded, evaluator.chances(depth, cases)))
    both = zip(*evaluator.in_turn((one.operands[0], depth), cases), strict=True)
    return evaluator.kept(
        branch(shapes, partial(exploded, depths), evaluator.budget) for shapes, depths in both
    )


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
    if node.keep:
        sizes, rolls = _so_many(evaluator, node, cases)
        return list(map(evaluator.after, sizes, repeat(_kept), rolls, repeat(node.keep)))
    if node.operands[0].certain:
        return evaluator.each_once(pools.sum_of, *rolls_and_counts(evaluator, node, cases))

    def of_any_size(sizes: Weights, roll: Weights) -> Weights:
        if len(sizes.counts) > 2 and repeated_rolls.suits_one_pass(sizes, roll):
            return evaluator.once(repeated_rolls.summed, sizes, roll)
        if len(sizes.counts) > early_refusal.FEW:
            evaluator.budget.spend(100 * len(roll.counts))
            early_refusal.check_sums(roll, sizes.counts)
        return evaluator.after(sizes, pools.sum_of, roll)

    return evaluator.kept(map(of_any_size, *_so_many(evaluator, node, cases)))


def _kept(roll: Weights, keep: Keep, count: int, budget: Budget) -> Weights:
    if keep.of(count) >= count:
        return pools.sum_of(roll, count, budget)
    return kept_dice.sum_of_kept(roll, count, keep.of(count), keep.highest, budget)


def casualties(evaluator: Evaluator, node: Casualties, cases: Cases) -> Column:
    hits, damage = _so_many(evaluator, node, cases)
    wounds = evaluator.where([each.counts for each in hits], node.operands[2], cases)
    return list(map(evaluator.after, wounds, repeat(repeated_rolls.casualties), hits, damage))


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
