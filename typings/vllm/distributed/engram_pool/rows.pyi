# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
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
def locate(ids, meta, item, valid, TABLES: tl.constexpr, K: tl.constexpr): ...
@triton.jit
def wait_landed(ready, table): ...
@triton.jit
def landed_row(rows, slots, ready, table, row, valid, ROW_STRIDE: tl.constexpr, PLACED: tl.constexpr): ...
