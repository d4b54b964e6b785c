# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from collections import namedtuple
import torch
FancyNamedTuple = namedtuple('FancyNamedTuple', ['foo', 'bar'])
class ConstantExtraMetadataTensor(torch.Tensor):
    @staticmethod
    def __new__(cls: Any, elem: Any): ...
    def __init__(self, elem: Any) -> None: ...
    def __repr__(self) -> str: ...  # type: ignore[override]
    def get_complicated_metadata(self) -> Any: ...
    def __tensor_flatten__(self) -> tuple[list[Any], int]: ...
    def add_constant(self, a: Any) -> None: ...
    @staticmethod
    def __tensor_unflatten__(
        inner_tensors: Any,
        meta: Any,
        outer_size: Any,
        outer_stride: Any,
    ) -> Any: ...
    @classmethod
    def __torch_dispatch__(cls, func: Any, types: Any, args: Any, kwargs: Any) -> Any: ...  # type: ignore[override]
    elem: Any
    constant_attribute: int
class CustomTensorPlainOut(torch.Tensor):
    @staticmethod
    def __new__(cls: Any, elem1: Any, elem2: Any): ...
    def __init__(self, elem1: Any, elem2: Any) -> None: ...
    def get_elem(self) -> Any: ...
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
    elem1: Any
    elem2: Any
