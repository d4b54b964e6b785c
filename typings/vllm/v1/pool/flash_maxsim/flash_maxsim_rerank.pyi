# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
_any_value: Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
def _round_to_bucket(x: Any) -> Any: ...
@triton.autotune(configs=_any_value, key=['Lq_bucket', 'max_Ld_bucket', 'd_pad'], prune_configs_by=_any_value)
@triton.jit
def _maxsim_rerank_kernel(
    Q_ptr: Any,
    D_ptr: Any,
    doc_offsets_ptr: Any,
    doc_lengths_ptr: Any,
    scores_ptr: Any,
    B: Any,
    Lq: Any,
    Lq_bucket: tl.constexpr,
    max_Ld_bucket: tl.constexpr,
    d: tl.constexpr,
    d_pad: tl.constexpr,
    stride_q_t: Any,
    stride_q_d: Any,
    stride_d_t: Any,
    stride_d_d: Any,
    BLOCK_Q: tl.constexpr,
    BLOCK_D: tl.constexpr,
) -> None: ...
def _run_rerank_kernel(
    Q: Any,
    D_tensor: Any,
    doc_offsets: Any,
    doc_lengths: Any,
    max_seqlen_d: Any,
) -> Any: ...
def flash_maxsim_rerank_direct(
    Q: torch.Tensor,
    batch_tensor: torch.Tensor,
    doc_offsets: torch.Tensor,
    doc_lengths: torch.Tensor,
    max_seqlen_d: int,
) -> torch.Tensor: ...
