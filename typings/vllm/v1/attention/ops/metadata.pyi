# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
@triton.jit
def _token_request(query_start_loc: Any, token: Any, num_reqs: Any) -> Any: ...
@triton.jit(do_not_specialize=['num_reqs', 'num_mapped', 'num_tokens'])
def _token_request_mapping_kernel(
    query_start_loc: Any,
    output: Any,
    num_reqs: Any,
    num_mapped: Any,
    num_tokens: Any,
) -> None: ...
def compute_token_to_req_indices(
    query_start_loc: torch.Tensor,
    out: torch.Tensor,
    num_mapped_tokens: int,
    num_tokens: int,
) -> torch.Tensor: ...
@triton.jit(do_not_specialize=['num_reqs', 'num_tokens', 'capacity', 'input_stride', 'output_stride'])
def _indexer_decode_metadata_kernel(
    query_start_loc: Any,
    seq_lens: Any,
    block_table: Any,
    output_seq_lens: Any,
    output_block_table: Any,
    decode_lens: Any,
    indices: Any,
    per_req_lens: Any,
    num_reqs: Any,
    num_tokens: Any,
    capacity: Any,
    input_stride: Any,
    output_stride: Any,
    BLOCK_COLS: tl.constexpr,
) -> None: ...
