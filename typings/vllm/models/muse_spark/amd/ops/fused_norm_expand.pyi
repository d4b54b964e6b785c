# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
_EXPANDED_ATTR: str
@triton.jit
def _rmsnorm_expand_kernel(
    x_ptr: Any,
    w_ptr: Any,
    out_ptr: Any,
    D: tl.constexpr,
    eps: Any,
    gain_center: Any,
    REPEATS: tl.constexpr,
    BLOCK_D: tl.constexpr,
    HAS_WEIGHT: tl.constexpr,
    INPUT_SCALE: tl.constexpr,
) -> None: ...
def fused_rmsnorm_expand(
    x: torch.Tensor,
    weight: torch.Tensor | None,
    eps: float,
    gain_center: float,
    input_scale: bool,
    repeats: int,
) -> torch.Tensor: ...
def take_expanded(hidden_states: torch.Tensor, repeats: int) -> torch.Tensor | None: ...
