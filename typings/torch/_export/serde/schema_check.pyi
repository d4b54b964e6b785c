# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import dataclasses
from typing import Any
class SchemaUpdateError(Exception): ...
def _check(x: object, msg: str) -> None: ...
_CPP_TYPE_MAP: dict[type, str]
_THRIFT_TYPE_MAP: dict[type, str]
def _staged_schema() -> tuple[dict[str, Any], str, str]: ...
def _diff_schema(
    dst: dict[str, Any],
    src: dict[str, Any],
) -> tuple[dict[str, Any], dict[str, Any]]: ...
def _hash_content(s: str) -> str: ...
def _generate_enum_converters() -> str: ...
@dataclasses.dataclass
class _Commit:
    result: dict[str, Any]
    checksum_next: str
    yaml_path: str
    additions: dict[str, Any]
    subtractions: dict[str, Any]
    base: dict[str, Any]
    checksum_head: str | None
    cpp_header: str
    cpp_header_path: str
    enum_converter_header: str
    enum_converter_header_path: str
    thrift_checksum_head: str | None
    thrift_checksum_real: str | None
    thrift_checksum_next: str
    thrift_schema: str
    thrift_schema_path: str
def update_schema() -> _Commit: ...
def check(commit: _Commit, force_unsafe: bool = False) -> tuple[list[int] | None, str]: ...
