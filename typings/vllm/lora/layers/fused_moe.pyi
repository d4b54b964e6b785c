# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch import Tensor as _torch_Tensor  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.fused_moe.fused_moe_method_base import FusedMoEMethodBase
from torch._C import device as _torch__C_device  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.cuda.streams import Event, Stream  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.model_executor.layers.fused_moe.config import FusedMoEConfig
from vllm.model_executor.layers.fused_moe.modular_kernel import FusedMoEKernel
from vllm.model_executor.layers.fused_moe.runner.shared_experts import SharedExperts
import torch  # type: ignore[import-not-found, import-untyped]
import torch.nn as nn  # type: ignore[import-not-found, import-untyped]
from transformers import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config.lora import LoRAConfig
from vllm.lora.layers.base import BaseLayerWithLoRA
from vllm.model_executor.layers.fused_moe import MoERunner
from vllm.model_executor.layers.fused_moe.experts.lora_context import MoELoRAContext
class FusedMoEWithLoRA(BaseLayerWithLoRA):
    def __init__(self, base_layer: MoERunner) -> None: ...
    @property
    def hidden_size(self) -> int: ...
    @property
    def local_num_experts(self) -> int: ...
    @property
    def global_num_experts(self) -> int: ...
    @property
    def ep_rank(self) -> int: ...
    @property
    def use_ep(self) -> bool: ...
    @property
    def intermediate_size_per_partition(self) -> int: ...
    @property
    def _tp_shard_size(self) -> int: ...
    def _init_lora_stream_context(self) -> None: ...
    def _build_lora_context(self) -> MoELoRAContext: ...
    @property
    def _w13_a_num_experts(self) -> int: ...
    @property
    def _w2_b_num_experts(self) -> int: ...
    def _create_lora_a_weights(self, max_loras: int, lora_config: LoRAConfig) -> None: ...
    def _create_lora_b_weights(self, max_loras: int, lora_config: LoRAConfig) -> None: ...
    def _ep_check(self) -> None: ...
    def _verify_lora_config(self, lora_config: LoRAConfig) -> None: ...
    def create_lora_weights(
        self,
        max_loras: int,
        lora_config: LoRAConfig,
        model_config: PreTrainedConfig | None = None,
    ) -> None: ...
    def _slice_w13_a(self, w13_lora_a: torch.Tensor) -> torch.Tensor: ...
    def _slice_w13_b(self, w13_lora_b: torch.Tensor) -> Any: ...
    def _slice_w2_a(self, w2_lora_a: torch.Tensor) -> torch.Tensor: ...
    def _slice_w2_b(self, w2_lora_b: torch.Tensor) -> torch.Tensor: ...
    def _match_expert_dim(self, src: torch.Tensor, buffer: torch.Tensor) -> torch.Tensor: ...
    def reset_lora(self, index: int) -> None: ...
    def set_lora(
        self,
        index: int,
        lora_a: torch.Tensor | list[torch.Tensor],
        lora_b: torch.Tensor | list[torch.Tensor],
    ) -> None: ...
    def set_mapping(self, punica_wrapper: Any) -> None: ...
    def forward(self, *args: Any, **kwargs: Any) -> _torch_Tensor: ...
    @property
    def quant_method(self) -> FusedMoEMethodBase: ...
    @property
    def runner(self) -> MoERunner: ...
    @classmethod
    def can_replace_layer(
        cls,
        source_layer: nn.Module,
        lora_config: LoRAConfig,
        packed_modules_list: list[Any],
        model_config: PreTrainedConfig | None = None,
    ) -> bool: ...
    base_layer: MoERunner
    moe_config: FusedMoEConfig
    _shared_experts: SharedExperts | None
    tp_size: int
    tp_rank: int
    device: _torch__C_device
    _enable_aux_cuda_stream: bool
    _w13_slices: int
    enable_moe_shared_loras: bool
    n_slices: int
    _moe_kernel: FusedMoEKernel
    _lora_stream: Stream | None
    _events: tuple[Event, ...] | None
    w13_lora_a_stacked: tuple[Tensor, ...]
    w2_lora_a_stacked: tuple[Tensor, ...]
    w13_lora_b_stacked: tuple[Tensor, ...]
    w2_lora_b_stacked: tuple[Tensor, ...]
    max_loras: int
    fully_sharded: bool
    expert_lora_slot_rank: int
    adapter_enabled: Tensor
    lora_a_stacked: list[Tensor]
    lora_b_stacked: list[Tensor]
class FusedMoE3DWithLoRA(FusedMoEWithLoRA):
    def __init__(self, base_layer: MoERunner) -> None: ...
    def _create_lora_b_weights(self, max_loras: Any, lora_config: Any) -> None: ...
    def create_lora_weights(
        self,
        max_loras: int,
        lora_config: LoRAConfig,
        model_config: PreTrainedConfig | None = None,
    ) -> None: ...
    def _slice_w13_b(self, w13_lora_b: torch.Tensor) -> Any: ...
    def set_lora(
        self,
        index: int,
        lora_a: torch.Tensor | list[torch.Tensor],
        lora_b: torch.Tensor | list[torch.Tensor],
    ) -> None: ...
    @property
    def w13_input_size(self) -> Any: ...
    @property
    def w13_output_size(self) -> Any: ...
    @property
    def w2_input_size(self) -> Any: ...
    @property
    def w2_output_size(self) -> int: ...
    @classmethod
    def can_replace_layer(
        cls,
        source_layer: nn.Module,
        lora_config: LoRAConfig,
        packed_modules_list: list[Any],
        model_config: PreTrainedConfig | None = None,
    ) -> bool: ...
    w13_lora_b_stacked: tuple[Tensor]
    w2_lora_b_stacked: tuple[Tensor]
    _base_model: Any
