# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
from vllm.models.inkling2.nvidia.ops.moe_sm90 import HummingExperts
from vllm.models.inkling2.nvidia.ops.trtllm_bmm import ExpertPlan
@triton.jit
def _prepare_rows(
    Scales: Any,
    Tiles: Any,
    OutScales: Any,
    Ids: Any,
    GROUPS: tl.constexpr,
    TILE: tl.constexpr,
    MAX_CTAS: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
class HummingNVFP4Experts(HummingExperts):
    def __init__(self, weights: Any, shapes: Any) -> None: ...
    def bmm(
        self,
        quantized: tuple[torch.Tensor, torch.Tensor, torch.Tensor],
        name: str,
        tiles: torch.Tensor,
        plan: ExpertPlan,
    ) -> torch.Tensor: ...
