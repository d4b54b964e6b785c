# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
def prepare_dcp_local_seq_lens(
    dcp_local_seq_lens: torch.Tensor,
    seq_lens: torch.Tensor,
    num_reqs: int,
    dcp_size: int,
    dcp_rank: int,
    cp_interleave: int,
    *,
    num_reqs_padded: int | None = None,
) -> torch.Tensor | None: ...
@triton.jit
def _dcp_local_seq_lens_kernel(
    out_ptr: Any,
    seq_lens_ptr: Any,
    dcp_size: Any,
    dcp_rank: Any,
    cp_interleave: Any,
    num_reqs: Any,
    max_num_reqs: Any,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
@triton.jit
def cp_local_slot(
    positions: Any,
    block_numbers: Any,
    block_size: Any,
    block_stride: Any,
    cp_rank: Any,
    CP_SIZE: tl.constexpr,
    CP_INTERLEAVE: tl.constexpr,
    PAD_ID: tl.constexpr,
) -> Any: ...
