# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from collections.abc import Callable, Sequence
from typing import overload, TypeVar
from typing_extensions import ParamSpec
import torch
from torch._prims_common import (
    ELEMENTWISE_TYPE_PROMOTION_KIND,
    NumberType,
    ShapeType,
    TensorLikeType,
)
_T = TypeVar('_T')
_P = ParamSpec('_P')
@overload
def _maybe_convert_to_dtype(a: TensorLikeType, dtype: torch.dtype) -> TensorLikeType: ...
@overload
def _maybe_convert_to_dtype(a: NumberType, dtype: torch.dtype) -> NumberType: ...
@overload
def _maybe_convert_to_dtype(a: Sequence[Any], dtype: torch.dtype) -> Sequence[Any]: ...
@overload
def _maybe_convert_to_dtype(a: None, dtype: torch.dtype) -> None: ...
def _maybe_convert_to_type(a: NumberType, typ: type) -> NumberType: ...
def _annotation_has_type(*, typ: Any, annotation: Any) -> bool: ...
class elementwise_type_promotion_wrapper:
    def __init__(
        self,
        *,
        type_promotion_kind: ELEMENTWISE_TYPE_PROMOTION_KIND,
        type_promoting_args: Sequence[str] | None = None,
    ) -> None: ...
    def __call__(self, fn: Callable[..., Any]) -> Callable[..., Any]: ...
    type_promoting_arg_names: Sequence[str] | None
    type_promotion_kind: ELEMENTWISE_TYPE_PROMOTION_KIND
def _resize_output_check(out: TensorLikeType, shape: ShapeType) -> bool: ...
def _maybe_resize_out(
    out: TensorLikeType,
    shape: ShapeType,
    memory_format: torch.memory_format | None = None,
) -> Any: ...
def is_cpu_scalar(x: TensorLikeType) -> bool: ...
def check_copy_devices(*, copy_from: TensorLikeType, copy_to: TensorLikeType) -> None: ...
def _safe_copy_out(
    *,
    copy_from: TensorLikeType,
    copy_to: TensorLikeType,
    exact_dtype: bool = False,
) -> Any: ...
def out_wrapper(
    *out_names: str,
    exact_dtype: bool = False,
    pass_is_out: bool = False,
    preserve_memory_format: bool = False,
) -> Callable[[Callable[_P, _T]], Callable[_P, _T]]: ...
def _maybe_remove_out_wrapper(fn: Callable[..., Any]) -> Any: ...
def backwards_not_supported(prim: Any): ...
def elementwise_unary_scalar_wrapper(fn: Callable[_P, _T]) -> Callable[_P, _T | NumberType]: ...
