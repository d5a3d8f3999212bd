"""The nodes that roll dice or draw cards → functions from names to weights."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Any

from rulebinder.dice.budget import Budget
from rulebinder.dice.exact import hands, pools, repeated_rolls
from rulebinder.dice.exact.weights import (
    Weights,
    branch,
    certainly,
    reduced,
)
from rulebinder.dice.language.syntax import (
    FACE,
    Casualties,
    Die,
    Explode,
    Hand,
    Pool,
)
from rulebinder.dice.running import early_refusal
from rulebinder.dice.running.formulas import Names, formula
from rulebinder.dice.running.memory import Memory
from rulebinder.dice.running.rounds import Chances


def one_die(memory: Memory, node: Die) -> Chances:
    return _with_die(memory, node, lambda _, weights, top: weights)


def pool(memory: Memory, node: Pool) -> Chances:
    roll = memory.chances(node.operands[1])

    def of_size(known: Names, count: int) -> Weights:
        pools.check_count(count)
        kept, highest = (node.keep.of(count), node.keep.highest) if node.keep else (count, True)
        return memory.once(pools.pool, roll(known), count, kept, highest) if count else certainly(0)

    if node.operands[0].certain or node.keep:
        return memory.depending_on(node.operands[0], of_size)
    size = memory.chances(node.operands[0])

    def of_any_size(known: Names) -> Weights:
        sizes = size(known)
        if len(sizes.counts) > 2 and repeated_rolls.suits_one_pass(sizes, roll(known)):
            return memory.once(repeated_rolls.summed, sizes, roll(known))
        if len(sizes.counts) > early_refusal.FEW:
            memory.budget.spend(100 * len(roll(known).counts))
            early_refusal.check_sums(roll(known), sizes.counts)
        return branch(sizes, partial(of_size, known), memory.budget)

    return of_any_size


def _with_die(memory: Memory, die: Die, then: Callable[[Names, Weights, Any], Weights]) -> Chances:
    """Go on with a die's chances and its top face."""
    if not die.operands:
        return lambda known: then(known, memory.once(_faces, die, None), die.faces[-1])

    def with_faces(known: Names, runs: hands.Runs) -> Weights:
        weights = memory.once(_faces, die, runs)
        return then(known, weights, max(last for count, _, last in runs if count))

    return memory.depending_on(die.operands[0], with_faces)


def explode(memory: Memory, node: Explode) -> Chances:
    die, depths = node.operands[0], memory.chances(node.operands[1])
    assert isinstance(die, Die)

    def explode(known: Names, weights: Weights, top: int) -> Weights:
        return branch(depths(known), lambda n: memory.once(pools.exploded, weights, n, top), memory.budget)

    return _with_die(memory, die, explode)


def casualties(memory: Memory, node: Casualties) -> Chances:
    hits, damage, wounds = map(memory.chances, node.operands)

    def removed(known: Names) -> Weights:
        struck = hits(known)
        if not struck.counts:
            return struck

        def against(each: int) -> Weights:
            roll = damage(known) if max(struck.counts) > 0 else certainly(0)
            return memory.once(repeated_rolls.casualties, struck, roll, each)

        return branch(wounds(known), against, memory.budget)

    return removed


def hand(memory: Memory, node: Hand) -> Chances:
    count, source = node.operands[0], memory.chances(node.operands[1])
    scores, budget = list(map(formula, node.operands[2:])), memory.budget
    cost = 5 + 2 * sum(each.size for each in node.operands[2:])
    memory.allow_for_tuples(len(scores) + 12 * ("faces" in node.questions))

    def deal(known: Names, size: int, faces: Weights) -> Weights:
        """Faces that score alike are one, as far as these questions can tell."""
        budget.spend(len(faces.counts) * cost)
        inner, scored = known.copy(), Counter[hands.Scores]()
        for face, quantity in faces.counts.items() if size else ():
            inner[FACE] = face
            scored[tuple([score(inner) for score in scores])] += quantity
        return memory.once(hands.deal, size, Weights(scored, faces.total), node.drawn, node.questions)

    def of_size(known: Names, size: int) -> Weights:
        pools.check_count(size, "size of the hand")
        if not node.drawn:
            return deal(known, size, source(known) if size else certainly(0))
        return branch(source(known), lambda runs: deal(known, size, hands.quantities(runs, budget)), budget)

    return memory.depending_on(count, of_size)


def _faces(die: Die, runs: hands.Runs | None, budget: Budget) -> Weights:
    if runs is None:
        budget.spend(4 * len(die.faces))
        faces = Weights(dict.fromkeys(die.faces, 1), len(die.faces))
    else:
        faces = hands.sides(runs, budget)
        faces = reduced(faces.counts, faces.total)
    return pools.rerolled(faces, die.again.matches, die.again.once) if die.again else faces
