# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.models.muse_spark.nvidia.specialized_decode.cutedsl.common.row_norm import RowNorm
POOLED: int
def rows_view(tensor: torch.Tensor) -> cute.Tensor: ...
class ExpertNorm:
    def __init__(
        self,
        weight: torch.Tensor,
        eps: float,
        gain_center: float,
        *,
        enable_pdl: bool,
    ) -> None: ...
    def launch(self, rows: cute.Tensor, out: cute.Tensor, m: int) -> None: ...
    norm: RowNorm
