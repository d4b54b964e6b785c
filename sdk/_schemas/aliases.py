"""Refuse a type whose JSON schema has a key that pydantic would not read."""

from collections.abc import Iterator, Mapping
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue


class CheckedAliases(GenerateJsonSchema):
    """A field behind an `AliasPath` is listed by its name, and would silently get its default."""

    _record_config: Mapping[str, object] = {}

    def generate_inner(self, schema: Any) -> JsonSchemaValue:
        outer = self._record_config
        self._record_config = schema.get("config", outer)
        try:
            return super().generate_inner(schema)
        finally:
            self._record_config = outer

    def model_fields_schema(self, schema: Any) -> JsonSchemaValue:
        return self._checked(super().model_fields_schema(schema), schema["fields"])

    def typed_dict_schema(self, schema: Any) -> JsonSchemaValue:
        return self._checked(super().typed_dict_schema(schema), schema["fields"])

    def dataclass_args_schema(self, schema: Any) -> JsonSchemaValue:
        fields = {field["name"]: field for field in schema["fields"]}
        return self._checked(super().dataclass_args_schema(schema), fields)

    def _checked(self, made: JsonSchemaValue, fields: Mapping[str, Any]) -> JsonSchemaValue:
        read = {key for name, field in fields.items() for key in self._keys(name, field)}
        for key in made["properties"]:
            if key not in read:
                raise ValueError(
                    f"the model would write {key!r}, but pydantic reads that field from elsewhere, "
                    f"as with an AliasPath; give it validation_alias=AliasChoices({key!r}, ...), "
                    "or set populate_by_name=True"
                )
        return made

    def _keys(self, name: str, field: Mapping[str, Any]) -> Iterator[str]:
        config, alias = self._record_config, field.get("validation_alias")
        if alias is None or config.get("validate_by_name") or config.get("populate_by_name"):
            yield name
        if alias is not None and config.get("validate_by_alias") is not False:
            path: list[Any] = [alias] if isinstance(alias, str) else alias
            choices = path if isinstance(path[0], list) else [path]
            yield from (first for first, *rest in choices if not rest)
