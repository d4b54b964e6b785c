# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.triton_utils import tl, triton
@triton.jit(do_not_specialize=['BATCH'])
def _group_prefix(
    Starts: Any,
    Lengths: Any,
    Ends: Any,
    BATCH: Any,
    R: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
@triton.jit(do_not_specialize=['BATCH', 'TOKENS', 'SLOTS', 'POS_PLANE'])
def _gather_groups(
    Keys: Any,
    Positions: Any,
    Tail: Any,
    Table: Any,
    Starts: Any,
    Lengths: Any,
    Ends: Any,
    Raw: Any,
    XYZ: Any,
    Requests: Any,
    Groups: Any,
    Live: Any,
    BATCH: Any,
    TOKENS: Any,
    SLOTS: Any,
    R: tl.constexpr,
    RING: tl.constexpr,
    KEY_ROW: tl.constexpr,
    KEY_COL: tl.constexpr,
    POS_PLANE: Any,
    POS_TOKEN: tl.constexpr,
    THREE: tl.constexpr,
    TAIL_BLOCK: tl.constexpr,
    TAIL_ROW: tl.constexpr,
    TABLE_ROW: tl.constexpr,
) -> None: ...
@triton.jit(do_not_specialize=['BATCH', 'TOKENS'])
def _query_metadata(
    Starts: Any,
    Lengths: Any,
    Owner: Any,
    Logical: Any,
    Upper: Any,
    Live: Any,
    BATCH: Any,
    TOKENS: Any,
    SEARCH_STEPS: tl.constexpr,
    R: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
@triton.jit(do_not_specialize=['POS_PLANE'])
def _write_tails(
    Keys: Any,
    Positions: Any,
    Tail: Any,
    Table: Any,
    Starts: Any,
    Lengths: Any,
    RING: tl.constexpr,
    KEY_ROW: tl.constexpr,
    KEY_COL: tl.constexpr,
    POS_PLANE: Any,
    POS_TOKEN: tl.constexpr,
    THREE: tl.constexpr,
    TAIL_BLOCK: tl.constexpr,
    TAIL_ROW: tl.constexpr,
    TABLE_ROW: tl.constexpr,
) -> None: ...
def prepare_groups(
    keys: Any,
    positions: Any,
    tail: Any,
    table: Any,
    starts: Any,
    lengths: Any,
    tokens: Any,
    ratio: Any,
) -> tuple[Any, Any, Any, Any, Any, Any, Any, Any, Any]: ...
def write_tails(
    keys: Any,
    positions: Any,
    tail: Any,
    table: Any,
    starts: Any,
    lengths: Any,
) -> None: ...
