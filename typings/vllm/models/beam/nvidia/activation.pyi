# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
@triton.jit(do_not_specialize=['size'])
def _silu_mul_kernel(
    X: Any,
    Y: Any,
    size: Any,
    width: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
def beam_silu_mul(x: torch.Tensor) -> torch.Tensor: ...
@triton.jit
def _softcap_logits_kernel(
    X: Any,
    WIDTH: tl.constexpr,
    STRIDE: tl.constexpr,
    CAP: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
def beam_softcap_logits(logits: torch.Tensor, cap: float) -> torch.Tensor: ...
