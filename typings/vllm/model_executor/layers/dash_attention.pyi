# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.linear import Linear  # type: ignore[import-not-found, import-untyped]
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
from typing import Any
from dataclasses import dataclass
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.compilation.breakable_cudagraph import eager_break_during_capture
from vllm.model_executor.layers.attention import Attention
from vllm.model_executor.layers.linear import QKVParallelLinear, RowParallelLinear
from vllm.v1.attention.backend import CommonAttentionMetadata
from vllm.v1.attention.backends.triton_attn import (
    TritonAttentionBackend,
    TritonAttentionMetadata,
    TritonAttentionMetadataBuilder,
)
class RouterNorm(nn.Module):
    def __init__(self, dim: int, eps: float) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    weight: Parameter
    eps: float
class DashRouter(nn.Module):
    def __init__(self, hidden_size: int, index_dim: int, eps: float) -> None: ...
    def forward(self, x: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]: ...
    q_proj: Linear
    k_proj: Linear
    q_norm: RouterNorm
    k_norm: RouterNorm
    head_cls: Parameter
def page_coordinates(
    roles: torch.Tensor,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor, torch.Tensor]: ...
def prompt_page_positions(input_tokens: list[int], sp: dict[Any, Any]) -> torch.Tensor: ...
def page_rope(
    x: torch.Tensor,
    tok: torch.Tensor,
    page: torch.Tensor,
    sp: dict[Any, Any],
    *,
    main: bool,
) -> torch.Tensor: ...
def _fixed_order_cumsum(x: torch.Tensor) -> torch.Tensor: ...
def entmax15(x: torch.Tensor) -> torch.Tensor: ...
def route_blocks(
    scores: torch.Tensor,
    candidate: torch.Tensor,
    sp: dict[Any, Any],
    layer_idx: int,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]: ...
def dash_attention(
    q: torch.Tensor,
    k: torch.Tensor,
    v: torch.Tensor,
    iq: torch.Tensor,
    ik: torch.Tensor,
    roles: torch.Tensor,
    head_cls: torch.Tensor,
    sp: dict[Any, Any],
    layer_idx: int,
    prompt_length: int | None = None,
    backend: str = 'TRITON_ATTN',
) -> torch.Tensor: ...
TOKEN_ROLES_KEY: str
PAGE_POSITIONS_KEY: str
@dataclass
class DASHAttentionMetadata(TritonAttentionMetadata):
    requests: tuple[tuple[int, int, int, int], ...] = ()
class DASHAttentionMetadataBuilder(TritonAttentionMetadataBuilder):
    def build(
        self,
        common_prefix_len: int,
        common_attn_metadata: CommonAttentionMetadata,
        fast_build: bool = False,
    ) -> DASHAttentionMetadata: ...
    def build_for_cudagraph_capture(
        self,
        common_attn_metadata: CommonAttentionMetadata,
    ) -> DASHAttentionMetadata: ...
class DASHAttentionBackend(TritonAttentionBackend):
    @staticmethod
    def get_builder_cls() -> type[DASHAttentionMetadataBuilder]: ...
class DASHAttention(nn.Module):
    def __init__(
        self,
        vllm_config: Any,
        config: Any,
        hidden_size: Any,
        num_heads: Any,
        cache_config: Any = None,
        quant_config: Any = None,
        reduce_results: Any = True,
        prefix: Any = '',
        **kwargs: Any,
    ) -> None: ...
    def forward(self, positions: Any, hidden_states: Any) -> Any: ...
    @eager_break_during_capture
    def _attention(
        self,
        q: Any,
        k: Any,
        v: Any,
        iq: Any,
        ik: Any,
        roles: Any,
        positions: Any,
        result: Any,
    ) -> None: ...
    num_heads: Any
    num_kv_heads: int | Any
    head_dim: Any
    q_size: Any
    kv_size: Any
    max_model_len: Any
    dash_backend: Any
    sp: Any
    layer_idx: int
    qkv_proj: QKVParallelLinear
    o_proj: RowParallelLinear
    dash_router: DashRouter
    attn: Attention
