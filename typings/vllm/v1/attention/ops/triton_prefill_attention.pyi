# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from functools import cache
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
def _prefer_narrow_kv_tile() -> bool: ...
def on_gfx1151() -> bool: ...
@triton.jit
def _fwd_kernel(
    Q: Any,
    K: Any,
    V: Any,
    Sinks: Any,
    sm_scale: Any,
    B_Start_Loc: Any,
    B_Seqlen: Any,
    Out: Any,
    stride_qbs: Any,
    stride_qh: Any,
    stride_kbs: Any,
    stride_kh: Any,
    stride_vbs: Any,
    stride_vh: Any,
    stride_obs: Any,
    stride_oh: Any,
    kv_group_num: tl.constexpr,
    BLOCK_M: tl.constexpr,
    BLOCK_DMODEL: tl.constexpr,
    BLOCK_DMODEL_TAIL: tl.constexpr,
    BLOCK_N: tl.constexpr,
    IS_CAUSAL: tl.constexpr,
    SLIDING_WINDOW_Q: tl.constexpr,
    SLIDING_WINDOW_K: tl.constexpr,
    SINKS_BIAS_KEY0: tl.constexpr,
    USE_SINKS: tl.constexpr,
    Lk: tl.constexpr,
    HEAD_STRIDE_ALIGNED_8: tl.constexpr,
) -> None: ...
def get_block_size(dtype: torch.dtype) -> int: ...
@cache
def _fit_block_to_shared_memory(block: int, head_dim: int, element_size: int) -> int: ...
def context_attention_fwd(
    q: torch.Tensor,
    k: torch.Tensor,
    v: torch.Tensor,
    o: torch.Tensor,
    b_start_loc: torch.Tensor,
    b_seq_len: torch.Tensor,
    max_input_len: int,
    is_causal: bool = True,
    softmax_scale: float | None = None,
    sliding_window_q: int | None = None,
    sliding_window_k: int | None = None,
    sinks: torch.Tensor | None = None,
    sinks_bias_key0: bool = False,
) -> None: ...
