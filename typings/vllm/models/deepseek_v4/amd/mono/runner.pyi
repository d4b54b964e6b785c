# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import device as _torch__C_device  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.models.deepseek_v4.amd.mono.common.peer_memory import PeerBuffer
from collections.abc import Callable
from dataclasses import dataclass
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.models.deepseek_v4.amd.mono.common.plan import BLOCKS as BLOCKS
from vllm.models.deepseek_v4.amd.mono.dims import MAX_TOKENS as MAX_TOKENS, Dims
_LOG2E: float
def _ensure_writable_flydsl_cache() -> None: ...
def _check_tensors(
    owner: Any,
    tag: str,
    want: dict[Any, Any],
    lds: dict[Any, Any] | None = None,
) -> None: ...
@dataclass(slots=True)
class AttnWeights:
    layer_id: int
    wqkv: torch.Tensor
    wqkv_scale: torch.Tensor
    q_norm: torch.Tensor
    kv_norm: torch.Tensor
    wq_b: torch.Tensor
    wq_b_scale: torch.Tensor
    wo_a: torch.Tensor
    wo_a_scale: torch.Tensor
    wo_b: torch.Tensor
    wo_b_scale: torch.Tensor
    attn_sink: torch.Tensor
    cos_sin: torch.Tensor
    ratio: int
    def check(self, d: Dims) -> None: ...
@dataclass(slots=True)
class MonoLayerWeights:
    attn: AttnWeights
    hc_attn_fn: torch.Tensor
    hc_attn_scale: torch.Tensor
    hc_attn_base: torch.Tensor
    attn_norm: torch.Tensor
    hc_ffn_fn: torch.Tensor
    hc_ffn_scale: torch.Tensor
    hc_ffn_base: torch.Tensor
    ffn_norm: torch.Tensor
    gate_w: torch.Tensor
    bias: torch.Tensor | None
    w13: torch.Tensor
    w13_s: torch.Tensor
    w2: torch.Tensor
    w2_s: torch.Tensor
    sgu: torch.Tensor
    sgu_s: torch.Tensor
    sw2: torch.Tensor
    sw2_s: torch.Tensor
    def check(self, d: Dims) -> None: ...
class MonoRunner:
    def __init__(
        self,
        tp: int,
        rank: int,
        group: Any,
        device: torch.device | str = 'cuda',
        max_topk: int = 0,
        timeline: bool = False,
    ) -> None: ...
    def scratch(self, tokens: int, topk: int = 0) -> torch.Tensor: ...
    def supports(self, tokens: int) -> bool: ...
    @staticmethod
    def two_hop(tokens: int) -> bool: ...
    def kernels(
        self,
        tokens: int,
        ratio: int,
        fold: bool = True,
        hash_route: bool = False,
        topk: int = 0,
        global_keys: bool = False,
    ) -> Any: ...
    @staticmethod
    def _route(w: MonoLayerWeights, route_ids: torch.Tensor | None) -> torch.Tensor: ...
    def _outs(self, M: int, residual: torch.Tensor) -> tuple[Any, ...]: ...
    def forward(
        self,
        w: MonoLayerWeights,
        x: torch.Tensor,
        residual: torch.Tensor,
        post_mix: torch.Tensor,
        res_mix: torch.Tensor,
        positions: torch.Tensor,
        slot_mapping: torch.Tensor,
        swa_cache: torch.Tensor,
        swa_indices: torch.Tensor,
        swa_lens: torch.Tensor,
        token_to_req: torch.Tensor,
        topk_indices: torch.Tensor,
        comp_cache: torch.Tensor,
        select: Callable[[torch.Tensor, torch.Tensor], None],
        comp_block_table: torch.Tensor | None = None,
        outs: tuple[Any, ...] | None = None,
        fold: bool = True,
        route_ids: torch.Tensor | None = None,
        topk: int = 0,
        global_keys: bool = False,
    ) -> Any: ...
    tp: int
    rank: int
    d: Dims
    device: _torch__C_device
    _scratch: dict[tuple[int, int], Tensor]
    epoch: Tensor
    q: Tensor
    kt: Tensor
    klen: Tensor
    _dummy: Tensor
    _zero_rec: Tensor
    normed: Tensor
    qr: Tensor
    res_mid: Tensor
    post_a: Tensor
    comb_a: Tensor
    pre_a: Tensor
    peer: PeerBuffer
    _qk_scale: int | float
    _kernels: dict[Any, Any]
    timeline: bool
    tl: Tensor | None
__all__ = ['BLOCKS', 'MAX_TOKENS', 'AttnWeights', 'MonoLayerWeights', 'MonoRunner']
