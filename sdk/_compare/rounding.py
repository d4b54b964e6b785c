"""How much difference rounding explains. docs/compare.md has the measurements behind these."""

import math
import statistics
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from sdk._compare.divergence import Divergence
from sdk._types.info import ModelInfo

FLOAT32, _HALF = 0.005, 0.15
_FEWEST_TOKENS = 12
# In tolerances. A swing is the difference of two errors, and they have long tails.
_MEAN_SWING, _CLOSE_CALL = 2, 5
FEWEST_ONE_WAY = 11  # Were the sides alike, so many would fall on one at 2 / 2**11.
_FEWEST_OF_A_PAIR = 8  # Fewer, as they must also be the same two tokens.
_SHARE_ONE_WAY = 0.25


@dataclass(frozen=True)
class Rounding:
    tolerance: float
    """For the mean drift of many tokens, in nats."""

    def explains(self, drifts: Sequence[float]) -> bool:
        """The mean of a few tokens varies more, so it is allowed more."""
        return statistics.fmean(drifts) <= self.tolerance * (1 + 2 / math.sqrt(len(drifts)))

    def is_close_call(self, found: Divergence) -> bool:
        limit = _CLOSE_CALL * self.tolerance
        return found.gap is not None and max(found.swing, found.drifts[-1]) <= limit

    def excess(self, rows: Sequence[Divergence]) -> str | None:
        """Why rounding cannot explain these together, though it could explain each."""
        if swings := [row.swing for row in rows if row.tokens]:
            allowed = _MEAN_SWING + (_CLOSE_CALL - _MEAN_SWING) / math.sqrt(len(swings))
            if (swing := statistics.fmean(swings)) > allowed * self.tolerance:
                return f"the answers part by {swing:.2g} nats on average, too much for rounding"
        ways = Counter(row.tokens for row in rows if row.tokens)
        for (ours, theirs), count in ways.items():
            if count - ways[theirs, ours] >= max(_FEWEST_OF_A_PAIR, _SHARE_ONE_WAY * len(rows)):
                return f"A wrote {ours!r} and B {theirs!r} in {count:,} rows, too many for chance"
        # Even a tie goes the same way half of the time. This is three standard deviations more.
        count = sum(row.position == 0 for row in rows)
        if count > (len(rows) + 3 * math.sqrt(len(rows))) / 2:
            return f"the first token differs in {count:,} rows, too many for chance"
        drifts = [drift for row in rows for drift in row.drifts]
        if drifts and not self.explains(drifts):
            mean = statistics.fmean(drifts)
            return f"the answers drift by {mean:.2g} nats on average, too much for rounding"
        return None


def default_tolerance(a: ModelInfo, b: ModelInfo, plain_drifts: Sequence[float]) -> float:
    """Most servers do not say their dtype, but only float32 follows float32 very closely.

    Two unknown sides prove nothing so: the same bfloat16 kernels may agree on a short text exactly.
    """
    known = [info.dtype == "float32" and not info.quantization for info in (a, b)]
    follows = len(plain_drifts) >= _FEWEST_TOKENS and statistics.fmean(plain_drifts) < FLOAT32 / 25
    return FLOAT32 if all(known) or (any(known) and follows) else _HALF
