"""Lark expressions for the strings, numbers and constants that a schema allows.

Each is a terminal, or a `%json` block.
"""

import json
from collections.abc import Callable, Iterator
from decimal import Decimal
from typing import Any, TypeAlias

from sdk._schemas import formats, numerals
from sdk._schemas.alternatives import Alternative
from sdk._schemas.formats import HEX, QUOTED
from sdk._schemas.numerals import Range
from sdk._schemas.patterns import in_ascii, in_unicode

Compiles: TypeAlias = Callable[[str], bool]

_CHARACTER = (
    rf'[^"\\\x00-\x1F]|\\["\\\/bfnrt]|\\u([0-9a-ce-fA-CE-F]{HEX}|[dD][0-7]){HEX}{{2}}'
    rf"|\\u[dD][89abAB]{HEX}{{2}}\\u[dD][c-fC-F]{HEX}{{2}}"
)
_QUOTE = r'"\""'
_LONGEST = 10**6  # A larger `maxLength` stands for "any length".
_MOST_RESPELT = 200  # Of more listed numbers, only the round ones may have an exponent.


def listed_values(alternative: Alternative) -> list[Any] | None:
    """What `enum` and `const` leave, or `None` if there is neither."""
    lists = [[value] for value in alternative.all("const")] + alternative.all("enum")
    if not lists:
        return None
    values = [value for value in lists[0] if _type_of(value) in alternative.types]
    for other in lists[1:]:
        values = [value for value in values if value in other]
    return values


def constant(value: object) -> str:
    texts = [json.dumps(value, ensure_ascii=False), json.dumps(value)]
    if isinstance(value, float) and value.is_integer():
        texts.append(str(int(value)))
    elif isinstance(value, float):
        texts.append(f"{Decimal(repr(value)):f}")
    forms = [json.dumps(text) for text in dict.fromkeys(texts)]
    return forms[0] if len(forms) == 1 else f"({' | '.join(forms)})"


def constants(values: list[object]) -> str:
    """Any of these, none of which is a list or a dict."""
    numbers = [_exact(value) for value in values if type(value) in (int, float)]
    numbers = [
        n for n in numbers if n.is_finite() and (len(numbers) <= _MOST_RESPELT or _is_round(n))
    ]
    return " | ".join(filter(None, [*map(constant, values), numerals.respellings(numbers)]))


def spellings(alternative: Alternative, compiles: Compiles) -> Iterator[str]:
    types = alternative.types
    if "string" in types and (string := _string(alternative, compiles)):
        yield string
    if "integer" in types:
        if any(alternative.all(QUOTED)):
            yield from _quoted_numbers(alternative)
        elif number := _number(alternative):
            yield number
    if "boolean" in types:
        yield '"true" | "false"'
    if "null" in types:
        yield '"null"'


def keys(alternative: Alternative, taken: list[str], compiles: Compiles) -> Iterator[str]:
    """The keys that `propertyNames` allows. A dict's keys of other types are put in quotes."""
    if (values := listed_values(alternative)) is not None:
        texts = [value if isinstance(value, str) else json.dumps(value) for value in values]
        if texts := [text for text in texts if text not in taken]:
            yield " | ".join(map(constant, texts))
    elif "string" not in alternative.types:
        if "integer" in alternative.types:
            yield from _quoted_numbers(alternative)
        if "boolean" in alternative.types:
            yield f"{constant('true')} | {constant('false')}"
    elif string := _string(alternative, compiles):
        can_exclude = taken and is_terminal(string)
        yield f"{string} & ~({' | '.join(map(constant, taken))})" if can_exclude else string


def _string(alternative: Alternative, compiles: Compiles) -> str | None:
    least, most = alternative.least("minLength"), alternative.most("maxLength")
    if most is not None and most < least:
        return None
    most = None if most is None or most > _LONGEST else most
    own = [in_unicode(in_ascii(pattern, "dsw")) for pattern in alternative.all("pattern")]
    known = [f"^({p})$" for name in alternative.all("format") if (p := formats.PATTERNS.get(name))]
    lengths = {"minLength": least} | ({} if most is None else {"maxLength": most})
    # From the nearest to the loosest. Look-around, for one, has no place in a lexer.
    for patterns, limits in ((own + known, lengths), (own, lengths), (own, {}), (known, {})):
        if patterns:
            parts = [{"pattern": pattern} for pattern in patterns]
            if compiles(block := _block({"type": "string", **limits, "allOf": parts})):
                return block
    return f'/"({_CHARACTER}){{{least},{"" if most is None else most}}}"/'


def _number(alternative: Alternative, *, any_length: bool = False) -> str | None:
    """A `multipleOf` is left to validation, since any digits may be the start of a multiple.

    To bar a digit would cut `19.999e1` to 19.99. To bar the end would lead 48 on to 483.
    """
    bounds = range_of(alternative)
    if "number" not in alternative.types:
        return numerals.integers(bounds)
    return numerals.numbers(bounds, any_length=any_length)


def _quoted_numbers(alternative: Alternative) -> Iterator[str]:
    if number := _number(alternative, any_length=True):
        yield f"{_QUOTE} {number} {_QUOTE}"


def is_terminal(expression: str) -> bool:
    return not expression.startswith("%json")


def step_of(alternative: Alternative) -> Decimal | None:
    steps = (_exact(step).normalize() for step in alternative.all("multipleOf") if step > 0)
    return max(steps, default=None)


def _is_round(number: Decimal) -> bool:
    return len(number.normalize().as_tuple().digits) <= 2


def range_of(alternative: Alternative) -> Range:
    bounds = Range()
    for part in alternative.parts:
        for name, is_upper in (("Minimum", False), ("Maximum", True)):
            plain, exclusive = part.get(name.lower()), part.get(f"exclusive{name}")
            # In draft 4, `exclusiveMinimum` is a flag on `minimum`.
            for limit, holds in ((plain, exclusive is not True), (exclusive, False)):
                if limit is not None and not isinstance(limit, bool):
                    exact = _exact(limit)
                    bounds &= (
                        Range(high=exact, holds_high=holds)
                        if is_upper
                        else Range(low=exact, holds_low=holds)
                    )
    return bounds


def _exact(number: object) -> Decimal:
    return Decimal(str(number))


def _block(schema: dict[str, object]) -> str:
    return "%json " + json.dumps({**schema, "x-guidance": {"whitespace_flexible": False}})


def _type_of(value: object) -> str:
    match value:
        case bool():
            return "boolean"
        case int() | float():
            return "integer" if isinstance(value, int) or value.is_integer() else "number"
        case str():
            return "string"
        case list():
            return "array"
        case dict():
            return "object"
    return "null"
