# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from collections.abc import Callable
from torch._ops import OpOverloadPacket  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.logger import _VllmLogger
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.fused_moe.activation import ApplyMoEActivationConfig
from vllm.model_executor.layers.fused_moe.config import FusedMoEConfig
from vllm.model_executor.layers.quantization.moe_wna16 import MoeWNA16Config, MoeWNA16Method
from vllm.model_executor.layers.quantization.inc.config_parser import INCLayerConfig
logger: _VllmLogger
class INCARKWNA16MoEMethod(MoeWNA16Method):
    def __init__(self, quant_config: MoeWNA16Config, moe: FusedMoEConfig) -> None: ...
    def process_weights_after_loading(self, layer: Any) -> None: ...
    def _get_rows_per_expert(
        self,
        local_num_experts: int,
        device: torch.device,
    ) -> torch.Tensor: ...
    def _get_unpermuted_row_to_permuted_row(
        self,
        num_rows: int,
        topk: int,
        device: torch.device,
    ) -> torch.Tensor: ...
    def _get_router_weight_ones(
        self,
        num_rows: int,
        topk: int,
        dtype: torch.dtype,
        device: torch.device,
    ) -> torch.Tensor: ...
    def _keep_router_weights(
        self,
        x: torch.Tensor,
        topk_weights: torch.Tensor,
        num_rows: int,
        topk: int,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    def _apply_router_weight_to_input(
        self,
        x: torch.Tensor,
        topk_weights: torch.Tensor,
        num_rows: int,
        topk: int,
    ) -> tuple[torch.Tensor, torch.Tensor]: ...
    def apply(
        self,
        layer: Any,
        x: torch.Tensor,
        topk_weights: torch.Tensor,
        topk_ids: torch.Tensor,
        shared_experts: Any,
        shared_experts_input: torch.Tensor | None,
    ) -> torch.Tensor: ...
    ark: Any
    remap_hidden_states_op: OpOverloadPacket[..., Any] | None
    moe_gather_op: OpOverloadPacket[..., Any] | None
    local_num_experts: int | None
    global_num_experts: int | None
    expert_map: Tensor | None
    rows_per_expert: Tensor | None
    unpermuted_row_to_permuted_row: Tensor | None
    router_weight_ones: Tensor | None
    router_weights_fn: Callable[..., tuple[Tensor, Tensor]]
    activation: Any | None
    activation_config: ApplyMoEActivationConfig
    inter_size: int
    inter_size_scale: int
    w13_moe: Any | None
    w2_moe: Any | None
class INCWNA16MoEScheme:
    def __init__(self, layer_config: INCLayerConfig) -> None: ...
    def get_method(self, layer: torch.nn.Module) -> Any: ...
    def _build_cpu_method(self, layer: torch.nn.Module) -> Any: ...
    def _build_gptq_method(self, layer: torch.nn.Module) -> Any: ...
    def _build_awq_method(self, layer: torch.nn.Module) -> Any: ...
    layer_config: INCLayerConfig
