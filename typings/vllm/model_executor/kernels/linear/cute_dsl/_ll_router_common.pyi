# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from logging import Logger
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
logger: Logger
_cutedsl_available: bool | None
_cute_ctx: tuple[Any, Any] | None
def is_cutedsl_available(kernel_name: str) -> bool: ...
def cute_context() -> Any: ...
def current_cuda_stream() -> Any: ...
def use_pdl() -> bool: ...
def cutlass_dtype(dtype: torch.dtype) -> Any: ...
def make_fake_gemm_tensors(
    *,
    M: Any,
    K: Any,
    N: Any,
    a_dtype: torch.dtype,
    b_dtype: torch.dtype,
    divisibility: int,
    output_dtype: torch.dtype = ...,
) -> tuple[Any, Any, Any]: ...
def validate_common_gemm_inputs(
    hidden_states: torch.Tensor,
    router_weight: torch.Tensor,
    output_dtype: torch.dtype,
    *,
    op_name: str,
    k_multiple: int | None = None,
    output_dtypes: tuple[torch.dtype, ...] = ...,
) -> None: ...
