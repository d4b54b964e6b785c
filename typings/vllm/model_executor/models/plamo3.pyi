# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.container import ModuleList  # type: ignore[import-not-found, import-untyped]
from vllm.config.model import ModelConfig
from vllm.config.scheduler import SchedulerConfig
from vllm.model_executor.layers.rotary_embedding.base import RotaryEmbedding
from collections.abc import Iterable
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from transformers import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.compilation.decorators import support_torch_compile
from vllm.config import VllmConfig
from vllm.model_executor.layers.activation import SiluAndMul
from vllm.model_executor.layers.attention import Attention
from vllm.model_executor.layers.layernorm import RMSNorm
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
from vllm.model_executor.model_loader.weight_utils import LoaderFunction
from vllm.model_executor.models.interfaces import (
    EagleModelMixin,
    SupportsEagle3,
    SupportsLoRA,
    SupportsPP,
)
from vllm.sequence import IntermediateTensors
class Plamo3Config(PreTrainedConfig):
    model_type: str = 'plamo3'
    hidden_size: int
    num_hidden_layers: int
    rms_norm_eps: float
    num_attention_heads: int
    head_dim: int
    num_key_value_heads: int
    interleaved_sliding_window: list[int | None]
    sliding_window_pattern: int
    rope_parameters: dict[str, Any]
    rope_local_theta: int
    intermediate_size: int
    vocab_size: int
def rms_norm_weight_loader(offset: float) -> LoaderFunction: ...
class DenseMLP(nn.Module):
    def __init__(
        self,
        config: Plamo3Config,
        quant_config: QuantizationConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def forward(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    hidden_size: int
    intermediate_size: int
    gate_up_proj: MergedColumnParallelLinear
    act: SiluAndMul
    down_proj: RowParallelLinear
class Plamo3AttentionMixer(nn.Module):
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '', **kwargs: Any) -> None: ...
    def forward(
        self,
        positions: torch.Tensor,
        hidden_states: torch.Tensor,
        residual: torch.Tensor | None,
        **kwargs: Any,
    ) -> torch.Tensor: ...
    hidden_size: Any
    total_num_heads: Any
    num_heads: Any
    total_num_kv_heads: Any
    num_kv_heads: int | Any
    head_dim: Any
    q_size: Any
    kv_size: Any
    scaling: Any
    qkv_proj: QKVParallelLinear
    o_proj: RowParallelLinear
    rotary_emb: RotaryEmbedding
    q_norm: RMSNorm
    k_norm: RMSNorm
    attn: Attention
class Plamo3DecoderLayer(nn.Module):
    def __init__(self, vllm_config: VllmConfig, prefix: str = '', **kwargs: Any) -> None: ...
    def forward(
        self,
        positions: torch.Tensor,
        hidden_states: torch.Tensor,
        residual: torch.Tensor | None,
        **kwargs: Any,
    ) -> tuple[torch.Tensor, torch.Tensor | None]: ...
    mixer: Plamo3AttentionMixer
    mlp: DenseMLP
    pre_mixer_norm: RMSNorm
    post_mixer_norm: RMSNorm
    pre_mlp_norm: RMSNorm
    post_mlp_norm: RMSNorm
class Plamo3Decoder(torch.nn.Module, EagleModelMixin):
    def __init__(self, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def __len__(self) -> int: ...
    def forward(
        self,
        positions: torch.Tensor,
        hidden_states: torch.Tensor,
        residual: torch.Tensor | None,
    ) -> tuple[torch.Tensor, torch.Tensor | None, list[torch.Tensor]]: ...
    layers: ModuleList
@support_torch_compile
class Plamo3Model(nn.Module, EagleModelMixin):
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    def _set_aux_hidden_state_layers(self, layers: tuple[int, ...]) -> None: ...
    def forward(
        self,
        input_ids: torch.Tensor | None,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None = None,
        inputs_embeds: torch.Tensor | None = None,
    ) -> torch.Tensor | IntermediateTensors | tuple[torch.Tensor, list[torch.Tensor]]: ...
    config: Any
    vocab_size: Any
    org_vocab_size: Any
    embed_tokens: VocabParallelEmbedding
    make_empty_intermediate_tensors: Any
    layers: Plamo3Decoder
    norm: RMSNorm
class Plamo3ForCausalLM(nn.Module, SupportsLoRA, SupportsPP, SupportsEagle3):
    packed_modules_mapping: dict[str, list[str]] = ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    def forward(
        self,
        input_ids: torch.Tensor | None,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None = None,
        inputs_embeds: torch.Tensor | None = None,
    ) -> torch.Tensor | IntermediateTensors | tuple[torch.Tensor, list[torch.Tensor]]: ...
    def compute_logits(self, hidden_states: torch.Tensor) -> torch.Tensor | None: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> Any: ...
    config: Any
    vllm_config: VllmConfig
    model_config: ModelConfig
    scheduler_config: SchedulerConfig
    quant_config: QuantizationConfig | None
    model: Plamo3Model
    vocab_size: Any
    unpadded_vocab_size: Any
    lm_head: ParallelLMHead
    logits_processor: LogitsProcessor
    make_empty_intermediate_tensors: Any
