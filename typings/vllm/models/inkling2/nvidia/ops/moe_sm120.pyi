# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
from vllm.models.inkling2.nvidia.ops.trtllm_bmm import ExpertPlan
@triton.jit
def _expert_gemm(
    Act: Any,
    ActScale: Any,
    RowScale: Any,
    Weight: Any,
    WeightScale: Any,
    ExpertScale: Any,
    Out: Any,
    Tiles: Any,
    MAX_CTAS: tl.constexpr,
    N: tl.constexpr,
    K: tl.constexpr,
    TILE: tl.constexpr,
    BM: tl.constexpr,
    BN: tl.constexpr,
    BK: tl.constexpr,
) -> None: ...
@triton.jit
def _dequant_e4m3(values: Any, exponents: Any) -> Any: ...
@triton.jit
def _expand_scales(scales: Any) -> Any: ...
@triton.jit
def _mxfp8_gemm(
    Act: Any,
    ActScale: Any,
    Weight: Any,
    WeightScale: Any,
    ExpertScale: Any,
    Out: Any,
    Tiles: Any,
    MAX_CTAS: tl.constexpr,
    N: tl.constexpr,
    K: tl.constexpr,
    TILE: tl.constexpr,
    BN: tl.constexpr,
    BT: tl.constexpr,
    BK: tl.constexpr,
) -> None: ...
def bmm(
    act: torch.Tensor,
    act_scale: torch.Tensor,
    row_scale: torch.Tensor | None,
    weight: torch.Tensor,
    weight_scale: torch.Tensor,
    ones: torch.Tensor,
    tiles: torch.Tensor,
    plan: ExpertPlan,
    projection: int,
) -> torch.Tensor: ...
