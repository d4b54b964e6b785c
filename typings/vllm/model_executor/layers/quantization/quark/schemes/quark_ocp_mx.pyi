# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
from vllm.logger import _VllmLogger
from collections.abc import Callable
from fractions import Fraction
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.kernels.linear import (
    MxFp4LinearKernel,
    MxFp6LinearKernel,
    Mxfp8LinearKernel,
)
from vllm.model_executor.layers.quantization.input_hadamard import InputHadamardFusable
from vllm.model_executor.layers.quantization.utils.quant_utils import QuantKey
from vllm.model_executor.layers.quantization.quark.schemes.quark_scheme import QuarkScheme
logger: _VllmLogger
class QuarkOCP_MX(QuarkScheme, InputHadamardFusable):
    ocp_mx_linear: MxFp6LinearKernel | MxFp4LinearKernel | Mxfp8LinearKernel
    supported_activation_quant_keys: list[QuantKey | None] = ...
    supported_weight_quant_keys: list[QuantKey] = ...
    def __init__(
        self,
        weight_quant_key: QuantKey,
        activation_quant_key: QuantKey | None,
        scale_block_rows: int = 1,
    ) -> None: ...
    def get_packed_dim(self, dim: int, quant_dtype: str) -> Any: ...
    def _expanding_scale_loader(self, weight_loader: Callable[..., Any]) -> Callable[..., Any]: ...
    @classmethod
    def get_min_capability(cls) -> int: ...
    def process_weights_after_loading(self, layer: torch.nn.Module) -> None: ...
    def create_weights(
        self,
        layer: torch.nn.Module,
        output_partition_sizes: list[int],
        input_size_per_partition: int,
        params_dtype: torch.dtype,
        weight_loader: Callable[..., Any],
        **kwargs: Any,
    ) -> None: ...
    def apply_weights(
        self,
        layer: torch.nn.Module,
        x: torch.Tensor,
        bias: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    def fuse_input_hadamard(self, layer: torch.nn.Module, size: int) -> bool: ...
    scale_block_rows: int
    weight_dtype: str
    input_dtype: str | None
    is_unpacked: bool
    packed_factor: int | Fraction
