# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.triton_utils import tl, triton
MAX_ROWS: int
@triton.jit(do_not_specialize=['num_tokens', 'topk_stride', 'block_table_stride'])
def _topk_pack_kernel(
    ragged_ptr: Any,
    indptr_ptr: Any,
    lens_ptr: Any,
    topk_ptr: Any,
    topk_stride: Any,
    is_valid_ptr: Any,
    token_to_req_ptr: Any,
    block_table_ptr: Any,
    block_table_stride: Any,
    block_size: Any,
    num_tokens: Any,
    topk: Any,
    ROWS: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
def launch(
    topk_indices: Any,
    token_to_req_indices: Any,
    block_table: Any,
    block_size: Any,
    is_valid_token: Any,
    poison: Any = False,
) -> tuple[Any, Any, Any]: ...
def pack(
    topk_indices: Any,
    token_to_req_indices: Any,
    block_table: Any,
    block_size: Any,
    is_valid_token: Any,
) -> Any: ...
