# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.triton_utils import tl, triton
ROWS_PER_SHARD: tl.constexpr
NUM_ROWS: tl.constexpr
SHARD_BASES: tl.constexpr
SHARD_KEYS: tl.constexpr
GATHERERS: tl.constexpr
META_WORDS: tl.constexpr
READY_SEQ: tl.constexpr
READY_USED: tl.constexpr
READY_FLAGS: tl.constexpr
READY_WORLD: tl.constexpr
READY_QPS: tl.constexpr
READY_TIMEOUT: tl.constexpr
READY_LANDED: tl.constexpr
READY_FAILED: tl.constexpr
@triton.jit
def locate(
    ids: Any,
    meta: Any,
    item: Any,
    valid: Any,
    TABLES: tl.constexpr,
    K: tl.constexpr,
) -> tuple[Any, Any, Any, Any, Any]: ...
@triton.jit
def wait_landed(ready: Any, table: Any) -> None: ...
@triton.jit
def landed_row(
    rows: Any,
    slots: Any,
    ready: Any,
    table: Any,
    row: Any,
    valid: Any,
    ROW_STRIDE: tl.constexpr,
    PLACED: tl.constexpr,
) -> tuple[Any, Any]: ...
