# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch import dtype  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.container import ModuleList  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.conv import Conv1d  # type: ignore[import-not-found, import-untyped]
from torch.nn.parameter import Buffer, Parameter  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.model_executor.layers.fused_moe.runner.moe_runner import MoERunner
from vllm.model_executor.layers.rotary_embedding.base import RotaryEmbedding
from collections.abc import Iterable
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from transformers.models.zaya.configuration_zaya import ZayaConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.compilation.breakable_cudagraph import eager_break_during_capture
from vllm.compilation.decorators import support_torch_compile
from vllm.config import VllmConfig
from vllm.model_executor.layers.attention import Attention
from vllm.model_executor.layers.layernorm import RMSNorm
from vllm.model_executor.layers.linear import ReplicatedLinear
from vllm.model_executor.layers.logits_processor import LogitsProcessor
from vllm.model_executor.layers.mamba.abstract import MambaBase
from vllm.model_executor.layers.quantization import QuantizationConfig
from vllm.model_executor.layers.vocab_parallel_embedding import (
    ParallelLMHead,
    VocabParallelEmbedding,
)
from vllm.model_executor.models.interfaces import HasInnerState, IsHybrid
from vllm.v1.attention.backends.registry import MambaAttentionBackendEnum
from vllm.v1.attention.backends.short_conv_attn import ShortConvAttentionMetadata
def _cca_state_shapes(config: ZayaConfig) -> tuple[tuple[int, int], tuple[int]]: ...
def _cca_state_dtypes(vllm_config: VllmConfig) -> tuple[torch.dtype, torch.dtype]: ...
class ZayaCCA(MambaBase, nn.Module):
    def __init__(
        self,
        config: ZayaConfig,
        quant_config: QuantizationConfig | None,
        prefix: str,
    ) -> None: ...
    def forward(self, hidden_states: torch.Tensor, output: torch.Tensor) -> None: ...
    def _conv(self, qk: torch.Tensor) -> torch.Tensor: ...
    def project(self, hidden_states: torch.Tensor, output: torch.Tensor) -> None: ...
    def _mix_with_state(
        self,
        metadata: ShortConvAttentionMetadata,
        qk: torch.Tensor,
        delayed: torch.Tensor,
        delayed_init: torch.Tensor,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    def get_cache_checkpoint_alignment(self) -> int | None: ...
    def get_state_shape(self) -> tuple[tuple[int, ...], ...]: ...
    def get_state_dtype(self) -> tuple[torch.dtype, ...]: ...
    @property
    def is_kv_cache_tp_replicated(self) -> bool: ...
    @property
    def mamba_type(self) -> MambaAttentionBackendEnum: ...
    config: ZayaConfig
    prefix: str
    num_q_heads: Any
    num_kv_heads: Any
    head_dim: Any
    kv_groups: Any
    history_len: Any
    q_dim: Any
    q_proj: ReplicatedLinear
    k_proj: ReplicatedLinear
    v_proj_current: ReplicatedLinear
    v_proj_delayed: ReplicatedLinear
    conv_qk_depthwise: Conv1d
    conv_qk_grouped: Conv1d
    vllm_config: VllmConfig
@eager_break_during_capture
def _zaya_cca(hidden_states: torch.Tensor, output: torch.Tensor, layer_name: str) -> None: ...
class ZayaQKNorm(nn.Module):
    def __init__(self, config: ZayaConfig) -> None: ...
    def forward(
        self,
        query: torch.Tensor,
        key: torch.Tensor,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    scale: Any
    temp: Parameter
class ZayaAttention(nn.Module):
    def __init__(
        self,
        config: ZayaConfig,
        layer_idx: int,
        quant_config: QuantizationConfig | None,
        prefix: str,
    ) -> None: ...
    def forward(self, hidden_states: torch.Tensor, positions: torch.Tensor) -> torch.Tensor: ...
    num_q_heads: Any
    num_kv_heads: Any
    head_dim: Any
    qkv_proj: ZayaCCA
    qk_norm: ZayaQKNorm
    o_proj: ReplicatedLinear
    attn: Attention
    rotary_emb: RotaryEmbedding
class ZayaRouterMLP(nn.Module):
    def __init__(self, config: ZayaConfig, num_classes: int, prefix: str) -> None: ...
    def forward(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    norm: RMSNorm
    fc1: ReplicatedLinear
    fc2: ReplicatedLinear
    out_proj: ReplicatedLinear
class ZayaRouter(nn.Module):
    def __init__(self, config: ZayaConfig, layer_idx: int, prefix: str) -> None: ...
    def forward(
        self,
        hidden_states: torch.Tensor,
        router_states: torch.Tensor | None,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    skip_id: Any
    top_k: Any
    down_proj: ReplicatedLinear
    use_eda: bool
    router_states_scale: Parameter
    router_mlp: ZayaRouterMLP
    balancing_biases: Buffer
def _precomputed_routing(
    hidden_states: torch.Tensor,
    gating_output: torch.Tensor,
    topk: int,
    renormalize: bool,
) -> tuple[torch.Tensor, torch.Tensor]: ...
class ZayaSparseMoeBlock(nn.Module):
    def __init__(
        self,
        config: ZayaConfig,
        layer_idx: int,
        quant_config: QuantizationConfig | None,
        prefix: str,
    ) -> None: ...
    def forward(
        self,
        hidden_states: torch.Tensor,
        router_states: torch.Tensor | None,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    gate: ZayaRouter
    is_sequence_parallel: bool
    experts: MoERunner
class ZayaResidualScaling(nn.Module):
    def __init__(self, hidden_size: int) -> None: ...
    def forward(self, hidden_states: torch.Tensor, residual: torch.Tensor) -> torch.Tensor: ...
    hidden_states_scale: Parameter
    hidden_states_bias: Parameter
    residual_scale: Parameter
    residual_bias: Parameter
class ZayaDecoderLayer(nn.Module):
    def __init__(
        self,
        config: ZayaConfig,
        layer_idx: int,
        quant_config: QuantizationConfig | None,
        prefix: str,
    ) -> None: ...
    def forward(
        self,
        residual: torch.Tensor,
        positions: torch.Tensor,
        router_states: torch.Tensor | None,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    input_layernorm: RMSNorm
    self_attn: ZayaAttention
    post_attention_residual_scale: ZayaResidualScaling
    post_attention_layernorm: RMSNorm
    mlp: ZayaSparseMoeBlock
    post_mlp_residual_scale: ZayaResidualScaling
@support_torch_compile
class ZayaModel(nn.Module):
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def forward(
        self,
        input_ids: torch.Tensor | None,
        positions: torch.Tensor,
        inputs_embeds: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    embed_tokens: VocabParallelEmbedding
    input_hidden_states_scale: Parameter
    input_hidden_states_bias: Parameter
    layers: ModuleList
    norm: RMSNorm
class ZayaForCausalLM(nn.Module, HasInnerState, IsHybrid):
    @classmethod
    def get_mamba_state_shape_from_config(  # type: ignore[override]
        cls,
        vllm_config: VllmConfig,
    ) -> tuple[tuple[int, int], tuple[int]]: ...
    @classmethod
    def get_mamba_state_dtype_from_config(cls, vllm_config: VllmConfig) -> tuple[dtype, dtype]: ...
    @classmethod
    def get_mamba_state_copy_func(cls) -> Any: ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    def forward(
        self,
        input_ids: torch.Tensor | None,
        positions: torch.Tensor,
        intermediate_tensors: Any = None,
        inputs_embeds: torch.Tensor | None = None,
        **kwargs: Any,
    ) -> torch.Tensor: ...
    def compute_logits(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    config: Any
    model: ZayaModel
    lm_head: ParallelLMHead
    logits_processor: LogitsProcessor
