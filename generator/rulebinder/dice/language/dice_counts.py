"""Part of planning: a roll that only says how many dice come next goes into that pool.

The pool then serves every count in one pass, and hit, wound and save become one test for each attack.
"""

from rulebinder.dice.language.syntax import Apply, Casualties, Choose, Constant, Let, Name, Node, Pool, Sum

_DEEPEST_INLINED = 40


def as_count(name: str, value: Node, body: Node) -> Node | None:
    """The body with the value in the place of its name, if that is all that it does with the name."""
    if value.certain or value.depth + body.depth > _DEEPEST_INLINED:
        return None
    operands = list(body.operands)
    readers = [index for index, each in enumerate(operands) if name in each.reads]
    inner: Node | None = None
    match body, readers:
        case Pool() | Casualties(), [0] if isinstance(operands[0], Name):
            return _thinned(value, body) or body.with_operands((value, *operands[1:]))
        case Pool() | Casualties() | Sum() | Apply() | Let(), [0]:
            inner = as_count(name, value, operands[0])
        case Let(names=names), [1] if operands[0].certain and value.reads.union([name]).isdisjoint(names):
            inner = as_count(name, value, operands[1])
    if inner is None:
        return None
    operands[readers[0]] = inner
    return body.with_operands(tuple(operands))


def _thinned(count: Node, pool: Node) -> Node | None:
    """Rolling for each test that passes is rolling for every test, with nothing for those that fail."""
    roll, *rest = pool.operands[1:]
    match count:
        case Let(operands=(value, body)) if value.certain and pool.reads.isdisjoint(count.names):
            inner = _thinned(body, pool)
            return inner and count.with_operands((value, inner))
        case Pool(operands=(tests, test), counts=True) if not isinstance(pool, Pool) or pool.counts:
            nothing = Constant(pool.spot, (), False if isinstance(pool, Pool) else 0)
            return pool.with_operands((tests, Choose(pool.spot, (test, roll, nothing)), *rest))
    return None
