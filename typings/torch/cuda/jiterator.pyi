# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _typeshed import MaybeNone  # type: ignore[attr-defined, import-not-found, import-untyped]
from typing import Any
from collections.abc import Callable
from torch import Tensor
class _CodeParser:
    def __init__(self, code_string: str) -> None: ...
    template_params: str | MaybeNone
    return_type: str | MaybeNone
    function_name: str | MaybeNone
    function_params: str | MaybeNone
    function_body: str | MaybeNone
class _JittedFunction:
    def __init__(
        self,
        code_string: str,
        return_by_ref: bool,
        num_outputs: int,
        **kwargs: Any,
    ) -> None: ...
    def __call__(self, *tensors: Tensor, **kwargs: Any) -> Tensor: ...
    code_string: str
    return_by_ref: bool
    num_outputs: int
    kernel_name: str | MaybeNone
    kwargs_dict: dict[str, Any]
    is_cuda_available: bool
def _create_jit_fn(code_string: str, **kwargs: Any) -> Callable[..., Any]: ...
def _create_multi_output_jit_fn(
    code_string: str,
    num_outputs: int,
    **kwargs: Any,
) -> Callable[..., Any]: ...
__all__ = []
