# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import functools
from vllm.triton_utils import tl, triton
@triton.jit
def _flydsl_key(score: Any, index: Any, valid: Any) -> Any: ...
@triton.jit(do_not_specialize=['SH', 'SR', 'ROWS', 'COLS', 'PARTS', 'OH', 'OR'])
def _m3_parallel_topk_partial(
    score: Any,
    lengths: Any,
    partial: Any,
    output: Any,
    SH: Any,
    SR: Any,
    ROWS: Any,
    COLS: Any,
    QUERY: tl.constexpr,
    CHUNK: tl.constexpr,
    PARTS: Any,
    OH: Any,
    OR: Any,
    ADAPTIVE: tl.constexpr,
) -> None: ...
@triton.jit(do_not_specialize=['OH', 'OR', 'ROWS', 'COLS', 'PARTS'])
def _m3_parallel_topk_merge(
    partial: Any,
    lengths: Any,
    output: Any,
    OH: Any,
    OR: Any,
    ROWS: Any,
    COLS: Any,
    QUERY: tl.constexpr,
    CHUNK: tl.constexpr,
    PARTS: Any,
    MERGE: tl.constexpr,
    ADAPTIVE: tl.constexpr,
) -> None: ...
@triton.jit(do_not_specialize=['SH', 'SR'])
def _m3_row_topk(
    score: Any,
    head: Any,
    row: Any,
    live: Any,
    SH: Any,
    SR: Any,
    WIDTH: tl.constexpr,
) -> Any: ...
@triton.jit(do_not_specialize=['SH', 'SR', 'OH', 'OR', 'ROWS', 'COLS', 'PARTS'])
def _m3_parallel_topk_fused(
    score: Any,
    lengths: Any,
    partial: Any,
    counters: Any,
    output: Any,
    SH: Any,
    SR: Any,
    OH: Any,
    OR: Any,
    ROWS: Any,
    COLS: Any,
    QUERY: tl.constexpr,
    CHUNK: tl.constexpr,
    PARTS: Any,
    MERGE: tl.constexpr,
    ADAPTIVE: tl.constexpr,
    COUNTER_STRIDE: tl.constexpr,
) -> None: ...
@functools.cache
def _buffers(
    heads: Any,
    rows: Any,
    cols: Any,
    device_index: Any,
    stream_id: Any,
) -> tuple[Any, Any]: ...
def parallel_decode_topk(
    score: Any,
    output: Any,
    lengths: Any,
    query_len: Any,
    cols: Any,
) -> None: ...
