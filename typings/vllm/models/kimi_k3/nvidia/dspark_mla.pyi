# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.container import ModuleList  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.config.model import ModelConfig
from vllm.model_executor.layers.quantization.base_config import QuantizationConfig
from collections.abc import Iterable
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.model_executor.layers.layernorm import RMSNorm
from vllm.model_executor.layers.linear import MergedColumnParallelLinear, ReplicatedLinear
from vllm.model_executor.layers.logits_processor import LogitsProcessor
from vllm.model_executor.models.qwen3_dspark import DSparkConfidenceHead, DSparkMarkovHead
from vllm.model_executor.models.utils import WeightsMapper
from vllm.models.kimi_k3.nvidia.mla import MultiHeadLatentAttention
from vllm.models.kimi_k3.nvidia.model import KimiMLP
from vllm.v1.kv_cache_interface import KVCacheLayerConfig
from vllm.v1.worker.gpu.spec_decode.dspark.config import DSparkSpeculatorConfig
_GROUPED_KV_CACHE_DTYPES: frozenset[str]
def _duplicate_context_kv_weights(
    weights: Iterable[tuple[str, torch.Tensor]],
    num_layers: int,
) -> Iterable[tuple[str, torch.Tensor]]: ...
class K3DSparkAttention(MultiHeadLatentAttention):
    def get_kv_cache_config(self, vllm_config: VllmConfig) -> KVCacheLayerConfig: ...
class K3DSparkDecoderLayer(nn.Module):
    def __init__(
        self,
        *,
        vllm_config: VllmConfig,
        config: Any,
        layer_idx: int,
        start_layer_id: int,
        prefix: str,
    ) -> None: ...
    def forward(
        self,
        positions: torch.Tensor,
        hidden_states: torch.Tensor,
        residual: torch.Tensor | None,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    self_attn: K3DSparkAttention
    mlp: KimiMLP
    input_layernorm: RMSNorm
    post_attention_layernorm: RMSNorm
class K3DSparkModel(nn.Module):
    def __init__(self, *, vllm_config: VllmConfig, start_layer_id: int, prefix: str) -> None: ...
    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    def combine_hidden_states(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    @torch.inference_mode()
    def precompute_and_store_context_kv(
        self,
        context_states: torch.Tensor,
        context_positions: torch.Tensor,
        context_slot_mapping: torch.Tensor | list[torch.Tensor | None] | None = None,
    ) -> None: ...
    def _build_fused_context_kv_metadata(self) -> None: ...
    def _precompute_fused_context_kv(
        self,
        context_states: torch.Tensor,
        context_positions: torch.Tensor,
        context_slot_mapping: torch.Tensor | list[torch.Tensor | None] | None,
    ) -> None: ...
    def _has_uniform_block_layout(self, cache_layers: list[MultiHeadLatentAttention]) -> bool: ...
    def _get_context_kv_cache_ptrs(
        self,
        cache_layers: list[MultiHeadLatentAttention],
    ) -> torch.Tensor: ...
    def forward(
        self,
        input_ids: torch.Tensor,
        positions: torch.Tensor,
        inputs_embeds: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    config: Any
    quant_config: QuantizationConfig | None
    embed_tokens: Module | None
    context_proj: ReplicatedLinear
    context_norm: RMSNorm
    layers: ModuleList
    context_kv_proj: MergedColumnParallelLinear
    final_norm: RMSNorm
    markov_head: DSparkMarkovHead
    confidence_head: DSparkConfidenceHead | None
    _max_num_context_tokens: int
    _num_context_layers: int
    _context_kv_width: Any | Tensor
    _context_kv_lora_rank: Any | Tensor | Module
    _context_rope_dim: Any | Tensor | Module
    _context_rms_norm_eps: Any | Tensor | Module
    _kv_cache_ptrs_key: tuple[int, ...]
    _layers_share_kv_block_layout: bool
    _context_cache_ptrs: Tensor
class K3DSparkForCausalLM(nn.Module):
    speculator_config_class = DSparkSpeculatorConfig
    has_own_embed_tokens: bool = ...
    has_own_lm_head: bool = ...
    draft_id_to_target_id: Any | None = ...
    hf_to_vllm_mapper: WeightsMapper = ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    def combine_hidden_states(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    def get_draft_kv_cache_layer_names(self) -> list[str]: ...
    def precompute_and_store_context_kv(
        self,
        context_states: torch.Tensor,
        context_positions: torch.Tensor,
        context_slot_mapping: torch.Tensor | list[torch.Tensor | None] | None = None,
    ) -> None: ...
    def forward(
        self,
        input_ids: torch.Tensor,
        positions: torch.Tensor,
        inputs_embeds: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    def compute_logits(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    def compute_draft_logits(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    def map_draft_to_target(self, draft_ids: torch.Tensor) -> torch.Tensor: ...
    def markov_embed(self, token_ids: torch.Tensor) -> torch.Tensor: ...
    def markov_bias(self, markov_embed: torch.Tensor) -> torch.Tensor: ...
    def compute_confidence(
        self,
        head_hidden: torch.Tensor,
        markov_embed: torch.Tensor,
    ) -> torch.Tensor: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    def process_weights_after_loading(self) -> None: ...
    draft_model_config: ModelConfig
    config: Any
    model: K3DSparkModel
    lm_head: Module | None
    logits_processor: LogitsProcessor
