# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.container import ModuleList  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.module import Module  # type: ignore[import-not-found, import-untyped]
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
from typing import Any, ClassVar
from vllm.config.parallel import ParallelConfig
from vllm.model_executor.layers.fused_moe.runner.moe_runner import MoERunner
from vllm.model_executor.layers.rotary_embedding.base import RotaryEmbedding
import typing
from collections.abc import Callable, Iterable
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from transformers import GptOssConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.compilation.decorators import support_torch_compile
from vllm.config import CacheConfig, VllmConfig
from vllm.model_executor.layers.attention import Attention
from vllm.model_executor.layers.fused_moe import GateLinear
from vllm.model_executor.layers.fused_moe.routed_experts import RoutedExperts
from vllm.model_executor.layers.layernorm import RMSNorm
from vllm.model_executor.layers.linear import QKVParallelLinear, RowParallelLinear
from vllm.model_executor.layers.logits_processor import LogitsProcessor
from vllm.model_executor.layers.quantization import QuantizationConfig
from vllm.model_executor.layers.vocab_parallel_embedding import (
    ParallelLMHead,
    VocabParallelEmbedding,
)
from vllm.sequence import IntermediateTensors
from vllm.model_executor.models.interfaces import (
    EagleModelMixin,
    SupportsEagle,
    SupportsEagle3,
    SupportsLoRA,
    SupportsPP,
)
from vllm.model_executor.models.utils import WeightsMapper
_GPT_OSS_STREAMED_EXPERT_SUFFIX_TO_SHARD: dict[str, str]
_MXFP4_WEIGHT_DTYPES: tuple[str, str]
def _get_weight_loader(param: torch.Tensor) -> Callable[..., object]: ...
class OAIAttention(nn.Module):
    rope_is_neox_style: bool = True
    def __init__(
        self,
        config: GptOssConfig,
        quant_config: QuantizationConfig | None = None,
        cache_config: CacheConfig | None = None,
        prefix: str = '',
    ) -> None: ...
    def _build_attention(
        self,
        config: GptOssConfig,
        cache_config: CacheConfig | None,
        quant_config: QuantizationConfig | None,
        prefix: str,
    ) -> Attention: ...
    def forward(self, hidden_states: torch.Tensor, positions: torch.Tensor) -> torch.Tensor: ...
    layer_idx: int
    head_dim: Any
    num_attention_heads: Any
    num_key_value_heads: Any
    hidden_size: Any
    rotary_emb: RotaryEmbedding
    sinks: Parameter
    q_size: Any
    kv_size: Any
    scaling: Any
    qkv_proj: QKVParallelLinear
    o_proj: RowParallelLinear
    num_local_attention_heads: Any
    num_local_key_value_heads: Any
    attn: Attention
class GptOssRoutedExperts(RoutedExperts):
    def _narrow_for_rank(self, loaded_weight: torch.Tensor, dim: int) -> torch.Tensor: ...
    @staticmethod
    def _copy_to_expert(expert_data: torch.Tensor, loaded_weight: torch.Tensor) -> None: ...
    def _load_expert_bias(
        self,
        expert_data: torch.Tensor,
        loaded_weight: torch.Tensor,
        shard_id: str,
    ) -> None: ...
    def _load_unquantized_expert(
        self,
        expert_data: torch.Tensor,
        loaded_weight: torch.Tensor,
        shard_id: str,
    ) -> None: ...
    def _load_packed_expert(
        self,
        expert_data: torch.Tensor,
        loaded_weight: torch.Tensor,
        weight_name: str,
        shard_id: str,
    ) -> None: ...
    @typing.overload
    def weight_loader(
        self,
        param: torch.nn.Parameter,
        loaded_weight: torch.Tensor,
        weight_name: str,
        shard_id: str,
        expert_id: int,
        return_success: typing.Literal[False],
    ) -> None: ...
    @typing.overload
    def weight_loader(
        self,
        param: torch.nn.Parameter,
        loaded_weight: torch.Tensor,
        weight_name: str,
        shard_id: str,
        expert_id: int,
        return_success: typing.Literal[True],
    ) -> bool: ...
class MLPBlock(torch.nn.Module):
    def __init__(self, vllm_config: VllmConfig, layer_idx: int, prefix: str = '') -> None: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    is_sequence_parallel: bool
    layer_idx: int
    num_experts: Any
    hidden_size: Any
    experts_per_token: Any
    world_size: int
    router: GateLinear
    experts: MoERunner
class TransformerBlock(torch.nn.Module):
    attention_cls: type[nn.Module] = ...
    mlp_cls: type[nn.Module] = ...
    def __init__(
        self,
        vllm_config: VllmConfig,
        quant_config: QuantizationConfig,
        prefix: str = '',
    ) -> None: ...
    def forward(
        self,
        hidden_states: torch.Tensor,
        positions: torch.Tensor,
        residual: torch.Tensor | None,
    ) -> torch.Tensor: ...
    layer_idx: int
    attn: Module
    mlp: Module
    input_layernorm: RMSNorm
    post_attention_layernorm: RMSNorm
@support_torch_compile
class GptOssModel(nn.Module, EagleModelMixin):
    block_cls: type[nn.Module] = ...
    supports_aux_hidden_states_over_pp: ClassVar[bool] = ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    def forward(
        self,
        input_ids: torch.Tensor | None,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None = None,
        inputs_embeds: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    def get_expert_mapping(self) -> list[tuple[str, str, int, str]]: ...
    def _load_weights_mxfp4(
        self,
        ep_rank_end: int,
        ep_rank_start: int,
        weights: Iterable[tuple[str, torch.Tensor]],
        stacked_params_mapping: list[tuple[str, str, str]],
    ) -> set[str]: ...
    def _load_weights_quark(
        self,
        ep_rank_end: int,
        ep_rank_start: int,
        weights: Iterable[tuple[str, torch.Tensor]],
        stacked_params_mapping: list[tuple[str, str, str]],
    ) -> set[str]: ...
    def _load_weights_other(
        self,
        ep_rank_end: int,
        ep_rank_start: int,
        weights: Iterable[tuple[str, torch.Tensor]],
        stacked_params_mapping: list[tuple[str, str, str]],
    ) -> set[str]: ...
    @staticmethod
    def _get_streamed_expert_info(
        name: str,
        params_dict: dict[str, torch.nn.Parameter],
    ) -> tuple[int, str, str] | None: ...
    @classmethod
    def _try_load_streamed_expert(
        cls,
        name: str,
        loaded_weight: torch.Tensor,
        params_dict: dict[str, torch.nn.Parameter],
        loaded_params: set[str],
    ) -> bool: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    config: Any
    quant_config: QuantizationConfig | None
    parallel_config: ParallelConfig
    embedding: VocabParallelEmbedding | Any
    layers: ModuleList
    norm: RMSNorm | Any
    make_empty_intermediate_tensors: Any
class GptOssForCausalLM(nn.Module, SupportsPP, SupportsEagle, SupportsEagle3, SupportsLoRA):
    is_3d_moe_weight: typing.ClassVar[bool] = True
    packed_modules_mapping: dict[str, list[str]] = ...
    hf_to_vllm_mapper: WeightsMapper = ...
    def __init__(self, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    def forward(
        self,
        input_ids: torch.Tensor | None,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None = None,
        inputs_embeds: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    def compute_logits(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    def compute_logits_local(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    vllm_config: VllmConfig
    config: Any
    model: GptOssModel
    lm_head: ParallelLMHead | Any
    logits_processor: LogitsProcessor
    make_empty_intermediate_tensors: Any
