# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.cuda import Stream  # type: ignore[import-not-found, import-untyped]
from functools import cached_property
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.config.cache import CacheDType
from vllm.model_executor.layers.fusion.quant_activation import QuantizedActivation
from vllm.models.deepseek_v41.nvidia.flashmla import DeepseekV4FlashMLAAttention
from vllm.models.deepseek_v41.sparse_mla import DeepseekV4FlashMLAMetadata, FlashMLAMegaAttnBackend
from vllm.v1.attention.backends.mla.sparse_swa import DeepseekSparseSWAMetadata
_HEAD_DIM_V: int
_ROPE_DIM: int
_QUANT_GROUP: int
_ROPE_ARGS: tuple[bool, int]
_SF_ARGS: tuple[int, bool, bool, bool]
def is_flashmla_mega_attn_supported() -> tuple[bool, str | None]: ...
_SWAPAB_MAX_TOKENS: int
def _swapab_decode_supported(layer: DeepseekV4MegaAttnAttention) -> bool: ...
def alloc_mega_attn_output(
    num_tokens: int,
    n_wv_group: int,
    device: torch.device,
) -> QuantizedActivation: ...
def _token_slice(out: QuantizedActivation, start: int, end: int) -> QuantizedActivation: ...
class DeepseekV4MegaAttnAttention(DeepseekV4FlashMLAAttention):
    backend_cls = FlashMLAMegaAttnBackend
    @classmethod
    def is_available_for(cls, vllm_config: VllmConfig) -> bool: ...
    def __init__(
        self,
        vllm_config: VllmConfig,
        *args: Any,
        prefix: str = ...,
        topk_indices_buffer: Tensor | None = ...,
        aux_stream_list: list[Stream] | None = ...,
        candidate_block_buffer: Tensor | None = ...,
    ) -> None: ...
    @property
    def accepts_unnormed_unroped_query(self) -> bool: ...
    @property
    def packed_kv_cache_dtype(self) -> CacheDType: ...
    def _register_swapab_warmup(self) -> None: ...
    def _alloc_attn_out(
        self,
        num_tokens: int,
        hidden_states: torch.Tensor,
    ) -> QuantizedActivation: ...
    def _o_proj(self, attn_out: QuantizedActivation, positions: torch.Tensor) -> torch.Tensor: ...  # type: ignore[override]
    @cached_property
    def _can_quantize_o_proj(self) -> bool: ...
    def forward_mqa(
        self,
        q: torch.Tensor,
        kv: torch.Tensor,
        positions: torch.Tensor,
        output: QuantizedActivation,  # type: ignore[override]
    ) -> None: ...
    def _reserve_prefill_workspace(self, q: torch.Tensor) -> None: ...
    def _prefill_index_workspace_specs(
        self,
        top_k: int,
    ) -> tuple[tuple[tuple[int, ...], torch.dtype], ...]: ...
    def _decode_compressed_kv_and_topk(
        self,
        flashmla_metadata: DeepseekV4FlashMLAMetadata | None,
        swa_metadata: DeepseekSparseSWAMetadata,
    ) -> tuple[torch.Tensor | None, torch.Tensor | None, torch.Tensor | None]: ...
    def _forward_decode_mega(
        self,
        q: torch.Tensor,
        positions: torch.Tensor,
        flashmla_metadata: DeepseekV4FlashMLAMetadata | None,
        swa_metadata: DeepseekSparseSWAMetadata,
        out: QuantizedActivation,
    ) -> None: ...
    def _forward_prefill_mega(
        self,
        q: torch.Tensor,
        positions: torch.Tensor,
        flashmla_metadata: DeepseekV4FlashMLAMetadata | None,
        swa_metadata: DeepseekSparseSWAMetadata,
        out: QuantizedActivation,
        token_base: int,
    ) -> None: ...
    n_wv_group: int
    _use_swapab: bool
