# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.config import CacheConfig
from vllm.model_executor.layers.mla import MLAModules
from vllm.model_executor.layers.quantization import QuantizationConfig
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.fusion.quant_activation import QuantizedActivation
from vllm.model_executor.layers.mla import MultiHeadLatentAttentionWrapper
from vllm.model_executor.layers.quantization.utils.quant_utils import QuantKey
_OPT_KV_LORA_RANK: int
_OPT_ROT_DIM: int
_OPT_MIN_SIZE: int
class KimiK3MultiHeadLatentAttentionWrapper(MultiHeadLatentAttentionWrapper):
    def __init__(
        self,
        *args: Any,
        hidden_size: int = ...,
        num_heads: int = ...,
        scale: float = ...,
        qk_nope_head_dim: int = ...,
        qk_rope_head_dim: int = ...,
        v_head_dim: int = ...,
        q_lora_rank: int | None = ...,
        kv_lora_rank: int = ...,
        mla_modules: MLAModules = ...,
        cache_config: CacheConfig | None = ...,
        quant_config: QuantizationConfig | None = ...,
        prefix: str = ...,
        skip_topk: bool = ...,
        non_causal_multi_token_decode: bool = ...,
        allow_short_prefill_indexer_scoring_skip: bool = ...,
        fuse_qkv_rmsnorm: bool = ...,
        shardq_eligible: bool = ...,
    ) -> None: ...
    def _fused_qk_prep_supported(self) -> bool: ...
    def get_input_quant_key(self) -> QuantKey | None: ...
    def _normalize_q_kv(
        self,
        q_c: torch.Tensor,
        kv_c: torch.Tensor,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    @staticmethod
    def _compute_w_fold(
        w_qb: torch.Tensor,
        w_uk: torch.Tensor,
        num_heads: int,
        qk_nope_head_dim: int,
        qk_rope_head_dim: int,
    ) -> torch.Tensor: ...
    @staticmethod
    def _split_fold_output(
        y: torch.Tensor,
        num_heads: int,
        kv_lora_rank: int,
        qk_rope_head_dim: int,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    @torch.no_grad()
    def _build_w_fold(self) -> None: ...
    def process_weights_after_loading(self) -> None: ...
    def _fused_decode(
        self,
        q: torch.Tensor,
        kv_c_normed: torch.Tensor,
        k_pe: torch.Tensor,
        output_shape: tuple[int, int],
        attn_metadata: Any,
        layer: Any,
        kv_cache: torch.Tensor,
        slot_mapping: torch.Tensor,
    ) -> torch.Tensor: ...
    def forward(
        self,
        positions: torch.Tensor,
        hidden_states: torch.Tensor | QuantizedActivation,
        llama_4_scaling: torch.Tensor | None = None,
        skip_o_proj: bool = False,
    ) -> torch.Tensor: ...
    _use_eager_qk_rmsnorm_fusion: bool
    _fused_qk_prep: bool
    _identity_rope: tuple[Tensor, Tensor] | None
    _qkv_gate_fused: bool
    _fused_q_heads: int
    _fold_qb_uk: bool
    _w_fold: Tensor | None
