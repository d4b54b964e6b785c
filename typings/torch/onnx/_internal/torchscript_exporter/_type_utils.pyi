# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch._C
import torch._C._onnx
from typing import Any
from torch._C import dtype
from torch._C._onnx import TensorProtoDataType
import enum
from typing import Literal
import torch
from torch._C import _onnx as _C_onnx
ScalarName = Literal['Byte', 'Char', 'Double', 'Float', 'Half', 'Int', 'Long', 'Short', 'Bool', 'ComplexHalf', 'ComplexFloat', 'ComplexDouble', 'QInt8', 'QUInt8', 'QInt32', 'BFloat16', 'Float8E5M2', 'Float8E4M3FN', 'Float8E5M2FNUZ', 'Float8E4M3FNUZ', 'Undefined']
TorchName = Literal['bool', 'uint8_t', 'int8_t', 'double', 'float', 'half', 'int', 'int64_t', 'int16_t', 'complex32', 'complex64', 'complex128', 'qint8', 'quint8', 'qint32', 'bfloat16', 'float8_e5m2', 'float8_e4m3fn', 'float8_e5m2fnuz', 'float8_e4m3fnuz']
class JitScalarType(enum.IntEnum):
    UINT8 = 0
    INT8 = enum.auto()
    INT16 = enum.auto()
    INT = enum.auto()
    INT64 = enum.auto()
    HALF = enum.auto()
    FLOAT = enum.auto()
    DOUBLE = enum.auto()
    COMPLEX32 = enum.auto()
    COMPLEX64 = enum.auto()
    COMPLEX128 = enum.auto()
    BOOL = enum.auto()
    QINT8 = enum.auto()
    QUINT8 = enum.auto()
    QINT32 = enum.auto()
    BFLOAT16 = enum.auto()
    FLOAT8E5M2 = enum.auto()
    FLOAT8E4M3FN = enum.auto()
    FLOAT8E5M2FNUZ = enum.auto()
    FLOAT8E4M3FNUZ = enum.auto()
    UNDEFINED = enum.auto()
    @classmethod
    def _from_name(cls, name: ScalarName | TorchName | str | None) -> JitScalarType: ...
    @classmethod
    def from_dtype(cls, dtype: torch.dtype | None) -> JitScalarType: ...
    @classmethod
    def from_onnx_type(
        cls,
        onnx_type: int | _C_onnx.TensorProtoDataType | None,
    ) -> JitScalarType: ...
    @classmethod
    def from_value(
        cls,
        value: torch._C.Value | torch.Tensor | None,
        default: Any = None,
    ) -> JitScalarType: ...
    def scalar_name(self) -> ScalarName: ...
    def torch_name(self) -> TorchName: ...
    def dtype(self) -> torch.dtype: ...
    def onnx_type(self) -> _C_onnx.TensorProtoDataType: ...
    def onnx_compatible(self) -> bool: ...
def valid_scalar_name(scalar_name: ScalarName | str) -> bool: ...
def valid_torch_name(torch_name: TorchName | str) -> bool: ...
_SCALAR_TYPE_TO_NAME: dict[JitScalarType, ScalarName]
_SCALAR_NAME_TO_TYPE: dict[ScalarName, JitScalarType]
_SCALAR_TYPE_TO_TORCH_NAME: dict[JitScalarType, TorchName]
_TORCH_NAME_TO_SCALAR_TYPE: dict[TorchName, JitScalarType]
_SCALAR_TYPE_TO_ONNX: dict[JitScalarType, TensorProtoDataType]
_ONNX_TO_SCALAR_TYPE: dict[TensorProtoDataType, JitScalarType]
_SCALAR_TYPE_TO_DTYPE: dict[JitScalarType, dtype]
_DTYPE_TO_SCALAR_TYPE: dict[dtype, JitScalarType]
