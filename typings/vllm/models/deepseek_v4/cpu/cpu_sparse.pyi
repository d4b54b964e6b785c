# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch import Tensor as _torch_Tensor  # type: ignore[import-not-found, import-untyped]
from torch.cuda import Stream  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from vllm.models.deepseek_v4.attention import (
    DeepseekV4Attention,
    DeepseekV4Indexer,
    DeepseekV4IndexerCache,
)
from vllm.models.deepseek_v4.cpu.cpu_mla import DeepseekV4CPUSparseBackend
from vllm.utils.torch_utils import LayerNameType
from vllm.v1.attention.backend import AttentionBackend, AttentionMetadata
_ROPE_DIM: int
def _deepseek_v4_cpu_prepare_and_attn(
    hidden_states: torch.Tensor,
    qr: torch.Tensor,
    kv: torch.Tensor,
    qr_scale: torch.Tensor | None,
    kv_score: torch.Tensor | None,
    indexer_kv_score: torch.Tensor | None,
    indexer_weights: torch.Tensor | None,
    positions: torch.Tensor,
    o_padded: torch.Tensor,
    layer_name: LayerNameType,
) -> torch.Tensor: ...
def _deepseek_v4_cpu_prepare_and_attn_fake(
    hidden_states: torch.Tensor,
    qr: torch.Tensor,
    kv: torch.Tensor,
    qr_scale: torch.Tensor | None,
    kv_score: torch.Tensor | None,
    indexer_kv_score: torch.Tensor | None,
    indexer_weights: torch.Tensor | None,
    positions: torch.Tensor,
    o_padded: torch.Tensor,
    layer_name: LayerNameType,
) -> torch.Tensor: ...
def _dequant_linear_weight(layer: torch.nn.Module) -> torch.Tensor: ...
def _fused_indexer_q_rope_quant_cpu(
    positions: torch.Tensor,
    index_q: torch.Tensor,
    index_q_cos_sin_cache: torch.Tensor,
    index_weights: torch.Tensor,
    index_weights_softmax_scale: float,
    index_weights_head_scale: float,
) -> tuple[torch.Tensor, torch.Tensor]: ...
class DeepseekV4CPUIndexerCache(DeepseekV4IndexerCache):
    def get_attn_backend(self) -> type[AttentionBackend]: ...
class DeepseekV4CPUIndexer(DeepseekV4Indexer):
    def forward(
        self,
        hidden_states: torch.Tensor,
        qr: torch.Tensor,
        compressed_kv_score: torch.Tensor | None,
        indexer_weights: torch.Tensor,
        positions: torch.Tensor,
        rotary_emb: nn.Module,
        qr_scale: torch.Tensor | None = None,
        skip_compressor: bool = False,
    ) -> tuple[torch.Tensor | None, torch.Tensor | None, torch.Tensor | None]: ...
    def _fill_short_context_topk(self, positions: torch.Tensor, num_tokens: int) -> None: ...
class DeepseekV4CPUAttention(DeepseekV4Attention):
    backend_cls = DeepseekV4CPUSparseBackend
    def __init__(
        self,
        *args: Any,
        vllm_config: VllmConfig = ...,
        prefix: str = ...,
        topk_indices_buffer: _torch_Tensor | None = ...,
        aux_stream_list: list[Stream] | None = ...,
    ) -> None: ...
    def process_weights_after_loading(self) -> None: ...
    def _wrap_wo_a_process_weights_after_loading(self) -> None: ...
    def forward(
        self,
        positions: torch.Tensor,
        hidden_states: torch.Tensor,
        llama_4_scaling: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    def _fused_qnorm_rope_kv_insert(
        self,
        q: torch.Tensor,
        kv: torch.Tensor,
        positions: torch.Tensor,
        attn_metadata: dict[str, AttentionMetadata] | list[dict[str, AttentionMetadata]] | None,
    ) -> torch.Tensor: ...
    def _split_qkv_and_norm(
        self,
        qr_kv: torch.Tensor,
    ) -> tuple[torch.Tensor, torch.Tensor | None, torch.Tensor]: ...
    def _prepare_and_attn(
        self,
        hidden_states: torch.Tensor,
        qr: torch.Tensor,
        kv: torch.Tensor,
        qr_scale: torch.Tensor | None,
        kv_score: torch.Tensor,
        indexer_kv_score: torch.Tensor,
        indexer_weights: torch.Tensor,
        positions: torch.Tensor,
        o_padded: torch.Tensor,  # type: ignore[override]
    ) -> None: ...
    def _sparse_indexer_and_attn(
        self,
        hidden_states: torch.Tensor,
        index_q: torch.Tensor | None,
        index_q_scale: torch.Tensor | None,
        index_weights: torch.Tensor | None,
        q: torch.Tensor,
        kv: torch.Tensor,
        positions: torch.Tensor,
        out: torch.Tensor,  # type: ignore[override]
    ) -> None: ...
    @classmethod
    def get_padded_num_q_heads(cls, num_heads: int) -> int: ...
    def _o_proj(self, o: torch.Tensor, positions: torch.Tensor) -> torch.Tensor: ...  # type: ignore[override]
    def forward_mqa(
        self,
        q: torch.Tensor,
        kv: torch.Tensor,
        positions: torch.Tensor,
        output: torch.Tensor,  # type: ignore[override]
    ) -> None: ...
    _wo_a_packed: Tensor | None
