# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
import functools
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.fused_moe.experts.marlin_moe import MarlinExperts
from vllm.model_executor.layers.fused_moe.moe_output import UnfinalizedMoEOutput
from vllm.model_executor.layers.quantization.mxfp4 import Mxfp4MoEMethod
from vllm.model_executor.layers.quantization.utils.quant_utils import QuantKey
from vllm.model_executor.layers.fused_moe import FusedMoEConfig
from vllm.model_executor.layers.fused_moe.activation import MoEActivation
from vllm.model_executor.layers.fused_moe.config import FusedMoEParallelConfig
from vllm.model_executor.layers.fused_moe.modular_kernel import ExpertTokensMetadata
from vllm.model_executor.layers.quantization.modelopt import ModelOptLinearMethod
logger: _VllmLogger
def mxfp8_linear_as_bf16() -> bool: ...
GEMV_MAX_ROWS: int
def pack_for_gemv(
    weight: torch.Tensor,
    scales: torch.Tensor,
) -> tuple[torch.Tensor, torch.Tensor] | None: ...
@functools.cache
def bf16_mxfp8_linear_method_cls() -> type[ModelOptLinearMethod]: ...
def mxfp8_linear_method_cls() -> type[ModelOptLinearMethod]: ...
@functools.cache
def _identity_index(device: torch.device, length: int) -> torch.Tensor: ...
class DeferringMarlinExperts(MarlinExperts):
    route_index: torch.Tensor | None = None
    def process_weights_after_loading(self, layer: torch.nn.Module) -> None: ...
    def apply(
        self,
        output: torch.Tensor,
        hidden_states: torch.Tensor,
        w1: torch.Tensor,
        w2: torch.Tensor,
        topk_weights: torch.Tensor,
        topk_ids: torch.Tensor,
        activation: MoEActivation,
        global_num_experts: int,
        expert_map: torch.Tensor | None,
        a1q_scale: torch.Tensor | None,
        a2_scale: torch.Tensor | None,
        workspace13: torch.Tensor,
        workspace2: torch.Tensor,
        expert_tokens_meta: ExpertTokensMetadata | None,
        apply_router_weight_on_input: bool,
    ) -> UnfinalizedMoEOutput | None: ...
class MarlinMxfp4MoEMethod(Mxfp4MoEMethod):
    def __init__(self, moe: FusedMoEConfig, activation_key: QuantKey | None = None) -> None: ...
    def maybe_roundup_sizes(
        self,
        hidden_size: int,
        intermediate_size_per_partition: int,
        act_dtype: torch.dtype,
        moe_parallel_config: FusedMoEParallelConfig,
    ) -> tuple[int, int]: ...
def mxfp4_moe_method(moe: FusedMoEConfig) -> Mxfp4MoEMethod: ...
