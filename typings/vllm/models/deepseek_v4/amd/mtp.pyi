# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.cuda  # type: ignore[import-not-found, import-untyped]
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.nn.modules.container import ModuleDict  # type: ignore[import-not-found, import-untyped]
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.logger import _VllmLogger
from vllm.model_executor.layers.quantization.base_config import QuantizationConfig
from collections.abc import Iterable
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.model_executor.layers.layernorm import RMSNorm
from vllm.model_executor.layers.linear import ReplicatedLinear
from vllm.model_executor.layers.logits_processor import LogitsProcessor
from vllm.model_executor.layers.mhc import HCHeadOp
from vllm.model_executor.layers.vocab_parallel_embedding import VocabParallelEmbedding
from vllm.model_executor.models.deepseek_mtp import SharedHead
from vllm.sequence import IntermediateTensors
from vllm.models.deepseek_v4.amd.model import DeepseekV4DecoderLayer
logger: _VllmLogger
_EXPERT_SCALE_RE: Any
class DeepSeekV4MultiTokenPredictorLayer(nn.Module):
    def __init__(
        self,
        vllm_config: VllmConfig,
        topk_indices_buffer: torch.Tensor,
        prefix: str,
        aux_stream_list: list[torch.cuda.Stream] | None = None,
    ) -> None: ...
    def forward(
        self,
        input_ids: torch.Tensor,
        positions: torch.Tensor,
        previous_hidden_states: torch.Tensor,
        inputs_embeds: torch.Tensor | None = None,
        spec_step_index: int = 0,
    ) -> torch.Tensor: ...
    config: Any
    rms_norm_eps: Any
    enorm: RMSNorm
    hnorm: RMSNorm
    e_proj: ReplicatedLinear
    h_proj: ReplicatedLinear
    hc_eps: Any
    hc_mult: Any
    hc_dim: Any
    hc_head_fn: Parameter
    hc_head_base: Parameter
    hc_head_scale: Parameter
    shared_head: SharedHead
    mtp_block: DeepseekV4DecoderLayer
    hc_head_op: HCHeadOp
class DeepSeekV4MultiTokenPredictor(nn.Module):
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    def forward(
        self,
        input_ids: torch.Tensor,
        positions: torch.Tensor,
        previous_hidden_states: torch.Tensor,
        inputs_embeds: torch.Tensor | None = None,
        spec_step_idx: int = 0,
    ) -> torch.Tensor: ...
    def _pre_head(
        self,
        mtp_layer: DeepSeekV4MultiTokenPredictorLayer,
        hidden_states: torch.Tensor,
    ) -> torch.Tensor: ...
    def compute_logits(
        self,
        hidden_states: torch.Tensor,
        spec_step_idx: int = 0,
    ) -> torch.Tensor: ...
    def get_top_tokens(
        self,
        hidden_states: torch.Tensor,
        spec_step_idx: int = 0,
    ) -> torch.Tensor: ...
    mtp_start_layer_idx: Any
    num_mtp_layers: Any
    device: str
    topk_indices_buffer: Tensor
    layers: ModuleDict
    embed_tokens: VocabParallelEmbedding
    logits_processor: LogitsProcessor
class DeepSeekV4MTP(nn.Module):
    packed_modules_mapping: dict[str, list[str]] = ...
    def __init__(self, *, vllm_config: VllmConfig, prefix: str = '') -> None: ...
    def embed_input_ids(self, input_ids: torch.Tensor) -> torch.Tensor: ...
    def forward(
        self,
        input_ids: torch.Tensor | None,
        positions: torch.Tensor,
        hidden_states: torch.Tensor,
        intermediate_tensors: IntermediateTensors | None = None,
        inputs_embeds: torch.Tensor | None = None,
        spec_step_idx: int = 0,
    ) -> torch.Tensor: ...
    def compute_logits(
        self,
        hidden_states: torch.Tensor,
        spec_step_idx: int = 0,
    ) -> torch.Tensor | None: ...
    def get_top_tokens(
        self,
        hidden_states: torch.Tensor,
        spec_step_idx: int = 0,
    ) -> torch.Tensor: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    def process_weights_after_loading(self) -> None: ...
    def _rewrite_spec_layer_name(self, spec_layer: int, name: str) -> str: ...
    config: Any
    quant_config: QuantizationConfig | None
    model: DeepSeekV4MultiTokenPredictor
