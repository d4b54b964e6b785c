# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
@triton.jit(do_not_specialize=['N'])
def _add_fp32(X: Any, Y: Any, Output: Any, N: Any, BLOCK: tl.constexpr) -> None: ...
def add_fp32(x: torch.Tensor, y: torch.Tensor) -> torch.Tensor: ...
