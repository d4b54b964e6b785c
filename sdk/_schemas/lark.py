"""A JSON schema as Lark rules for llguidance.

The rules allow every value that the schema does, with two exceptions. A value has fewer spellings:
white space is `json.dumps`'s, and keys come in the schema's order. And an object that lists its
keys gets no others, unless it asks for them. What rules cannot say is left to validation.

llguidance's own `%json` refuses such schemas whole, and narrows ranges and formats, so it is given
only what it alone can do: a string's `pattern`.
"""

import re
from collections import deque
from collections.abc import Callable, Iterator, Mapping

from sdk._schemas import scalars
from sdk._schemas.alternatives import (
    Alternative,
    Node,
    alternatives,
    keys_of,
    other_values,
    tuple_of,
)

MOST_RULES, MOST_DEPTH = 60_000, 1000
_RULE_NAME = re.compile(r"(?<![\w\"])json_\w+")
_MOST_REPEATS = 10_000  # A larger `maxItems` stands for "any number".
_COMMA, _COLON = '", "', '": "'


class JsonRules:
    """Rules for any number of schemas. `compiles` says whether llguidance takes an expression."""

    def __init__(self, compiles: Callable[[str], bool]) -> None:
        self._compiles = compiles
        self._names: dict[str, str] = {}
        self._values: dict[frozenset[int], tuple[str | None, list[Node]]] = {}
        self._pending: deque[tuple[str, list[Alternative]]] = deque()
        self.lines: list[str] = []

    def add(self, schema: Mapping[str, object]) -> str:
        """The name of the rule for `schema`. Raises `ValueError` for one that is malformed."""
        try:
            found = alternatives([Node.root(schema)])
            if not (options := self._options(found)):
                raise ValueError("no value can meet it")
            # One level at a time, since references can nest without end.
            while self._pending:
                name, found = self._pending.popleft()
                body = " | ".join(self._options(found)) or self._value([])
                self.lines.append(f"{name}: {body}")
        except RecursionError:
            raise ValueError("its references are nested too deeply") from None
        except (TypeError, AttributeError, ArithmeticError) as error:
            raise ValueError(f"a keyword has a value of the wrong kind: {error}") from None
        root = self._rule(" | ".join(options))
        self._check_depth(root)
        return root

    def _check_depth(self, root: str) -> None:
        """llguidance follows rules by recursion, and an overflow of its stack ends the process."""
        unvisited = dict(line.split(": ", 1) for line in self.lines)
        path = [iter([root])]
        while path:
            if (name := next(path[-1], None)) is None:
                path.pop()
            elif name in unvisited:
                path.append(iter(_RULE_NAME.findall(unvisited.pop(name))))
                if len(path) > MOST_DEPTH:
                    raise ValueError(
                        f"its references lead over {MOST_DEPTH:,} rules deep, the limit"
                    )

    def _value(self, nodes: list[Node]) -> str | None:
        """The rule for a value that meets all of `nodes`, or `None` if plainly none does."""
        nodes = [node.followed() for node in nodes if node.schema not in (True, {})]
        unique = {id(node.schema): node for node in nodes}
        if (key := frozenset(unique)) not in self._values:
            found = [a for a in alternatives(unique.values()) if scalars.listed_values(a) != []]
            name = f"json_value_{len(self._values)}" if found else None
            self._values[key] = name, nodes  # They are kept, so that no id is used again.
            if name:
                self._pending.append((name, found))
        return self._values[key][0]

    def _options(self, found: list[Alternative]) -> list[str]:
        options = [option for alternative in found for option in self._spell(alternative)]
        return list(dict.fromkeys(options))

    def _spell(self, alternative: Alternative) -> Iterator[str]:
        if (values := scalars.listed_values(alternative)) is not None:
            yield from self._constants(values)
            return
        if "object" in alternative.types and (rule := self._object(alternative)):
            yield rule
        if "array" in alternative.types and (rule := self._array(alternative)):
            yield rule
        yield from map(self._leaf, scalars.spellings(alternative, self._compiles))

    def _constants(self, values: list[object]) -> Iterator[str]:
        for value in values:
            if isinstance(value, dict):
                pairs = [
                    f"{scalars.constant(k)} {_COLON} {self._constant(v)}" for k, v in value.items()
                ]
                yield f'"{{" {f" {_COMMA} ".join(pairs)} "}}"'
            elif isinstance(value, list):
                yield f'"[" {f" {_COMMA} ".join(map(self._constant, value))} "]"'
        if simple := [value for value in values if not isinstance(value, dict | list)]:
            yield self._leaf(scalars.constants(simple))

    def _constant(self, value: object) -> str:
        return next(self._constants([value]))

    def _array(self, alternative: Alternative) -> str | None:
        least, most = alternative.least("minItems"), alternative.most("maxItems")
        tuples = [tuple_of(part) for part in alternative.parts]
        fixed: list[str] = []
        for at in range(max((len(first) for first, _ in tuples), default=0)):
            item = self._value([first[at] if at < len(first) else rest for first, rest in tuples])
            if item is None or at == most:
                most = at
                break
            fixed.append(item)
        if (other := self._value([rest for _, rest in tuples])) is None:
            most = len(fixed) if most is None else min(most, len(fixed))
        if most is not None and most < least:
            return None
        if most == 0:
            return '"[" "]"'
        items = fixed or [str(other)]
        tail = _repeated(f"{_COMMA} {other}", least - len(items), _less(most, len(items)))
        for at in reversed(range(len(items))):
            step = f"{_COMMA if at else ''} {items[at]} {tail}"
            tail = self._rule(step) + ("" if at < least else "?")
        return f'"[" {tail} "]"'

    def _object(self, alternative: Alternative) -> str | None:
        required = dict.fromkeys(alternative.required)
        own = dict.fromkeys(key for listed in alternative.all("properties") for key in listed)
        seen: set[int] = set()
        others = [key for node in alternative.other_branches for key in keys_of(node, seen)]
        listed = list(dict.fromkeys([*own, *required, *others]))

        members: list[tuple[str, bool]] = []
        for key in listed:
            nodes = alternative.schemas_of(key)
            if key not in alternative.absent and (value := self._value(nodes)):
                members.append(
                    (self._rule(f"{scalars.constant(key)} {_COLON} {value}"), key in required)
                )
            elif key in required:
                return None

        least, most = alternative.least("minProperties"), alternative.most("maxProperties")
        asked = alternative.all("additionalProperties") + alternative.all("unevaluatedProperties")
        is_open = not own or any(a is not False for a in asked) or least > len(members)
        extras = list(self._extra_members(alternative, listed, is_open=is_open))
        most_extras = _less(most, len(required))
        if extras and most_extras != 0:
            extra = self._rule(" | ".join(extras))
            least_extras = least - len(members)
            more = _repeated(f"{_COMMA} {extra}", least_extras - 1, _less(most_extras, 1))
            members.append((self._rule(f"{extra} {more}"), least_extras > 0))
        if not members:
            return None if least else '"{" "}"'
        may_be_empty = not least and not _has_needed(members)
        return f'"{{" {self._in_order(members)}{"?" if may_be_empty else ""} "}}"'

    def _in_order(self, members: list[tuple[str, bool]]) -> str:
        """At least one of `members`, and each that is needed, with commas between them."""
        if len(members) == 1:
            return members[0][0]
        # By halves, since llguidance's compiler recurses, and a long chain overflows its stack.
        head, tail = members[: len(members) // 2], members[len(members) // 2 :]
        first, rest = self._in_order(head), self._in_order(tail)
        body = f"{first} ({_COMMA} {rest}){'' if _has_needed(tail) else '?'}"
        return self._rule(body if _has_needed(head) else f"{body} | {rest}")

    def _extra_members(
        self, alternative: Alternative, listed: list[str], *, is_open: bool
    ) -> Iterator[str]:
        """Members with keys of the model's choosing."""
        parts = alternative.parts
        names = [
            p.inner(p.get("propertyNames")) for p in parts if p.get("propertyNames") is not None
        ]
        unpatterned = [other_values(p) for p in parts if not p.get("patternProperties")]
        kinds = [
            ([*names, part.inner({"pattern": pattern})], [part.inner(schema), *unpatterned])
            for part in parts
            for pattern, schema in part.get("patternProperties", {}).items()
        ]
        if is_open:
            kinds.append((names, [other_values(part) for part in parts]))
        for key_schemas, value_schemas in kinds:
            if value := self._value(value_schemas):
                for found in alternatives(key_schemas):
                    for key in scalars.keys(found, listed, self._compiles):
                        yield f"{self._leaf(key)} {_COLON} {value}"

    def _leaf(self, expression: str) -> str:
        if (rest := expression.removeprefix('"-" ')) != expression:  # A lexeme of its own.
            return f'"-" {self._leaf(rest)}'
        return self._rule(expression, "JSON" if scalars.is_terminal(expression) else "json")

    def _rule(self, body: str, prefix: str = "json") -> str:
        if (name := self._names.get(prefix + body)) is None:
            if len(self.lines) > MOST_RULES:
                raise ValueError(f"it needs more than {MOST_RULES:,} grammar rules, the limit")
            name = self._names[prefix + body] = f"{prefix}_{len(self._names)}"
            self.lines.append(f"{name}: {body}")
        return name


def _has_needed(members: list[tuple[str, bool]]) -> bool:
    return any(is_needed for _, is_needed in members)


def _repeated(expression: str, least: int, most: int | None) -> str:
    least = min(max(least, 0), _MOST_REPEATS)
    if most is None or most > _MOST_REPEATS:
        return f"({expression}){{{least},}}"
    return f"({expression}){{{min(least, most)},{most}}}" if most else ""


def _less(limit: int | None, used: int) -> int | None:
    return None if limit is None else max(0, limit - used)
