"""When to try a request again. No I/O."""

import email.utils
import random
import time

from sdk._types.errors import SDKError, ServerError, TransportError

FIRST_DELAY, LONGEST_DELAY, LONGEST_RETRY_AFTER = 0.5, 8.0, 30.0

_random = random.SystemRandom()  # Leaves a program's seeded sequence alone, and differs in forks.


def is_transient(error: SDKError) -> bool:
    if isinstance(error, ServerError):
        return error.status in (408, 429) or (error.status or 0) >= 500
    return isinstance(error, TransportError)


def delay(failures: int, retry_after: str | None) -> float:
    """Seconds to wait after that many failures, at least 1."""
    backoff = min(FIRST_DELAY * 2.0 ** min(failures - 1, 32), LONGEST_DELAY)
    asked = _seconds(retry_after or "")
    if asked is None:
        return backoff * _random.uniform(0.5, 1)
    return min(asked * _random.uniform(1, 1.25), LONGEST_RETRY_AFTER)


def _seconds(retry_after: str) -> float | None:
    try:
        seconds = float(retry_after)
    except ValueError:
        try:
            seconds = email.utils.parsedate_to_datetime(retry_after).timestamp() - time.time()
        except (ValueError, OverflowError, OSError):
            return None
    return seconds if seconds >= 0 else None
