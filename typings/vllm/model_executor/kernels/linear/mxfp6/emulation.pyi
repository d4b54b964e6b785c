# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from collections.abc import Callable
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.quantization.utils.quant_utils import QuantKey
from vllm.model_executor.kernels.linear.mxfp6.base import MxFp6LinearKernel, MxFp6LinearLayerConfig
_WEIGHT_DEQUANT_FUNCS: dict[QuantKey, Callable[..., torch.Tensor]]
_ACTIVATION_QUANT_DEQUANT_FUNCS: dict[QuantKey, Callable[[torch.Tensor], torch.Tensor]]
class EmulationMxfp6LinearKernel(MxFp6LinearKernel):
    def __init__(self, config: MxFp6LinearLayerConfig) -> None: ...
    @classmethod
    def is_supported(cls, compute_capability: int | None = None) -> tuple[bool, str | None]: ...
    @classmethod
    def can_implement(cls, config: MxFp6LinearLayerConfig) -> tuple[bool, str | None]: ...
    def process_weights_after_loading(self, layer: torch.nn.Module) -> None: ...
    def apply_weights(
        self,
        layer: torch.nn.Module,
        x: torch.Tensor,
        bias: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
    dequant_func: Callable[..., Tensor]
    quant_dequant_func: Callable[[Tensor], Tensor]
