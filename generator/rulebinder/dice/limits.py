"""Every limit of the engine. None depends on the clock or the machine."""

from rulebinder.dice.errors import DiceError

CHARACTERS = 50_000  # in one expression
BRACKETS = 40  # brackets, functions and signs inside one another
NESTING = 100  # operations and values inside one another
DEPTH = 140  # of a whole mechanic, with its steps and calls; the size of Python's stack sets these three
SIZE = 50_000  # nodes in a mechanic, with every value and call written out
LINES = 50  # inputs, or steps and lines of a round together
CALLS = 20  # mechanics using one another in a chain
ROUNDS = 1_000
UNSTATED_ROUNDS = 100  # within which rounds with no "at most" must end, if they cannot be solved
STATES = 20_000  # of rounds that are solved
MIXED_FACES = 1_000  # in a range of numbers beside words
DICE = 10_000  # in one roll
OUTCOMES = 100_000  # of one roll, or states between two steps
CASES = 250_000  # in one grid
NUMBER = 10**15  # so that every outcome is exact in JavaScript too
DIGITS = 4_000  # of a denominator; Python prints no integer of more than 4,300
BITS = DIGITS * 3321 // 1000
WORK = 60_000_000  # units, each about one multiplication and addition of small weights
MEMORY = 600_000_000  # bytes, estimated, of remembered results


def bounded(number: int) -> int:
    """The number itself, unless it is too large to go on with."""
    if -NUMBER <= number <= NUMBER:
        return number
    raise too_large()


def too_large() -> DiceError:
    return DiceError(f"a number here grows beyond {NUMBER:,}")
