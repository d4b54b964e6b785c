# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.logger import _VllmLogger
import functools
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.linear import (
    LinearMethodBase,
    register_weight_loader_v2_supported_method,
)
logger: _VllmLogger
@functools.cache
def hadamard_matrix(size: int, device: torch.device) -> torch.Tensor: ...
def block_hadamard_rotate(x: torch.Tensor, hadamard: torch.Tensor) -> torch.Tensor: ...
class InputHadamardFusable:
    def fuse_input_hadamard(self, layer: torch.nn.Module, size: int) -> bool: ...
@register_weight_loader_v2_supported_method
class InputHadamardLinearMethod(LinearMethodBase):
    def __init__(self, quant_method: LinearMethodBase, size: int, rotate_weight: bool) -> None: ...
    @property
    def uses_meta_device(self) -> bool: ...  # type: ignore[override]
    def create_weights(
        self,
        layer: torch.nn.Module,
        input_size_per_partition: int,
        output_partition_sizes: list[int],
        input_size: int,
        output_size: int,
        params_dtype: torch.dtype,
        **extra_weight_attrs: Any,
    ) -> None: ...
    def _load_input_rotation(
        self,
        param: torch.nn.Parameter,
        loaded_weight: torch.Tensor,
        *args: Any,
        **kwargs: Any,
    ) -> None: ...
    def process_weights_after_loading(self, layer: torch.nn.Module) -> None: ...
    def apply(
        self,
        layer: torch.nn.Module,
        x: torch.Tensor,
        bias: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    quant_method: LinearMethodBase
    size: int
    rotate_weight: bool
