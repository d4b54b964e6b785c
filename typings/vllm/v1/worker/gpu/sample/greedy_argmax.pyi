# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
@triton.jit
def _argmax_partial(
    X: Any,
    PV: Any,
    PI: Any,
    N: tl.constexpr,
    SX: tl.constexpr,
    SPLITS: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
@triton.jit
def _argmax_finish(
    PV: Any,
    PI: Any,
    OUT: Any,
    SPLITS: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
def greedy_argmax(logits: torch.Tensor) -> torch.Tensor: ...
