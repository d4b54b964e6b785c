# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from contextlib import AbstractContextManager
from typing import Any
import torch
from torch import SymInt
from torch._subclasses import FakeTensorMode
from torch._subclasses.functional_tensor import FunctionalTensorMode
_tensor_version: Any
@_tensor_version.py_impl(FakeTensorMode)
def _tensor_version_fake(fake_mode: FakeTensorMode, self_tensor: Any) -> SymInt: ...
_unsafe_set_version_counter: Any
@_tensor_version.py_impl(FunctionalTensorMode)
def _tensor_version_functional(mode: FunctionalTensorMode, self: Any) -> int: ...
@_unsafe_set_version_counter.py_impl(FunctionalTensorMode)
def _unsafe_set_version_counter_functional(
    ctx: AbstractContextManager[Any],
    tensors: tuple[torch.Tensor, ...],
    versions: tuple[int, ...],
) -> None: ...
