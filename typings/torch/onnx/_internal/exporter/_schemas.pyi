# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from typing import Any
from torch.onnx._internal._lazy_import import onnx_ir as ir
logger: Logger
_PY_TYPE_TO_ATTR_TYPE: dict[Any, Any]
_LIST_TYPE_TO_ATTR_TYPE: dict[Any, Any]
_ALL_VALUE_TYPES: set[Any]
TypeAnnotationValue = Any
def _is_optional(type_: type) -> bool: ...
def _get_attr_type(type_: type) -> ir.AttributeType: ...
def _get_type_constraint_name(type_: TypeAnnotationValue) -> str | None: ...
def _get_allowed_types_from_type_annotation(type_: TypeAnnotationValue) -> set[ir.TypeProtocol]: ...
def op_signature_from_function(
    func: Any,
    domain: str,
    name: str | None = None,
    overload: str = '',
    *,
    since_version: int = 1,
) -> ir.schemas.OpSignature: ...
