# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from collections.abc import Callable
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.container import ModuleList  # type: ignore[import-not-found, import-untyped]
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.model_executor.layers.rotary_embedding.base import RotaryEmbedding
from vllm.v1.attention.backends.flashinfer import (
    FlashInferImpl,
    FlashInferMetadata,
    FlashInferTrtllmAPIDecode,
)
from collections.abc import Iterable
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.config import CacheConfig, ParallelConfig, VllmConfig
from vllm.model_executor.layers.attention import Attention
from vllm.model_executor.layers.fused_moe import GateLinear
from vllm.model_executor.layers.linear import (
    MergedColumnParallelLinear,
    QKVParallelLinear,
    RowParallelLinear,
)
from vllm.model_executor.layers.logits_processor import LogitsProcessor
from vllm.model_executor.layers.quantization import QuantizationConfig
from vllm.model_executor.layers.vocab_parallel_embedding import (
    ParallelLMHead,
    VocabParallelEmbedding,
)
from vllm.model_executor.models.interfaces import SupportsPP
from vllm.model_executor.models.utils import WeightsMapper
from vllm.sequence import IntermediateTensors
from vllm.models.flint.configs import FlintConfig
from vllm.models.flint.ops.moe import FlintBf16DecodeMoE, FlintNvfp4Experts, LLMoEWeights
from vllm.models.flint.ops.norm import RMSNorm
def _flint_kernels(
    quant_config: QuantizationConfig | None,
    parallel: ParallelConfig | None = None,
) -> bool: ...
_GGUF_DEQUANTIZED: frozenset[str]
def _nvfp4_gguf_quant_config() -> QuantizationConfig: ...
class FlintMLP(nn.Module):
    def __init__(
        self,
        hidden_size: int,
        intermediate_size: int,
        quant_config: QuantizationConfig | None,
        reduce_results: bool = True,
        prefix: str = '',
    ) -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    gate_up_proj: MergedColumnParallelLinear
    down_proj: RowParallelLinear
class FlintSparseMoeBlock(nn.Module):
    def __init__(
        self,
        config: FlintConfig,
        quant_config: QuantizationConfig | None,
        prefix: str = '',
    ) -> None: ...
    def forward_ll(
        self,
        attn_out: torch.Tensor,
        residual: torch.Tensor,
        norm: RMSNorm,
    ) -> tuple[torch.Tensor, torch.Tensor] | None: ...
    def forward(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    top_k: int
    gate: GateLinear
    shared_expert: FlintMLP
    use_flint_kernel: bool
    bf16_decode: FlintBf16DecodeMoE | None
    _ll_weights: LLMoEWeights | None
    experts: FlintNvfp4Experts | Any
class FlintAttention(nn.Module):
    def __init__(
        self,
        config: FlintConfig,
        layer_idx: int,
        cache_config: CacheConfig | None,
        quant_config: QuantizationConfig | None,
        prefix: str = '',
    ) -> None: ...
    def forward(self, positions: torch.Tensor, hidden_states: torch.Tensor) -> torch.Tensor: ...
    def _cos_sin(self) -> torch.Tensor | None: ...
    def _cache_views(
        self,
    ) -> tuple[torch.Tensor | None, torch.Tensor | None, torch.Tensor | None]: ...
    def _decode_plan(self) -> tuple[Any, ...] | None: ...
    def _run_decode_attention(
        self,
        q: torch.Tensor,
        out: torch.Tensor,
        decode: Any,
        n: int,
        window: int | None,
    ) -> None: ...
    def forward_ll(
        self,
        positions: torch.Tensor,
        hidden_states: torch.Tensor,
        residual: torch.Tensor | None,
        input_layernorm: RMSNorm,
    ) -> tuple[torch.Tensor, torch.Tensor] | None: ...
    head_dim: int
    total_num_heads: int
    total_num_kv_heads: int
    num_heads: int
    num_kv_heads: int
    q_size: int
    kv_size: int
    qkv_proj: QKVParallelLinear
    o_proj: RowParallelLinear
    q_norm: RMSNorm
    k_norm: RMSNorm
    rotary_emb: RotaryEmbedding | None
    softmax_offset: Parameter
    attn: Attention
    _metadata_cls: type[FlashInferMetadata]
    _decode_cls: type[FlashInferTrtllmAPIDecode]
    impl: FlashInferImpl
    flint_decode: bool
    max_decode_batch: int
    _decode_attention: Callable[..., Tensor]
class FlintDecoderLayer(nn.Module):
    def __init__(
        self,
        config: FlintConfig,
        cache_config: CacheConfig | None,
        quant_config: QuantizationConfig | None,
        prefix: str = '',
    ) -> None: ...
    def forward(
        self,
        positions: torch.Tensor,
        hidden_states: torch.Tensor,
        residual: torch.Tensor | None,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    def _post_attention(
        self,
        hidden_states: torch.Tensor,
        residual: torch.Tensor,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    self_attn: FlintAttention
    mlp: FlintMLP | FlintSparseMoeBlock
    input_layernorm: RMSNorm
    post_attention_layernorm: RMSNorm
class FlintModel(nn.Module):
    def __init__(
        self,
        vllm_config: VllmConfig,
        quant_config: QuantizationConfig | None,
        prefix: str = '',
    ) -> None: ...
    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    def forward(
        self,
        input_ids: torch.Tensor | None,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None = None,
        inputs_embeds: torch.Tensor | None = None,
    ) -> torch.Tensor | IntermediateTensors: ...
    config: FlintConfig
    embed_tokens: VocabParallelEmbedding
    start_layer: int
    end_layer: int
    layers: ModuleList
    norm: RMSNorm
    make_empty_intermediate_tensors: Any
class FlintForCausalLM(nn.Module, SupportsPP):
    hf_to_vllm_mapper: WeightsMapper = ...
    packed_modules_mapping: dict[str, list[str]] = ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    def forward(
        self,
        input_ids: torch.Tensor | None,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None = None,
        inputs_embeds: torch.Tensor | None = None,
    ) -> torch.Tensor | IntermediateTensors: ...
    def compute_logits(self, hidden_states: torch.Tensor) -> torch.Tensor | None: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    def _apply_dequantized_scales(
        self,
        weights: Iterable[tuple[str, torch.Tensor]],
    ) -> Iterable[tuple[str, torch.Tensor]]: ...
    config: FlintConfig
    gguf_path: str | None
    allow_patterns_overrides: list[str]
    quant_config: QuantizationConfig | None
    model: FlintModel
    flint_dense: bool
    lm_head: ParallelLMHead
    logits_processor: LogitsProcessor
    make_empty_intermediate_tensors: Any
