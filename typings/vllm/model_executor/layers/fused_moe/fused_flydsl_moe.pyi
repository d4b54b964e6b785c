# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
import functools
import torch  # type: ignore[import-not-found, import-untyped]
logger: _VllmLogger
_FLYDSL_MOE_DEFAULT_CONFIG: dict[int, dict[str, int]]
_FLYDSL_INT4_TILE_M: tuple[int, int, int, int]
_FLYDSL_INT4_TILE_N1: tuple[int, int]
_FLYDSL_INT4_TILE_K: tuple[int, int]
def _snap_flydsl_int4_tiles(
    tile_m: Any,
    tile_n: Any,
    tile_k: Any,
    tile_n2: Any,
    tile_k2: Any,
) -> tuple[Any, Any, Any, int, Any]: ...
def moe_sorting(
    topk_ids: torch.Tensor,
    topk_weights: torch.Tensor,
    *,
    num_experts: int,
    model_dim: int,
    block_m: int,
) -> tuple[Any, Any, Any, Any]: ...
def build_routing_buffers(
    *,
    topk_ids: torch.Tensor,
    topk_weights: torch.Tensor,
    num_experts: int,
    model_dim: int,
    tile_m: int,
) -> tuple[Any, Any, Any, Any, int, int]: ...
@functools.lru_cache
def try_get_optimal_config(num_experts: Any, inter_dim: Any) -> Any: ...
def fused_flydsl_moe_impl(
    hidden_states: torch.Tensor,
    w1: torch.Tensor,
    w2: torch.Tensor,
    num_experts: int,
    inter_dim: int,
    topk_weights: torch.Tensor,
    topk_ids: torch.Tensor,
    w1_scale: torch.Tensor | None = None,
    w2_scale: torch.Tensor | None = None,
    topk: int = 8,
    group_size: int = 32,
    doweight_stage1: bool = False,
    in_dtype: str = 'int4_bf16',
    out_dtype: str = 'bf16',
    scale_is_bf16: bool = True,
    tile_m: int | None = None,
    tile_n: int | None = None,
    tile_k: int | None = None,
    tile_n2: int | None = None,
    tile_k2: int | None = None,
) -> torch.Tensor: ...
def fused_flydsl_moe_impl_fake(
    hidden_states: torch.Tensor,
    w1: torch.Tensor,
    w2: torch.Tensor,
    num_experts: int,
    inter_dim: int,
    topk_weights: torch.Tensor,
    topk_ids: torch.Tensor,
    w1_scale: torch.Tensor | None = None,
    w2_scale: torch.Tensor | None = None,
    topk: int = 8,
    group_size: int = 32,
    doweight_stage1: bool = False,
    in_dtype: str = 'int4_bf16',
    out_dtype: str = 'bf16',
    scale_is_bf16: bool = True,
    tile_m: int | None = None,
    tile_n: int | None = None,
    tile_k: int | None = None,
    tile_n2: int | None = None,
    tile_k2: int | None = None,
) -> torch.Tensor: ...
def fused_flydsl_moe(
    hidden_states: torch.Tensor,
    w1: torch.Tensor,
    w2: torch.Tensor,
    num_experts: int,
    inter_dim: int,
    topk_weights: torch.Tensor,
    topk_ids: torch.Tensor,
    w1_scale: torch.Tensor | None = None,
    w2_scale: torch.Tensor | None = None,
    topk: int = 8,
    group_size: int = 32,
    doweight_stage1: bool = False,
    in_dtype: str = 'int4_bf16',
    out_dtype: str = 'bf16',
    scale_is_bf16: bool = True,
    config: dict[Any, Any] | None = None,
) -> torch.Tensor: ...
