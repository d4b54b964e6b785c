# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from functools import cache
import torch  # type: ignore[import-not-found, import-untyped]
_K: int
_HEAD: int
_CHUNK: int
_WARPS: int
MAX_M: int
@cache
def _kernels() -> tuple[Any, Any]: ...
@cache
def _compile_norm(has_residual: Any) -> Any: ...
@cache
def _compile_qkv(bf16w: Any, rope: Any, num_q_heads: Any, num_kv_heads: Any) -> Any: ...
def flint_qkv_fused(
    x: torch.Tensor,
    residual: torch.Tensor | None,
    norm_weight: torch.Tensor,
    eps: float,
    weight: torch.Tensor,
    weight_scale: torch.Tensor | None,
    global_scale: torch.Tensor | None,
    q_norm_weight: torch.Tensor,
    k_norm_weight: torch.Tensor,
    qk_eps: float,
    cos_sin_cache: torch.Tensor | None,
    positions: torch.Tensor,
    k_cache: torch.Tensor,
    v_cache: torch.Tensor,
    slot_mapping: torch.Tensor,
    num_q_heads: int,
    num_kv_heads: int,
) -> tuple[torch.Tensor, torch.Tensor]: ...
def _base(t: torch.Tensor) -> torch.Tensor: ...
_NO_ROPE: dict[torch.device, torch.Tensor]
def no_rope_table(device: torch.device) -> torch.Tensor: ...
