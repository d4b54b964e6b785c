# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
from vllm.model_executor.layers.rotary_embedding.mrope import MRotaryEmbedding
def _validate_bailing_mrope_config(
    head_size: int,
    rotary_dim: int,
    mrope_section: list[int],
) -> int: ...
def _validate_bailing_positions(positions: torch.Tensor, *, require_2d: bool = False) -> None: ...
@triton.jit
def _triton_bailing_mrope_forward(
    q_ptr: Any,
    k_ptr: Any,
    positions_ptr: Any,
    cos_sin_cache_ptr: Any,
    q_stride_token: Any,
    q_stride_head: Any,
    q_stride_dim: Any,
    k_stride_token: Any,
    k_stride_head: Any,
    k_stride_dim: Any,
    positions_stride_axis: Any,
    positions_stride_token: Any,
    cache_stride_position: Any,
    cache_stride_dim: Any,
    n_qh: tl.constexpr,
    n_kh: tl.constexpr,
    rotary_dim: tl.constexpr,
    pad_n_qh: tl.constexpr,
    pad_n_kh: tl.constexpr,
    pad_half_rotary_dim: tl.constexpr,
    spatial_size: tl.constexpr,
) -> None: ...
def triton_bailing_mrope(
    query: torch.Tensor,
    key: torch.Tensor,
    positions: torch.Tensor,
    cos_sin_cache: torch.Tensor,
    spatial_size: int,
    head_size: int,
    rotary_dim: int,
) -> tuple[torch.Tensor, torch.Tensor]: ...
class BailingMRotaryEmbedding(MRotaryEmbedding):
    def __init__(
        self,
        head_size: int,
        rotary_dim: int,
        max_position_embeddings: int,
        base: float,
        is_neox_style: bool,
        dtype: torch.dtype,
        mrope_section: list[int],
        *,
        mrope_interleaved: bool = ...,
        scaling_factor: float | None = ...,
        beta_fast: int = ...,
        beta_slow: int = ...,
        mscale: float | None = ...,
        mscale_all_dim: float | None = ...,
        attention_factor: float | None = ...,
        truncate: bool = ...,
    ) -> None: ...
    def select_cos_sin(
        self,
        positions: torch.Tensor,
        cos_sin_cache: torch.Tensor | None = None,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    def forward_native(
        self,
        positions: torch.Tensor,
        query: torch.Tensor,
        key: torch.Tensor | None = None,
        offsets: torch.Tensor | None = None,
    ) -> tuple[torch.Tensor, torch.Tensor | None]: ...
    def forward_cuda(
        self,
        positions: torch.Tensor,
        query: torch.Tensor,
        key: torch.Tensor | None = None,
        offsets: torch.Tensor | None = None,
    ) -> tuple[torch.Tensor, torch.Tensor | None]: ...
    def forward_cpu(
        self,
        positions: torch.Tensor,
        query: torch.Tensor,
        key: torch.Tensor | None = None,
        offsets: torch.Tensor | None = None,
    ) -> tuple[torch.Tensor, torch.Tensor | None]: ...
    spatial_size: int
