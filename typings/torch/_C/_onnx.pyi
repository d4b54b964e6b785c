# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from types import EllipsisType
from typing import cast
from enum import Enum
PRODUCER_VERSION: str
class TensorProtoDataType(Enum):
    UNDEFINED = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    FLOAT = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    UINT8 = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    INT8 = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    UINT16 = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    INT16 = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    INT32 = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    INT64 = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    STRING = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    BOOL = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    FLOAT16 = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    DOUBLE = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    UINT32 = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    UINT64 = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    COMPLEX64 = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    COMPLEX128 = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    BFLOAT16 = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    FLOAT8E5M2 = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    FLOAT8E4M3FN = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    FLOAT8E5M2FNUZ = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    FLOAT8E4M3FNUZ = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
class OperatorExportTypes(Enum):
    ONNX = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    ONNX_ATEN = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    ONNX_ATEN_FALLBACK = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    ONNX_FALLTHROUGH = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
class TrainingMode(Enum):
    EVAL = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    PRESERVE = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
    TRAINING = cast(EllipsisType, ...)  # type: ignore[redundant-cast]
