"""Keep pydantic from changing a number, which it reads as a float whatever the field's type."""

import json
import math
import re
from collections.abc import Mapping
from decimal import Decimal

from sdk._schemas.alternatives import Node, alternatives, schemas_of_key, tuple_of
from sdk._schemas.formats import QUOTED

_MAY_BE_INEXACT = re.compile(r"[0-9][0-9.]{15}|[0-9][eE][+-]?[0-9]{3}")


def keep_exact(text: str, schema: Mapping[str, object]) -> str:
    """Put a `Decimal`'s digits in quotes if a float would round them, and refuse an overflow."""
    inexact: list[str] = []

    def read(numeral: str) -> float | Decimal:
        if Decimal(repr(number := float(numeral))) == Decimal(numeral):
            return number
        inexact.append(numeral)
        return Decimal(numeral)

    try:
        value = json.loads(text, parse_float=read) if _MAY_BE_INEXACT.search(text) else None
    except (ValueError, ArithmeticError, RecursionError):
        return text  # pydantic says what is wrong with it.
    return json.dumps(_settled(value, [Node.root(schema)])) if inexact else text


def _settled(value: object, nodes: list[Node]) -> object:
    """`nodes` are the schemas of which one holds for `value`."""
    if not isinstance(value, dict | list | Decimal):
        return value
    found = (part for node in nodes for each in alternatives([node]) for part in each.parts)
    parts = list({id(part.schema): part for part in found}.values())
    if isinstance(value, dict):
        return {
            key: _settled(item, [node for part in parts for node in schemas_of_key(part, key)])
            for key, item in value.items()
        }
    if isinstance(value, list):
        tuples = list(map(tuple_of, parts))
        return [
            _settled(item, [first[at] if at < len(first) else rest for first, rest in tuples])
            for at, item in enumerate(value)
        ]
    if any(part.get(QUOTED) for part in parts):
        return str(value)
    if math.isinf(number := float(value)):
        raise ValueError(f"{value} is beyond the range of a float")
    return number
