# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
from torch._C import dtype  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
from collections.abc import Callable
from fractions import Fraction
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.quantization.utils.quant_utils import QuantKey
from vllm.model_executor.layers.quantization.quark.schemes.quark_scheme import QuarkScheme
logger: _VllmLogger
OCP_MX_BLOCK_SIZE: int
class QuarkW4A8_MXFP4_FP8(QuarkScheme):
    supported_activation_quant_keys: list[QuantKey | None] = ...
    supported_weight_quant_keys: list[QuantKey] = ...
    def __init__(self, activation_quant_key: QuantKey | None) -> None: ...
    @classmethod
    def get_min_capability(cls) -> int: ...
    def get_packed_dim(self, dim: int) -> int: ...
    def create_weights(
        self,
        layer: torch.nn.Module,
        output_partition_sizes: list[int],
        input_size_per_partition: int,
        params_dtype: torch.dtype,
        weight_loader: Callable[..., Any],
        **kwargs: Any,
    ) -> None: ...
    def process_weights_after_loading(self, layer: torch.nn.Module) -> None: ...
    def apply_weights(
        self,
        layer: torch.nn.Module,
        x: torch.Tensor,
        bias: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    def _apply_aiter_kernel(
        self,
        layer: torch.nn.Module,
        x: torch.Tensor,
        bias: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    def _apply_emulation(
        self,
        layer: torch.nn.Module,
        x: torch.Tensor,
        bias: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    out_dtype: None
    weight_dtype: str
    packed_factor: Fraction
    weight_block_size: int
    fp8_min: float
    fp8_max: float
    fp8_dtype: dtype
    use_aiter_kernel: bool
__all__ = ['QuarkW4A8_MXFP4_FP8']
