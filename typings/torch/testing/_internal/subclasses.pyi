# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch
class WrapperSubclass(torch.Tensor):
    @staticmethod
    def __new__(cls: Any, a: Any, outer_size: Any = None, outer_stride: Any = None): ...
    def __init__(self, a: Any, outer_size: Any = None, outer_stride: Any = None) -> None: ...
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
    def __coerce_same_metadata_as_tangent__(
        self,
        expected_metadata: Any,
        expected_type: type | None = None,
    ) -> Any: ...
    a: Any
