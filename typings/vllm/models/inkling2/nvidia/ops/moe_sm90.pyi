# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
from vllm.utils.humming import HummingInputSchema
_DEFAULT_BLOCK_M: int
@triton.jit
def _select_kernel(
    Partials: Any,
    Bias: Any,
    ExpertBounds: Any,
    IsPadding: Any,
    Ids: Any,
    Weights: Any,
    Src2Dst: Any,
    T: Any,
    route_scale: Any,
    E: tl.constexpr,
    E_POW2: tl.constexpr,
    GROUPS: tl.constexpr,
    TOPK: tl.constexpr,
    SORT: tl.constexpr,
) -> None: ...
def select_experts(
    x: torch.Tensor,
    gate_weight: torch.Tensor,
    bias: torch.Tensor,
    topk: int,
    route_scale: float,
    expert_bounds: torch.Tensor,
    is_padding: torch.Tensor | None = None,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]: ...
@triton.jit
def _swiglu_kernel(
    GateUp: Any,
    Weights: Any,
    Src2Dst: Any,
    Out: Any,
    N: tl.constexpr,
    BLOCK: tl.constexpr,
    GATE_CAP: tl.constexpr,
    UP_CAP: tl.constexpr,
) -> None: ...
def swiglu(
    gate_up: torch.Tensor,
    weights: torch.Tensor,
    src2dst: torch.Tensor,
    gate_cap: float,
    up_cap: float,
) -> torch.Tensor: ...
class HummingExperts:
    def __init__(
        self,
        weights: dict[str, tuple[torch.Tensor, torch.Tensor, torch.Tensor | None]],
        shapes: tuple[tuple[int, int], tuple[int, int]],
        nvfp4: bool,
        input_schema: HummingInputSchema | None = None,
    ) -> None: ...
    def _block_m(self, name: str, rows: int) -> int: ...
    def _gemm(
        self,
        name: str,
        inputs: torch.Tensor,
        rows: int,
        alignment: tuple[torch.Tensor, torch.Tensor, torch.Tensor],
        top_k: int,
        valid_rows: int,
    ) -> torch.Tensor: ...
    def __call__(
        self,
        x: torch.Tensor,
        ids: torch.Tensor,
        weights: torch.Tensor,
        src2dst: torch.Tensor,
        num_global_experts: int,
        gate_cap: float,
        up_cap: float,
    ) -> torch.Tensor: ...
    configs: dict[str, Any]
    tensors: dict[str, dict[str, Tensor]]
    tunings: dict[str, list[Any]]
    tuning_strs: dict[str, str]
    num_experts: int
    compute_config: str
    locks: Tensor
