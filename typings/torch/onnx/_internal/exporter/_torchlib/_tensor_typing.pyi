# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import TypeVar, Union
from onnxscript import (  # type: ignore[attr-defined, import-not-found, import-untyped]
    BFLOAT16,
    BOOL as BOOL,
    COMPLEX128,
    COMPLEX64,
    DOUBLE,
    FLOAT as FLOAT,
    FLOAT16,
    INT16,
    INT32,
    INT64,
    INT8,
    STRING,
    UINT8,
)
TensorType = Union[BFLOAT16, BOOL, COMPLEX64, COMPLEX128, DOUBLE, FLOAT, FLOAT16, INT8, INT16, INT32, INT64, UINT8]
_FloatType = Union[FLOAT16, FLOAT, DOUBLE, BFLOAT16]
IntType = Union[INT8, INT16, INT32, INT64]
RealType = Union[BFLOAT16, FLOAT16, FLOAT, DOUBLE, INT8, INT16, INT32, INT64]
TTensor = TypeVar('TTensor', bound=TensorType)
TTensor2 = TypeVar('TTensor2', bound=TensorType)
TTensorOrString = TypeVar('TTensorOrString', bound=Union[TensorType, STRING])
TFloat = TypeVar('TFloat', bound=_FloatType)
TFloatOrUInt8 = TypeVar('TFloatOrUInt8', bound=Union[FLOAT, FLOAT16, DOUBLE, INT8, UINT8])
TInt = TypeVar('TInt', bound=IntType)
TReal = TypeVar('TReal', bound=RealType)
TRealUnlessInt16OrInt8 = TypeVar('TRealUnlessInt16OrInt8', bound=Union[FLOAT16, FLOAT, DOUBLE, BFLOAT16, INT32, INT64])
TRealUnlessFloat16OrInt8 = TypeVar('TRealUnlessFloat16OrInt8', bound=Union[DOUBLE, FLOAT, INT16, INT32, INT64])
TRealOrUInt8 = TypeVar('TRealOrUInt8', bound=Union[RealType, UINT8])
TFloatHighPrecision = TypeVar('TFloatHighPrecision', bound=Union[FLOAT, DOUBLE])
