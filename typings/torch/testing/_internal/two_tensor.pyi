# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.utils
import torch.utils._python_dispatch
from typing import Any
import torch
from torch._export.wrappers import mark_subclass_constructor_exportable_experimental
class TwoTensor(torch.Tensor):
    @staticmethod
    def __new__(cls, a, b, outer_size=None, outer_stride=None, *, requires_grad=None): ...
    @torch._disable_dynamo
    @mark_subclass_constructor_exportable_experimental
    def __init__(self, a, b, outer_size=None, outer_stride=None, *, requires_grad=None): ...
    def __repr__(self): ...  # type: ignore[override]
    def __tensor_flatten__(self): ...
    @staticmethod
    def __tensor_unflatten__(inner_tensors, meta, outer_size, outer_stride): ...
    @classmethod
    def __torch_dispatch__(cls, func, types, args, kwargs): ...  # type: ignore[override]
    def get_elem_a(self): ...
    a: Any
    b: Any
class TwoTensorMode(torch.utils._python_dispatch.TorchDispatchMode):
    def __torch_dispatch__(self, func, types, args=(), kwargs=None): ...
