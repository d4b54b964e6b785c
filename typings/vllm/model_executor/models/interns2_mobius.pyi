# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from abc import ABCMeta
from torch._C._distributed_c10d import ProcessGroup  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.container import ModuleList  # type: ignore[import-not-found, import-untyped]
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.model_executor.layers.fused_moe.runner.moe_runner import MoERunner
from vllm.model_executor.layers.quantization.base_config import QuantizationConfig
from vllm.model_executor.models.utils import WeightsMapper
_any_value: Any
from collections.abc import Iterable
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.compilation.decorators import support_torch_compile
from vllm.config import VllmConfig
from vllm.model_executor.layers.fused_moe import GateLinear
from vllm.model_executor.layers.linear import ReplicatedLinear
from vllm.model_executor.layers.mamba.gdn.qwen_gdn_linear_attn import QwenGatedDeltaNetAttention
from vllm.model_executor.layers.vocab_parallel_embedding import VocabParallelEmbedding
from vllm.model_executor.models.qwen3_moe import Qwen3MoeMLP
from vllm.multimodal import MULTIMODAL_REGISTRY
from vllm.sequence import IntermediateTensors
from vllm.model_executor.models.interfaces import EagleModelMixin
from vllm.model_executor.models.interns2_preview import (
    InternS2PreviewForConditionalGeneration,
    InternS2PreviewProcessingInfo,
)
from vllm.model_executor.models.qwen3_5 import Qwen3_5ForCausalLMBase, Qwen3_5RMSNorm
from vllm.model_executor.models.qwen3_5_mtp import Qwen3_5MoeMTP
from vllm.model_executor.models.qwen3_next import Qwen3NextAttention
from vllm.model_executor.models.qwen3_vl import (
    Qwen3VLDummyInputsBuilder,
    Qwen3VLMultiModalProcessor,
)
class InternS2MobiusProcessingInfo(InternS2PreviewProcessingInfo): ...
class InternS2MobiusMetaMoeBlock(nn.Module):
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def forward(
        self,
        hidden_states: torch.Tensor,
        already_sequence_parallel: bool = False,
    ) -> torch.Tensor: ...
    tp_size: int
    ep_group: ProcessGroup
    ep_rank: int
    ep_size: int
    n_routed_experts: Any
    is_sequence_parallel: bool
    enable_eplb: bool
    n_logical_experts: Any
    n_redundant_experts: int
    n_physical_experts: Any
    n_local_physical_experts: Any
    gate: GateLinear
    experts: MoERunner
class InternS2MobiusSharedExpertBlock(nn.Module):
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def forward(self, hidden_states: torch.Tensor) -> torch.Tensor: ...
    shared_expert_gate: ReplicatedLinear
    shared_expert: Qwen3MoeMLP
class InternS2MobiusDecoderLayer(nn.Module):
    def __init__(self, vllm_config: VllmConfig, layer_type: str, prefix: str = '') -> None: ...
    def forward(
        self,
        hidden_states: torch.Tensor,
        residual: torch.Tensor | None,
        positions: torch.Tensor,
        meta_mlp: nn.ModuleList,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    layer_type: str
    layer_idx: int
    num_blocks: Any
    use_attn_reduce_scatter_for_moe: bool
    linear_attn: QwenGatedDeltaNetAttention
    self_attn: Qwen3NextAttention
    mlp: InternS2MobiusSharedExpertBlock
    input_layernorm: Qwen3_5RMSNorm
    post_attention_layernorm: Qwen3_5RMSNorm
    layer_scale: Any | bool
    attn_layer_scale: Parameter
    ffn_layer_scale: Parameter
@support_torch_compile(dynamic_arg_dims=_any_value)
class InternS2MobiusModel(nn.Module, EagleModelMixin):
    hf_to_vllm_mapper: WeightsMapper = ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    @property
    def use_sequence_parallel(self) -> bool: ...
    def forward(
        self,
        input_ids: torch.Tensor | None,
        positions: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None = None,
        inputs_embeds: torch.Tensor | None = None,
    ) -> torch.Tensor | IntermediateTensors | tuple[torch.Tensor, list[torch.Tensor]]: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    config: Any
    quant_config: QuantizationConfig | None
    num_redundant_experts: int
    vocab_size: Any
    embed_tokens: VocabParallelEmbedding
    meta_mlp: ModuleList
    layers: ModuleList
    make_empty_intermediate_tensors: Any
    norm: Qwen3_5RMSNorm | Any
    aux_hidden_state_layers: tuple[int, ...]
class InternS2MobiusForCausalLM(Qwen3_5ForCausalLMBase):
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
class InternS2MobiusMTP(Qwen3_5MoeMTP, metaclass=ABCMeta):
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
@MULTIMODAL_REGISTRY.register_processor(Qwen3VLMultiModalProcessor, info=InternS2MobiusProcessingInfo, dummy_inputs=Qwen3VLDummyInputsBuilder)
class InternS2MobiusForConditionalGeneration(InternS2PreviewForConditionalGeneration, metaclass=ABCMeta):
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = 'model') -> None: ...
    def set_moe_parameters(self) -> None: ...
    def update_physical_experts_metadata(
        self,
        num_physical_experts: int,
        num_local_physical_experts: int,
    ) -> None: ...
