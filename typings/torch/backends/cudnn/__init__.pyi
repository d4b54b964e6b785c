# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.types import _bool
from typing import Any
from torch._C import dtype
from contextlib import contextmanager
import torch as torch
from torch.backends import (
    __allow_nonbracketed_mutation as __allow_nonbracketed_mutation,
    _FP32Precision as _FP32Precision,
    _get_fp32_precision_getter as _get_fp32_precision_getter,
    _set_fp32_precision_setter as _set_fp32_precision_setter,
    ContextProp as ContextProp,
    PropModule as PropModule,
)
from torch.backends.cudnn import rnn as rnn
from torch._C import _cudnn as _cudnn
__cudnn_version: int | None
def _init() -> bool: ...
def version() -> Any: ...
CUDNN_TENSOR_DTYPES: set[dtype]
def is_available() -> Any: ...
def is_acceptable(tensor: Any) -> bool: ...
def set_flags(
    _enabled: Any = None,
    _benchmark: Any = None,
    _benchmark_limit: Any = None,
    _deterministic: Any = None,
    _allow_tf32: Any = None,
    _fp32_precision: Any = 'none',
    _depthwise_kernel: Any = None,
) -> tuple[_bool, _bool, Any, _bool, _bool, str, str]: ...
@contextmanager
def flags(
    enabled: Any = False,
    benchmark: Any = False,
    benchmark_limit: Any = 10,
    deterministic: Any = False,
    allow_tf32: Any = True,
    fp32_precision: Any = 'none',
    depthwise_kernel: Any = 'auto',
) -> Any: ...
class CudnnModule(PropModule):
    enabled: ContextProp = ...
    deterministic: ContextProp = ...
    benchmark: ContextProp = ...
    benchmark_limit: ContextProp | None = ...
    allow_tf32: ContextProp = ...
    conv: _FP32Precision = ...
    fp32_precision: ContextProp = ...
    depthwise_kernel: ContextProp = ...
enabled: bool
deterministic: bool
benchmark: bool
allow_tf32: bool
fp32_precision: str
benchmark_limit: int
depthwise_kernel: str
