# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
_MAX_TOKENS: int
_MAX_MACS: int
_MAX_BF16_TOKEN_EXPERTS: int
@triton.jit
def _rocm_fp32_router_gemm_kernel(
    hidden_states_ptr: Any,
    router_weight_ptr: Any,
    output_ptr: Any,
    M: Any,
    K: tl.constexpr,
    N: tl.constexpr,
    BLOCK_M: tl.constexpr,
    BLOCK_K: tl.constexpr,
    EVEN_K: tl.constexpr,
) -> None: ...
def _launch_config(
    num_experts: int,
    num_tokens: int,
    bf16_weight: bool,
) -> tuple[int, int, int]: ...
def can_use_rocm_fp32_router_gemm(
    hidden_states: torch.Tensor,
    router_weight: torch.Tensor,
) -> bool: ...
def _validate_inputs(hidden_states: torch.Tensor, router_weight: torch.Tensor) -> None: ...
def rocm_fp32_router_gemm(
    hidden_states: torch.Tensor,
    router_weight: torch.Tensor,
) -> torch.Tensor: ...
