"""The cost bound. Work is paid for before it is done, so a refusal is quick and always the same."""

from rulebinder.dice import limits
from rulebinder.dice.errors import TooMuch

_SMALLER = "use fewer dice, rounds or input values, or fewer steps that must be remembered together"


def product_cost(bits: int, other_bits: int) -> int:
    """The units of work in multiplying two weights of these lengths and adding the product to a third."""
    return 1 + (bits + other_bits) // 400 + bits * other_bits // 80_000


def check_outcomes(count: int) -> None:
    if count > limits.OUTCOMES:
        raise TooMuch(f"this has more than {limits.OUTCOMES:,} outcomes to keep track of", _SMALLER)


def check_bits(bits: int) -> None:
    if bits > limits.BITS:
        raise TooMuch(f"the exact fractions here would run to more than {limits.DIGITS:,} digits", _SMALLER)


class Budget:
    """What one distribution, one grid or one replay may still use."""

    def __init__(self, share: float = 1) -> None:
        self.work = int(share * limits.WORK)
        self.memory = limits.MEMORY
        self.outcome_size = 110  # bytes for an outcome and a short weight; more once outcomes can be tuples

    def spend(self, work: int) -> None:
        self.work -= work
        if self.work < 0:
            raise TooMuch("this is too much work to calculate exactly", _SMALLER)

    @property
    def is_spent(self) -> bool:
        return self.work < 0 or self.memory < 0

    def foresee(self, work: int) -> None:
        """Refuse now a job that will pay as it goes, and is sure to need at least this much."""
        self.spend(work)
        self.work += work

    def allow_for_tuples(self, width: int) -> None:
        self.outcome_size = max(self.outcome_size, 170 + 24 * width)

    def hold_weights(self, rolls: int, outcomes: int, bits: int) -> None:
        """Of some rolls with so many outcomes between them, whose weights are so long."""
        self.memory -= 350 * rolls + outcomes * (self.outcome_size + bits // 7)
        if self.memory < 0:
            self.hold(0)

    def hold(self, size: int) -> None:
        self.memory -= size
        if self.memory < 0:
            raise TooMuch("this needs too much memory to calculate exactly", _SMALLER)
