# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.models.muse_spark.nvidia.specialized_decode.cutedsl.common.row_norm import (
    RowNorm,
    RowNormConstants,
)
def input_norm_constants(norm: nn.Module, *, enable_pdl: bool) -> RowNormConstants: ...
class InputNorm:
    def __init__(self, norm: nn.Module, constants: RowNormConstants | None = None) -> None: ...
    def run(self, x: torch.Tensor) -> torch.Tensor: ...
    norm: RowNorm
