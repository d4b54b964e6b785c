"""A random value that a JSON schema allows: small, and of the kind that real data has."""

import datetime
import itertools
import math
import random
import uuid
from collections.abc import Callable, Mapping
from decimal import Decimal

from sdk._schemas import formats, regex_examples, scalars
from sdk._schemas.alternatives import TYPES, Alternative, Node, alternatives, tuple_of
from sdk._schemas.numerals import Range
from sdk._schemas.validation import checker, searcher
from sdk._schemas.words import WORDS, words

_ATTEMPTS = 200
_FULL_DEPTH = 4  # Below it only what is required is made, so that a recursive type ends.
_MOST_VALUES, _MOST_DEPTH = 20_000, 64
_USUAL = Range(Decimal(1), Decimal(100))


def _date(rng: random.Random) -> str:
    return str(datetime.date(2020, 1, 1) + datetime.timedelta(rng.randrange(2000)))


def _time(rng: random.Random) -> str:
    return f"{rng.randrange(24):02}:{rng.randrange(60):02}:00Z"


_FORMATS: dict[str, Callable[[random.Random], str]] = {
    "date": _date,
    "time": _time,
    "date-time": lambda rng: f"{_date(rng)}T{_time(rng)}",
    "duration": lambda rng: f"PT{rng.randint(1, 59)}M",
    "email": lambda rng: f"{rng.choice(WORDS)}@example.com",
    "hostname": lambda rng: f"{rng.choice(WORDS)}.example.com",
    "uri": lambda rng: f"https://example.com/{rng.choice(WORDS)}",
    "uuid": lambda rng: str(uuid.UUID(int=rng.getrandbits(128), version=4)),
    "ipv4": lambda rng: f"192.0.2.{rng.randint(1, 254)}",
    "ipv6": lambda rng: f"2001:db8::{rng.randint(1, 254):x}",
    "ipv4network": lambda _: "192.0.2.0/24",
    "ipv6network": lambda _: "2001:db8::/32",
}
_FORMATS |= {
    f"ipvany{kind}": _FORMATS[f"ipv4{like}"]
    for kind, like in [("address", ""), ("network", "network")]
}


def example(schema: Mapping[str, object], rng: random.Random) -> object:
    """It is made by the keywords that a grammar knows, and then checked by all of them."""
    check, maker, fault = checker(schema, lenient=True), _Maker(rng), ""
    for attempt in range(_ATTEMPTS):
        maker.is_plain = attempt == 0
        try:
            check(value := maker.value([Node.root(schema)], 0))
        except ValueError as error:
            fault = str(error)
        else:
            return value
    raise ValueError(f"no value was found that the schema allows: {fault}")


class _Maker:
    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        self._left = _MOST_VALUES
        self.is_plain = True
        """If not, it also tries what keywords such as `not` and `if` may need."""

    def value(self, nodes: list[Node], depth: int) -> object:
        self._left -= 1
        if depth > _MOST_DEPTH:
            raise ValueError("its values are nested too deeply")
        if self._left < 0:
            raise OverflowError("its values are too large")
        options = [
            (each, kind)
            for each in alternatives(nodes)
            if scalars.listed_values(each) != []
            for kind in self._kinds(each)
        ]
        if depth >= _FULL_DEPTH:
            options = [each for each in options if each[1] not in ("object", "array")] or options
        if not options:
            raise ValueError("part of it allows no value")
        alternative, kind = self._rng.choice(options)
        if (values := scalars.listed_values(alternative)) is not None:
            return self._rng.choice(values)
        match kind:
            case "object":
                return self._object(alternative, depth)
            case "array":
                return self._array(alternative, depth)
            case "string":
                return self._string(alternative)
            case "boolean":
                return self._rng.random() < 0.5
            case "null":
                return None
        return self._number(alternative, is_whole=kind == "integer")

    def _kinds(self, alternative: Alternative) -> list[str]:
        types = alternative.types
        if len(types) == len(TYPES) and (self.is_plain or self._rng.random() < 0.8):
            is_object = alternative.all("properties") or alternative.required
            return ["object" if is_object else "array" if alternative.all("items") else "string"]
        return sorted(types - {"integer"} if "number" in types else types)

    def _count(self, alternative: Alternative, what: str, depth: int, given: int = 0) -> int:
        least, most = alternative.least(f"min{what}"), alternative.most(f"max{what}")
        usual = self._rng.randint(int(self.is_plain), 3) if depth < _FULL_DEPTH else 0
        return max(least, given or usual if most is None else min(given or usual, most))

    def _object(self, alternative: Alternative, depth: int) -> dict[str, object]:
        required = alternative.required
        listed = [key for each in alternative.all("properties") for key in each]
        keys = [
            key
            for key in dict.fromkeys([*listed, *required])
            if key in required
            or (key not in alternative.absent and depth < _FULL_DEPTH and self._rng.random() < 0.7)
        ]
        is_map = any(isinstance(each, dict) for each in alternative.all("additionalProperties"))
        wanted = alternative.least("minProperties")
        if not listed and (is_map or alternative.all("patternProperties")):
            wanted = self._count(alternative, "Properties", depth)
        unused = [key for key in listed if key not in keys]
        for _ in range(wanted - len(keys)):
            keys.append(unused.pop() if unused else self._key(alternative, depth))
        return {key: self.value(alternative.schemas_of(key), depth + 1) for key in keys}

    def _key(self, alternative: Alternative, depth: int) -> str:
        parts = alternative.parts
        rules = [p.inner(p.get("propertyNames")) for p in parts if p.get("propertyNames")]
        rules += [
            part.inner({"pattern": self._rng.choice(sorted(patterns))})
            for part in parts
            if (patterns := part.get("patternProperties"))
        ]
        if not rules:
            return "_".join(self._rng.choices(WORDS, k=2))
        key = self.value(rules, depth + 1)
        return str(key).lower() if isinstance(key, bool) else str(key)

    def _array(self, alternative: Alternative, depth: int) -> list[object]:
        tuples = [tuple_of(part) for part in alternative.parts]
        fixed = max((len(first) for first, _ in tuples), default=0)
        needed = [p.inner(p.get("contains")) for p in alternative.parts if p.get("contains")]
        is_set = any(alternative.all("uniqueItems"))
        items: list[object] = []
        for at in range(self._count(alternative, "Items", depth, fixed)):
            nodes = [first[at] if at < len(first) else rest for first, rest in tuples]
            tries = (self.value(nodes + needed, depth + 1) for _ in range(_ATTEMPTS))
            items += itertools.islice((v for v in tries if not (is_set and v in items)), 1)
        return items

    def _string(self, alternative: Alternative) -> str:
        rng, patterns = self._rng, alternative.all("pattern")
        least, most = alternative.least("minLength"), alternative.most("maxLength")
        name = next(iter(alternative.all("format")), None)
        if least > regex_examples.MOST_CHARACTERS:
            raise OverflowError("its values are too large")
        for attempt in range(_ATTEMPTS):
            if name in _FORMATS and not attempt:
                text = _FORMATS[name](rng)
            elif source := rng.choice(patterns or [formats.PATTERNS.get(str(name))]):
                text = regex_examples.candidate(source, rng, rng.choice([3, least + 3]))
            else:
                text = words(rng, 1 + least // 5, 3 + least // 4)[:most]
            fits = least <= len(text) <= (len(text) if most is None else most)
            if fits and all(searcher(pattern)(text) for pattern in patterns):
                return text
        raise ValueError(f"no string was found of that length for {patterns or name}")

    def _number(self, alternative: Alternative, *, is_whole: bool) -> int | float:
        bounds, step = scalars.range_of(alternative), scalars.step_of(alternative)
        low, high = bounds.low, bounds.high
        if (usual := bounds & _USUAL).low < usual.high and self.is_plain:
            low, high = usual.low, usual.high
        elif low.is_infinite():
            low = (
                min(high, _USUAL.high) - max(_USUAL.high, abs(high) if high.is_finite() else 0) * 2
            )
        high = min(high, low + max(_USUAL.high, abs(low), step or 0) * 3)
        if step is None:  # Two digits, at the size of the range.
            step = (
                Decimal(1) if is_whole else Decimal(1).scaleb(((high - low) or low).adjusted() - 2)
            )
        first, last = math.ceil(low / step), math.floor(high / step)
        first += not bounds.holds_low and first * step == bounds.low
        last -= not bounds.holds_high and last * step == bounds.high
        number = self._rng.randint(first, last) * step if first <= last else low
        return int(number) if is_whole else float(number)
