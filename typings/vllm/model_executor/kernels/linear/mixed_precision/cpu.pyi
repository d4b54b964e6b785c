# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from vllm.scalar_type import ScalarType
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.kernels.linear.mixed_precision.MPLinearKernel import (
    MPLinearKernel,
    MPLinearLayerConfig,
)
_CPUWNA16_SUPPORTED_QUANT_TYPES: tuple[ScalarType, ScalarType]
class CPUWNA16LinearKernel(MPLinearKernel):
    @classmethod
    def get_min_capability(cls) -> int: ...
    @classmethod
    def can_implement(cls, c: MPLinearLayerConfig) -> tuple[bool, str | None]: ...
    def _process_gptq_weights_w4a16(self, layer: torch.nn.Module) -> None: ...
    def _process_gptq_weights_w4a8(self, layer: torch.nn.Module) -> None: ...
    def process_weights_after_loading(self, layer: torch.nn.Module) -> None: ...
    def apply_weights(
        self,
        layer: torch.nn.Module,
        x: torch.Tensor,
        bias: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
def _get_isa_hint(dtype: torch.dtype) -> str: ...
