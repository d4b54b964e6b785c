"""The SDK's clock, and the one guard that every measured number passes.

Nothing here raises: a number that cannot be trusted becomes `None`.
"""

import math
import numbers
import time
from collections.abc import Callable


def now() -> float:
    """Seconds on a monotonic clock."""
    return time.perf_counter()


def read_count(read: Callable[[], object]) -> int | None:
    """Read a counter that belongs to an engine or a server."""
    try:
        value = read()
        if isinstance(value, numbers.Real) and not isinstance(value, bool):
            count = math.floor(float(value))
            return count if 0 <= count < 2**63 else None
    except Exception:  # Whatever a counter does, it must not cost a reply.
        pass
    return None


def positive(value: float | None) -> float | None:
    """`value` if it is a real measurement. Zero means that the clock did not move."""
    return value if value is not None and 0 < value < math.inf else None


def rate(count: float | None, seconds: float | None) -> float | None:
    """`count` per second."""
    seconds = positive(seconds)
    return None if count is None or seconds is None else positive(count / seconds)
