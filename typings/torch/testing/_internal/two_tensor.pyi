# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.utils
import torch.utils._python_dispatch
from typing import Any
import torch
from torch._export.wrappers import mark_subclass_constructor_exportable_experimental
class TwoTensor(torch.Tensor):
    @staticmethod
    def __new__(
        cls: Any,
        a: Any,
        b: Any,
        outer_size: Any = None,
        outer_stride: Any = None,
        *,
        requires_grad: Any = None,
    ): ...
    @torch._disable_dynamo
    @mark_subclass_constructor_exportable_experimental
    def __init__(
        self,
        a: Any,
        b: Any,
        outer_size: Any = None,
        outer_stride: Any = None,
        *,
        requires_grad: Any = None,
    ) -> None: ...
    def __repr__(self) -> str: ...  # type: ignore[override]
    def __tensor_flatten__(self) -> tuple[list[Any], Any]: ...
    @staticmethod
    def __tensor_unflatten__(
        inner_tensors: Any,
        meta: Any,
        outer_size: Any,
        outer_stride: Any,
    ) -> Any: ...
    @classmethod
    def __torch_dispatch__(cls, func: Any, types: Any, args: Any, kwargs: Any) -> Any: ...  # type: ignore[override]
    def get_elem_a(self) -> Any: ...
    a: Any
    b: Any
class TwoTensorMode(torch.utils._python_dispatch.TorchDispatchMode):
    def __torch_dispatch__(
        self,
        func: Any,
        types: Any,
        args: Any = (),
        kwargs: Any = None,
    ) -> Any: ...
