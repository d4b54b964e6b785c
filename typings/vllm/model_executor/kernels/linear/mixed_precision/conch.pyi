# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from vllm.scalar_type import ScalarType
from importlib.util import find_spec
from typing import Final
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.kernels.linear.mixed_precision.MPLinearKernel import (
    MPLinearKernel,
    MPLinearLayerConfig,
)
_CONCH_SUPPORTED_WEIGHT_TYPES: Final[list[ScalarType]] = ...
_CONCH_SUPPORTED_GROUP_SIZES: Final[list[int]] = [-1, 128]
def _conch_padded_width(N: int) -> int: ...
def _conch_tile_sizes() -> tuple[int, int]: ...
class ConchLinearKernel(MPLinearKernel):
    @classmethod
    def get_min_capability(cls) -> int: ...
    @classmethod
    def can_implement(cls, c: MPLinearLayerConfig) -> tuple[bool, str | None]: ...
    def process_weights_after_loading(self, layer: torch.nn.Module) -> None: ...
    def apply_weights(
        self,
        layer: torch.nn.Module,
        x: torch.Tensor,
        bias: torch.Tensor | None = None,
    ) -> torch.Tensor: ...
