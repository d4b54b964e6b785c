"""One JSON value, parsed by the standard library and refused if it could not be written back."""

import itertools
import json
from collections import Counter
from decimal import Decimal

# Python's own limit shifts with the stack, so a row that was read once might not be written.
_MAX_DEPTH = 200


def decode_at(text: str, start: int) -> tuple[object, int]:
    """The value and its end. Raises `JSONDecodeError` for bad syntax, or else `ValueError`."""
    try:
        value, end = _DECODER.raw_decode(text, start)
        _check(value, _MAX_DEPTH)
    except ArithmeticError:
        raise ValueError("a number's exponent is too large") from None
    except RecursionError:
        raise ValueError(f"the row is nested more than {_MAX_DEPTH} deep") from None
    except UnicodeEncodeError:
        raise ValueError("a string holds half of a surrogate pair") from None
    return value, end


def unique_keys(pairs: list[tuple[str, object]]) -> dict[str, object]:
    if len(fields := dict(pairs)) < len(pairs):
        ((twice, _),) = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"the key {twice!r} comes twice in one object")
    return fields


def _check(value: object, depth: int) -> None:
    if isinstance(value, str):
        value.encode()
    elif isinstance(value, dict | list):
        if not depth:
            raise RecursionError
        for item in itertools.chain(value, value.values()) if isinstance(value, dict) else value:
            _check(item, depth - 1)


def _exact(text: str) -> float | Decimal:
    """A number that a float would round is written out again as it came."""
    exact, near = Decimal(text), float(text)
    return near if Decimal(repr(near)) == exact else exact


_DECODER = json.JSONDecoder(parse_float=_exact, object_pairs_hook=unique_keys)
