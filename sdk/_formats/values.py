"""The value of an argument that a model wrote as bare text, by the kinds that its schema allows."""

import ast
import json
import re
import warnings
from collections.abc import Mapping
from typing import Any, get_args

from sdk._formats.description import JsonType
from sdk._types.events import parse_object

KINDS: frozenset[JsonType] = frozenset(get_args(JsonType))
_WORDS = {"True": "true", "False": "false", "None": "null"}
_QUOTED = r""""(?:[^"\\]++|\\.)*+"|'(?:[^'\\]++|\\.)*+'"""
_MOST_STEPS = 256


class Schema:
    """Part of a tool's parameters. It follows references and unions, and never raises."""

    def __init__(self, part: object, root: Mapping[str, Any]) -> None:
        self.part = part
        self.root = root
        self.branches: list[Mapping[str, Any]] = []
        pending = [part]
        for _ in range(_MOST_STEPS):  # A reference may lead back to itself.
            if not pending:
                return
            if not isinstance(each := pending.pop(), Mapping):
                each = {}
            nested = [s for k in ("anyOf", "oneOf", "allOf") for s in _listed(each.get(k))]
            if isinstance(reference := each.get("$ref"), str):
                nested.append(_resolve(reference, root))
            if nested and not each.keys() & {"type", "enum", "const"}:
                pending += reversed(nested)
            else:
                self.branches.append(each)

    @property
    def kinds(self) -> frozenset[JsonType]:
        return frozenset(kind for each in self.branches for kind in _kinds(each)) or KINDS

    @property
    def keys(self) -> set[str]:
        return {
            key for each in self._all("properties") if isinstance(each, Mapping) for key in each
        }

    def member(self, key: str) -> "Schema":
        found = [
            properties[key]
            for each in self.branches
            if isinstance(properties := each.get("properties"), Mapping) and key in properties
        ]
        return self._any_of(found or self._all("additionalProperties"))

    def item(self) -> "Schema":
        tuples = [item for items in self._all("prefixItems") for item in _listed(items)]
        return self._any_of(tuples + self._all("items"))

    def _all(self, keyword: str) -> list[object]:
        return [each[keyword] for each in self.branches if each.get(keyword)]

    def _any_of(self, parts: list[object]) -> "Schema":
        return Schema(parts[0] if len(parts) == 1 else {"anyOf": parts}, self.root)


def read_value(text: str, kinds: frozenset[JsonType], quote: str = "") -> object:
    """`text` stays a string unless it spells a value of another of these kinds."""
    if kinds == {"string"}:
        return text
    spelt = text.strip()
    parsed = parse_object(f'{{"":{spelt}}}') or parse_object(f'{{"":{_as_json(spelt, quote)}}}')
    if parsed is None or len(parsed) != 1:
        return text
    value = parsed[""]
    return text if "string" in kinds and kind_of(value) not in kinds - {"string"} else value


def unescape(quoted: str) -> str:
    """A Python string literal, which may also have raw line breaks or JSON's surrogate pairs."""
    if quoted.startswith('"') and (as_json := parse_object(f'{{"":{quoted}}}')):
        return str(as_json[""])
    try:
        with warnings.catch_warnings(action="ignore"):  # `\d` means itself.
            return str(ast.literal_eval(quoted.replace("\n", r"\n").replace("\r", r"\r")))
    except (SyntaxError, ValueError):
        return quoted[1:-1]


def kind_of(value: object) -> JsonType:
    kinds: dict[type, JsonType] = {str: "string", bool: "boolean", list: "array", dict: "object"}
    return "null" if value is None else kinds.get(type(value), "number")


def _as_json(text: str, quote: str) -> str:
    """Templates also print Python's own spelling, or bare keys and a token for a quote."""
    delimited = f"{re.escape(quote)}.*?{re.escape(quote)}" if len(quote) > 1 else "(?!)"

    def respell(match: re.Match[str]) -> str:
        if match["delimited"]:
            return json.dumps(match[0][len(quote) : -len(quote)])
        if match["quoted"]:
            return json.dumps(unescape(match[0]))
        return json.dumps(match[0].strip()) if match["key"] else _WORDS[match[0]]

    key = r"""(?<=[{,])\s*+[^\s"'<{}\[\],:][^{}\[\],:]{0,255}+(?=:)"""
    parts = rf"(?P<delimited>{delimited})|(?P<quoted>{_QUOTED})|(?P<key>{key})|True|False|None"
    return re.sub(parts, respell, text, flags=re.DOTALL)


def _kinds(schema: Mapping[str, Any]) -> frozenset[JsonType]:
    if values := [schema["const"]] if "const" in schema else _listed(schema.get("enum")):
        return frozenset(map(kind_of, values))
    names = [str(name).lower() for name in _listed(schema.get("type")) or [schema.get("type")]]
    names += ["number"] * ("integer" in names) + ["null"] * (schema.get("nullable") is True)
    return frozenset(kind for kind in KINDS if kind in names) or KINDS


def _listed(value: object) -> list[object]:
    return value if isinstance(value, list) else []


def _resolve(reference: str, root: Mapping[str, Any]) -> object:
    target: object = root
    for step in reference.split("/")[1:] if reference.startswith("#") else [None]:
        target = target.get(step) if isinstance(target, Mapping) else None
    return target
