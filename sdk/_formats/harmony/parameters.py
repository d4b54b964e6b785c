"""A tool's parameters, in a form whose types the harmony library shows to the model.

The library writes `any` for a `$ref`, an `anyOf` or a null, and drops values that are not strings.
It copies a list of types as it is, so those are spelt here, in TypeScript.
"""

import json
from typing import Any

from sdk._schemas.alternatives import Alternative, Node, alternatives
from sdk._schemas.scalars import listed_values

_NOT_SHOWN = {"$ref", "anyOf", "allOf", "const", "prefixItems", "patternProperties"}
_NO_CONSTRAINT = {"type", "title", "description", "$schema"}
_SCALARS = {"string": "string", "integer": "number", "boolean": "boolean", "null": "null"}
_MOST_FIELDS = 10_000  # Definitions that use each other can multiply as they are spelt out.


def shown_parameters(schema: dict[str, object]) -> dict[str, Any] | None:
    """`None` for a tool that takes nothing."""
    whole = {"type": "object", **schema}
    if all(keyword in _NO_CONSTRAINT or not value for keyword, value in whole.items()):
        return None
    try:
        return _TypeScriptWriter().schema(Node.root(whole), frozenset())
    except (ValueError, TypeError, AttributeError, RecursionError):
        return schema  # It has faults, of which the library makes what it can.


class _TypeScriptWriter:
    """`within` holds the objects that are being spelt, since a type may contain itself."""

    def __init__(self) -> None:
        self._fields = 0

    def schema(self, node: Node, within: frozenset[int]) -> dict[str, Any]:
        if _is_shown(node.schema):
            return {
                key: value for key, value in node.schema.items() if key != "title" or not within
            }
        found = alternatives([node])
        notes = {k: v for k in ("description", "default") if (v := node.get(k)) is not None}
        is_object = len(found) == 1 and found[0].types == {"object"}
        if is_object and (fields := self._fields_of(found[0], within)):
            inner = within | _identity(found[0])
            properties = {key: self.schema(field, inner) for key, field in fields.items()}
            required = found[0].required
            return {**notes, "type": "object", "properties": properties, "required": required}
        return {**notes, "type": [self._text(node, within)]}

    def _text(self, node: Node, within: frozenset[int]) -> str:
        forms = [form for found in alternatives([node]) for form in self._forms(found, within)]
        return " | ".join(dict.fromkeys(forms)) or "never"

    def _forms(self, found: Alternative, within: frozenset[int]) -> list[str]:
        if (values := listed_values(found)) is not None:
            return [json.dumps(value, ensure_ascii=False) for value in values]
        if not (found.all("type") or found.all("properties")) or _identity(found) & within:
            return ["any"]
        forms = [text for name, text in _SCALARS.items() if name in found.types]
        if "array" in found.types:
            forms.insert(0, self._array(found, within | _identity(found)))
        if "object" in found.types:
            forms.insert(0, self._object(found, within))
        return forms if found.all("type") else forms[:1]

    def _array(self, found: Alternative, within: frozenset[int]) -> str:
        for part in found.parts:
            items = part.get("prefixItems") or part.get("items")
            if isinstance(items, list):
                return f"[{', '.join(self._text(part.inner(item), within) for item in items)}]"
            if items:
                text = self._text(part.inner(items), within)
                return f"({text})[]" if " | " in text else f"{text}[]"
        return "any[]"

    def _object(self, found: Alternative, within: frozenset[int]) -> str:
        inner, required = within | _identity(found), set(found.required)
        members = [
            (f"/* {note} */ " if (note := field.get("description")) else "")
            + f"{key}{'' if key in required else '?'}: {self._text(field, inner)}"
            for key, field in self._fields_of(found, within).items()
        ]
        for part in found.parts:
            others = [part.get("additionalProperties"), *part.get("patternProperties", {}).values()]
            members += [f"[key: string]: {self._text(part.inner(o), inner)}" for o in others if o]
        return f"{{ {', '.join(members)} }}" if members else "object"

    def _fields_of(self, found: Alternative, within: frozenset[int]) -> dict[str, Node]:
        if _identity(found) & within or self._fields > _MOST_FIELDS:
            return {}
        fields = {k: p.inner(v) for p in found.parts for k, v in p.get("properties", {}).items()}
        self._fields += len(fields)
        return fields


def _identity(found: Alternative) -> frozenset[int]:
    return frozenset(id(part.schema) for part in found.parts)


def _is_shown(schema: object) -> bool:
    """Whether the library says all that matters about it."""
    if not isinstance(schema, dict) or schema.keys() & _NOT_SHOWN:
        return False
    kind = schema.get("type")
    if isinstance(kind, list):
        return "enum" not in schema and not {"array", "object"} & set(kind)
    if "enum" in schema:
        return kind == "string"
    if kind == "null" or (kind == "object" and "oneOf" in schema):
        return False
    if kind == "object" and schema.get("additionalProperties"):
        return False
    inner = [*schema.get("properties", {}).values(), *schema.get("oneOf", [])]
    if (items := schema.get("items")) is not None:
        # It puts no brackets around a union before `[]`.
        is_union = isinstance(items, dict) and (
            items.keys() & {"oneOf", "enum"} or isinstance(items.get("type"), list)
        )
        inner.append(None if is_union else items)
    return all(map(_is_shown, inner))
