# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from typing import Any
from torch._C import dtype  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.models.muse_spark.nvidia.specialized_decode.cutedsl.common.row_norm import RowNorm
class LayerFront:
    INPUT_DTYPES: tuple[dtype, dtype] = ...
    def __init__(self, norm: nn.Module, *, aux: bool) -> None: ...
    @classmethod
    def build(cls, ctx: Any, layer: nn.Module, rows: int) -> LayerFront: ...
    def warm_up(self, device: torch.device, rows: int) -> None: ...
    def run(
        self,
        x: torch.Tensor,
        stream: torch.Tensor,
        out: torch.Tensor,
        aux: torch.Tensor | None = None,
    ) -> None: ...
    aux: bool
    enable_pdl: bool
    norms: dict[dtype, RowNorm]
