# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import functools
from typing import NamedTuple
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
MAX_M: int
_MP: int
_MAX_TILES: int
@triton.jit
def _ll_gemm_kernel(
    X: Any,
    W: Any,
    Bias: Any,
    Y: Any,
    P: Any,
    C: Any,
    M: Any,
    N: Any,
    K: Any,
    SXB: Any,
    SXM: Any,
    SWB: Any,
    SWN: Any,
    SYB: Any,
    SYM: Any,
    BN: tl.constexpr,
    BK: tl.constexpr,
    K_PER_SPLIT: tl.constexpr,
    SPLIT: tl.constexpr,
    MP: tl.constexpr,
) -> None: ...
@triton.jit
def _segment_input(
    b: Any,
    XQ: Any,
    XK: Any,
    XV: Any,
    SXQ: Any,
    SXK: Any,
    SXV: Any,
) -> tuple[Any, Any]: ...
@triton.jit
def _qkv_bmm_kernel(
    XQ: Any,
    XK: Any,
    XV: Any,
    W: Any,
    Y: Any,
    M: Any,
    N: Any,
    K: Any,
    S1: Any,
    S2: Any,
    SXQ: Any,
    SXK: Any,
    SXV: Any,
    SWN: Any,
    SYM: Any,
    BN: tl.constexpr,
    BK: tl.constexpr,
    MP: tl.constexpr,
) -> None: ...
class _Config(NamedTuple):
    bn: int
    bk: int
    split: int
    k_per_split: int
    num_warps: int
    num_stages: int
@functools.cache
def _config(nb: int, n: int, k: int) -> _Config: ...
@functools.cache
def _counter(stream: int) -> torch.Tensor: ...
def _ll_gemm(
    x: torch.Tensor,
    w: torch.Tensor,
    bias: torch.Tensor | None,
    out: torch.Tensor,
) -> None: ...
def use_qkv_bmm(
    x_q: torch.Tensor,
    x_k: torch.Tensor,
    x_v: torch.Tensor,
    w: torch.Tensor,
) -> bool: ...
def qkv_bmm(
    x_q: torch.Tensor,
    x_k: torch.Tensor,
    x_v: torch.Tensor,
    w: torch.Tensor,
    k_start: int,
    v_start: int,
) -> torch.Tensor: ...
def sm12x_bf16_ll_gemm(
    x: torch.Tensor,
    weight: torch.Tensor,
    bias: torch.Tensor | None = None,
    out_dtype: torch.dtype | None = None,
    out: torch.Tensor | None = None,
) -> torch.Tensor: ...
def use_sm12x_bf16_ll_gemm(
    x: torch.Tensor,
    weight: torch.Tensor,
    bias: torch.Tensor | None = None,
) -> bool: ...
