# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import functools
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
_BLOCK_K: int
@functools.cache
def _enable_pdl() -> bool: ...
@triton.jit
def _rcp_approx(x: Any) -> Any: ...
@triton.jit
def _quantize_nvfp4_global_scale(
    values: Any,
    global_scale: Any,
    BLOCK_K: tl.constexpr,
) -> tuple[Any, Any]: ...
@triton.jit
def _norm_quant_trtllm_nvfp4_kernel(
    x: Any,
    weight: Any,
    global_scale: Any,
    packed_out: Any,
    sf_out: Any,
    num_tokens: Any,
    eps: Any,
    gain_center: Any,
    HIDDEN: tl.constexpr,
    SHARD: tl.constexpr,
    BLOCK_K: tl.constexpr,
    USE_PDL: tl.constexpr,
) -> None: ...
def norm_quant_trtllm_nvfp4(
    pooled: torch.Tensor,
    num_tokens: int,
    norm_weight: torch.Tensor,
    norm_eps: float,
    gain_center: float,
    global_scale: torch.Tensor,
    *,
    out: tuple[torch.Tensor, torch.Tensor] | None = None,
) -> tuple[torch.Tensor, torch.Tensor]: ...
