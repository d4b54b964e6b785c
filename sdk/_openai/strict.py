"""A JSON schema in the form that OpenAI's `strict` mode takes, if it has one. No I/O.

That mode wants every object closed and every property required. Neither may cost a value, so a
dict, or a property that may be absent and has no default, does not qualify.
"""

from typing import TypeAlias

Schema: TypeAlias = dict[str, object]

_NOTES = {"title", "description", "default"}
_DEFINITIONS = {"$defs", "definitions"}
_DROPPED = {"$schema", "$comment", "discriminator", "examples"}
_CONSTRAINTS = {
    *("type", "enum", "const", "pattern", "format", "minLength", "maxLength", "multipleOf"),
    *("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "minItems", "maxItems"),
    *("items", "properties", "required", "additionalProperties"),
}
_FORMATS = ("date-time", "time", "date", "duration", "email", "hostname", "ipv4", "ipv6", "uuid")


class _UnqualifiedError(Exception):
    pass


def strict_form(schema: Schema) -> Schema | None:
    root = dict(schema)
    definitions = {key: root.pop(key) for key in _DEFINITIONS & root.keys()}
    try:
        if root.keys() == {"$ref"}:  # As a recursive model has it.
            name = str(root["$ref"]).removeprefix("#/$defs/")
            root = _object(_object(definitions.get("$defs")).get(name))
        if root.get("type") != "object":
            return None
        return _convert(root) | {key: _convert_each(each) for key, each in definitions.items()}
    except _UnqualifiedError:
        return None


def _convert(given: object) -> Schema:
    schema = {key: value for key, value in _object(given).items() if key not in _DROPPED}
    notes = {key: value for key, value in schema.items() if key in _NOTES}
    keywords = schema.keys() - _NOTES
    if keywords == {"$ref"}:  # It may have nothing beside it.
        return {"anyOf": [{"$ref": schema["$ref"]}], **notes} if notes else schema
    if keywords in ({"anyOf"}, {"oneOf"}):  # The answer is validated against `oneOf` afterwards.
        return {"anyOf": [_convert(each) for each in _list(schema[keywords.pop()])], **notes}
    if "type" not in keywords or keywords - _CONSTRAINTS:
        raise _UnqualifiedError
    if "format" in keywords and schema["format"] not in _FORMATS:
        raise _UnqualifiedError
    types = schema["type"] if isinstance(schema["type"], list) else [schema["type"]]
    if "array" in types:
        schema["items"] = _convert(schema.get("items"))
    return schema | _closed(schema) if "object" in types else schema


def _closed(schema: Schema) -> Schema:
    properties = _convert_each(schema.get("properties", {}))
    required = set(map(str, _list(schema.get("required", []))))
    may_be_absent = [name for name in properties if name not in required]
    is_open = schema.get("additionalProperties", not properties) is not False
    if is_open or required - properties.keys():
        raise _UnqualifiedError
    if any("default" not in properties[name] for name in may_be_absent):
        raise _UnqualifiedError
    return {"properties": properties, "required": list(properties), "additionalProperties": False}


def _convert_each(schemas: object) -> dict[str, Schema]:
    return {name: _convert(schema) for name, schema in _object(schemas).items()}


def _object(value: object) -> Schema:
    if not isinstance(value, dict):
        raise _UnqualifiedError
    return value


def _list(value: object) -> list[object]:
    if not isinstance(value, list):
        raise _UnqualifiedError
    return value
