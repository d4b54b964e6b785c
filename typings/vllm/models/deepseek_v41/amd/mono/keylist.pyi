# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
@triton.jit
def _keylist_kernel(
    slot_ptr: Any,
    pos_ptr: Any,
    swa_lens_ptr: Any,
    swa_idx_ptr: Any,
    topk_ptr: Any,
    t2r_ptr: Any,
    bt_ptr: Any,
    bt_stride: Any,
    comp_block: Any,
    kt_ptr: Any,
    klen_ptr: Any,
    S: Any,
    RATIO: tl.constexpr,
    WINDOW: tl.constexpr,
    TOPK: tl.constexpr,
    KEYS: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
def launch(
    kt: torch.Tensor,
    klen: torch.Tensor,
    slot_mapping: torch.Tensor,
    positions: torch.Tensor,
    swa_indices: torch.Tensor,
    swa_lens: torch.Tensor,
    token_to_req: torch.Tensor,
    ratio: int,
    topk: torch.Tensor | None = None,
    comp_block_table: torch.Tensor | None = None,
    comp_block: int = 1,
) -> None: ...
