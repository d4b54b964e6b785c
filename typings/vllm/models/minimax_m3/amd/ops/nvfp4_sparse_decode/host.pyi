# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
import functools
import torch  # type: ignore[import-not-found, import-untyped]
logger: _VllmLogger
_HIP_DEVICE_ATTRIBUTE_NUMBER_OF_XCCS: int
_SUPPORTED_XCD_COUNT: int
MAX_SPLITS: int
MAX_SPLIT_ROWS: int
@functools.cache
def _get_kernel(
    splits: int,
    topk: int,
    xcds: int,
    fp8_out: bool = False,
    place: int = ...,
    waves_per_eu: int = 0,
) -> Any: ...
def _query_xcd_count(device_index: int) -> int: ...
@functools.cache
def _xcd_count(device_index: int) -> int: ...
@functools.cache
def _split_buffers(device: torch.device) -> tuple[Any, Any]: ...
def decode_splits(num_rows: int, num_blocks: int, cus: int) -> int: ...
MAX_XCD_SPLITS: int
MAX_OCC2_REQS: int
def _xcd_plan(
    num_reqs: int,
    xcds: int,
    topk: int,
    decode_query_len: int,
    num_kv_heads: int,
    cus: int,
) -> tuple[int, int, int] | None: ...
def _grid_x(rows: int, ql: int, xcds: int, place: int) -> int: ...
def minimax_m3_nvfp4_sparse_decode_fly(
    q: torch.Tensor,
    kv_cache: torch.Tensor,
    topk_idx: torch.Tensor,
    block_table: torch.Tensor,
    seq_lens: torch.Tensor,
    sm_scale: float,
    output: torch.Tensor | None,
    k_scale: torch.Tensor | None = None,
    v_scale: torch.Tensor | None = None,
    decode_query_len: int = 1,
    splits: int | None = None,
    xcd_count: int | None = None,
    out_q: torch.Tensor | None = None,
    out_scale: torch.Tensor | None = None,
    place: int | None = None,
    waves_per_eu: int | None = None,
) -> None: ...
