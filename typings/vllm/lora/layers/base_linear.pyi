# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
from torch._C import device as _torch__C_device  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from torch.cuda.streams import Event, Stream  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from transformers import PreTrainedConfig  # type: ignore[attr-defined, import-not-found, import-untyped]
from vllm.config.lora import LoRAConfig
from vllm.model_executor.layers.linear import LinearBase, QuantizeMethodBase
from vllm.lora.layers.base import BaseLayerWithLoRA
def lora_linear_async(
    layer_name: str,
    output_size: int,
    x: torch.Tensor,
    bias: torch.Tensor | None = None,
) -> torch.Tensor: ...
def lora_linear_async_fake(
    layer_name: str,
    output_size: int,
    x: torch.Tensor,
    bias: torch.Tensor | None = None,
) -> torch.Tensor: ...
class BaseLinearLayerWithLoRA(BaseLayerWithLoRA):
    requires_unquantized_input: bool = ...
    def __init__(self, base_layer: LinearBase) -> None: ...
    def _init_lora_stream_context(self) -> None: ...
    def create_lora_weights(
        self,
        max_loras: int,
        lora_config: LoRAConfig,
        model_config: PreTrainedConfig | None = None,
    ) -> None: ...
    def reset_lora(self, index: int) -> None: ...
    def set_lora(
        self,
        index: int,
        lora_a: torch.Tensor | list[torch.Tensor],
        lora_b: torch.Tensor | list[torch.Tensor],
    ) -> None: ...
    def _get_quant_method(self) -> QuantizeMethodBase: ...
    def apply(self, x: torch.Tensor, bias: torch.Tensor | None = None) -> torch.Tensor: ...
    def _apply_sync(self, x: torch.Tensor, bias: torch.Tensor | None = None) -> torch.Tensor: ...
    def _apply_base_forward(self, x: torch.Tensor) -> torch.Tensor: ...
    def _apply_lora_to_output(self, x: torch.Tensor, output: torch.Tensor) -> torch.Tensor: ...
    def _apply_async_impl(
        self,
        x: torch.Tensor,
        bias: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    @property
    def weight(self) -> torch.Tensor: ...
    @property
    def bias(self) -> torch.Tensor | None: ...
    _enable_aux_cuda_stream: bool
    base_layer: LinearBase
    input_size: int | Any
    tp_size: int
    tp_rank: int
    device: _torch__C_device
    output_slices: tuple[int, ...]
    output_size: int
    n_slices: int
    _lora_stream: Stream | None
    _events: list[Event]
    layer_name: str
    lora_config: LoRAConfig
    lora_a_stacked: tuple[Tensor, ...]
    lora_b_stacked: tuple[Tensor, ...]
