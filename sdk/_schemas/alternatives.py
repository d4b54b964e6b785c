"""Rewrite a schema's references and combinators as a plain list of alternatives.

What cannot be rewritten, such as `not` or `if`, is left out. That only ever lets more through.
"""

import contextlib
import itertools
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeAlias

import referencing.exceptions
import referencing.jsonschema
import regex
from referencing import Registry

from sdk._schemas.validation import searcher

if TYPE_CHECKING:
    from referencing._core import Resolver

TYPES = ("object", "array", "string", "number", "integer", "boolean", "null")

# Several unions at one place multiply. Past this, a further one is left out.
_MOST_ALTERNATIVES = 128
# The branches of an `anyOf` take each other's keys, while that makes no more members than this.
_MOST_SHARED = 1000
MOST_STEPS = 300_000
_PLAIN_REFERENCE = {"$ref", "title", "description", "default"}
_SIBLINGS_OF_REF_COUNT = (referencing.jsonschema.DRAFT201909, referencing.jsonschema.DRAFT202012)


@dataclass(frozen=True, eq=False)
class Node:
    """A schema, and the place from which its references are read."""

    schema: Any
    resolver: "Resolver[Any]"
    draft: referencing.Specification[Any]
    steps: Iterator[int] = field(default_factory=itertools.count)
    """Shared by a whole document, since a few references can multiply without end."""

    @classmethod
    def root(cls, schema: Mapping[str, object]) -> "Node":
        draft = referencing.jsonschema.specification_with(
            str(schema.get("$schema", "")), default=referencing.jsonschema.DRAFT202012
        )
        return cls(schema, Registry().resolver_with_root(draft.create_resource(schema)), draft)

    def get(self, keyword: str, default: object = None) -> Any:
        """Tools that dump a schema write null for a keyword that is not set."""
        value = self.schema.get(keyword) if isinstance(self.schema, dict) else None
        return default if value is None else value

    def inner(self, schema: object) -> "Node":
        if not isinstance(schema, dict | bool):
            raise ValueError(f"{schema!r} stands where a schema belongs")
        resolver = self.resolver
        if isinstance(schema, dict) and isinstance(schema.get("$id", schema.get("id")), str):
            resolver = resolver.in_subresource(self.draft.create_resource(schema))
        return self._step_to(schema, resolver)

    def target(self) -> "Node | None":
        """What `$ref` names, if this document has it."""
        if not isinstance(reference := self.get("$ref"), str):
            return None
        try:
            found = self.resolver.lookup(reference)
        except referencing.exceptions.Unresolvable:
            if reference.startswith("#"):
                raise ValueError(f"its $ref {reference!r} leads nowhere") from None
            return None
        return self._step_to(found.contents, found.resolver)

    def _step_to(self, schema: object, resolver: "Resolver[Any]") -> "Node":
        if next(self.steps) > MOST_STEPS:
            raise ValueError(f"it unfolds into more than {MOST_STEPS:,} parts, the limit")
        return Node(schema, resolver, self.draft, self.steps)

    def followed(self) -> "Node":
        """What a plain `$ref` names, so that all its uses can share one rule; else this."""
        return (self.target() or self) if self.is_only_a_reference else self

    @property
    def is_only_a_reference(self) -> bool:
        if self.get("$ref") is None:
            return False
        return self.draft not in _SIBLINGS_OF_REF_COUNT or self.schema.keys() <= _PLAIN_REFERENCE


@dataclass(frozen=True)
class Alternative:
    """A value of this kind meets all of `parts`, apart from their combinators."""

    parts: tuple[Node, ...] = ()
    types: frozenset[str] = frozenset(TYPES)
    other_branches: tuple[Node, ...] = ()
    """Schemas that need not hold, but whose keys count as listed."""
    absent: frozenset[str] = field(default_factory=frozenset)
    """Keys that an object must not have."""

    def __and__(self, other: "Alternative") -> "Alternative":
        return Alternative(
            self.parts + other.parts,
            self.types & other.types,
            self.other_branches + other.other_branches,
            self.absent | other.absent,
        )

    def all(self, keyword: str) -> list[Any]:
        values = [part.schema[keyword] for part in self.parts if keyword in part.schema]
        return values if keyword == "const" else [value for value in values if value is not None]

    @property
    def required(self) -> list[str]:
        return list(dict.fromkeys(key for part in self.parts for key in required_keys(part)))

    def schemas_of(self, key: str) -> list[Node]:
        """All that an object's value under `key` must meet."""
        return [node for part in self.parts for node in _schemas_of_key(part, key)]

    def least(self, keyword: str) -> int:
        """The tightest of a lower limit such as `minItems`."""
        return int(max(self.all(keyword), default=0))

    def most(self, keyword: str) -> int | None:
        return min(map(int, self.all(keyword)), default=None)


Alternatives: TypeAlias = list[Alternative]


def alternatives(nodes: Iterable[Node], within: frozenset[int] = frozenset()) -> Alternatives:
    """The ways to meet all of `nodes`. `within` holds the schemas that are being rewritten."""
    seen = set(within)
    return _product(factor for node in nodes for factor in _factors(node, within, seen))


def keys_of(node: Node, seen: set[int]) -> Iterator[str]:
    """Every key that is listed for the object which `node` describes."""
    if not isinstance(node.schema, dict) or id(node.schema) in seen:
        return
    seen.add(id(node.schema))
    yield from node.get("properties", {})
    yield from required_keys(node)
    for other in filter(None, [node.target(), *_conditional(node)]):
        yield from keys_of(other, seen)
    for keyword in ("allOf", "anyOf", "oneOf"):
        for branch in node.get(keyword, []):
            yield from keys_of(node.inner(branch), seen)


def required_keys(node: Node) -> list[str]:
    listed = node.get("required")
    keys = list(listed) if isinstance(listed, list) else []  # In draft 3 it is a flag.
    # OpenAPI's and pydantic's tag of a union is needed, even where it has a default.
    if isinstance(tag := node.get("discriminator"), dict) and "propertyName" in tag:
        keys.append(tag["propertyName"])
    return keys


def tuple_of(node: Node) -> tuple[list[Node], Node]:
    """The schemas of an array's first items, and that of the rest."""
    first, rest = node.get("prefixItems", []), node.get("items", True)
    if isinstance(rest, list):  # As drafts before 2020 write it.
        first, rest = rest, node.get("additionalItems", True)
    return [node.inner(schema) for schema in first], node.inner(rest)


def _schemas_of_key(node: Node, key: str) -> Iterable[Node]:
    schemas = [node.get("properties")[key]] if key in node.get("properties", {}) else []
    for pattern, schema in node.get("patternProperties", {}).items():
        with contextlib.suppress(regex.error, TimeoutError):
            schemas += [schema] if searcher(pattern)(key) else []
    return map(node.inner, schemas) if schemas else [other_values(node)]


def other_values(node: Node) -> Node:
    return node.inner(node.get("additionalProperties", True))


def _factors(node: Node, within: frozenset[int], seen: set[int]) -> Iterator[Alternatives]:
    if node.schema is False or node.get("not") in ({}, True):
        yield []
    if not isinstance(node.schema, dict) or id(node.schema) in seen:
        return
    seen.add(id(node.schema))
    within |= {id(node.schema)}
    if (target := node.target()) is not None:
        yield from _factors(target, within, seen)
    if node.is_only_a_reference:
        return
    absent = _lone_key(node.get("not"))
    yield [Alternative((node,), _types(node), tuple(_conditional(node)), absent)]
    for branch in node.get("allOf", []):
        yield from _factors(node.inner(branch), within, seen)
    for keyword in ("anyOf", "oneOf"):
        if node.get(keyword) is not None:
            branches = tuple(map(node.inner, node.schema[keyword]))
            yield list(_union(branches, within, is_exclusive=keyword == "oneOf"))


def _union(
    branches: tuple[Node, ...], within: frozenset[int], *, is_exclusive: bool
) -> Iterator[Alternative]:
    lone_keys = frozenset().union(*(_lone_key(branch.schema) for branch in branches))
    seen: set[int] = set()
    keys = set() if is_exclusive else {key for b in branches for key in keys_of(b, seen)}
    rest = Alternative(
        other_branches=branches if 0 < len(keys) * len(branches) <= _MOST_SHARED else ()
    )
    for branch in branches:
        if is_exclusive:
            rest = Alternative(absent=lone_keys - set(required_keys(branch)))
        yield from (found & rest for found in alternatives([branch], within))


def _product(factors: Iterable[Alternatives]) -> Alternatives:
    found = [Alternative()]
    for factor in factors:
        if min(len(found), len(factor)) > 1 and len(found) * len(factor) > _MOST_ALTERNATIVES:
            parts = (part for option in factor for part in option.parts)
            factor = [Alternative(other_branches=tuple({id(p.schema): p for p in parts}.values()))]
        found = [both for one in found for other in factor if (both := one & other).types]
    return found


def _types(node: Node) -> frozenset[str]:
    given = node.get("type", TYPES)
    names = {given} if isinstance(given, str) else set(given)
    names |= {"null"} if node.get("nullable") is True else set()  # As OpenAPI writes it.
    if unknown := names - {*TYPES, "any"}:
        raise ValueError(f"{min(map(str, unknown))!r} is not a type; use {', '.join(TYPES)}")
    if "any" in names:
        return frozenset(TYPES)
    return frozenset(names | ({"integer"} if "number" in names else set()))


def _conditional(node: Node) -> Iterator[Node]:
    for keyword in ("if", "then", "else"):
        if node.get(keyword) is not None:
            yield node.inner(node.schema[keyword])
    for keyword in ("dependencies", "dependentSchemas", "dependentRequired"):
        for needs in node.get(keyword, {}).values():
            yield node.inner(needs if isinstance(needs, dict | bool) else {"required": needs})


def _lone_key(schema: object) -> frozenset[str]:
    """The key of a schema that only asks for one key, and so fails exactly without it."""
    match schema:
        case {"required": [str(key)], **rest} if rest.keys() <= {"title", "description"}:
            return frozenset([key])
    return frozenset()
