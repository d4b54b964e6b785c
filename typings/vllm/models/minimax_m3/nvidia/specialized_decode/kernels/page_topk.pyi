# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from typing_extensions import Self
from _thread import LockType
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
TOPK: int
MAX_COLS: int
MAX_ROWS: int
VARIANT: int
CHUNK: int
SINGLE_MAX: int
SPLIT_MIN_ROWS: int
MAX_SPLITS: int
MAX_ROW_HEADS: int
_lock: LockType
_compiled: dict[Any, Any]
def _ext() -> Any: ...
def max_splits(num_cols: int, chunk: int, single_max: int) -> int: ...
def _compiled_fn(split_mode: bool, has_diag: bool, pdl: bool, device: Any) -> Any: ...
class PageTopkStage:
    stage: str = ...
    def __init__(
        self,
        *,
        init_blocks: int,
        local_blocks: int,
        max_rows: int = 8,
        pdl: bool = True,
        chunk: int = ...,
        single_max: int = ...,
    ) -> None: ...
    def single_max_of(self, rows: int) -> int: ...
    def splits(self, cols: int, rows: int = ...) -> int: ...
    def build(self) -> Self: ...
    def __call__(
        self,
        scores: Any,
        n_valid: Any,
        page_rows: Any,
        table: Any,
        *,
        diag: Any = None,
    ) -> None: ...
    init_blocks: int
    local_blocks: int
    max_rows: int
    pdl: bool
    chunk: int
    single_max: int
    _m: bool | None
    _part: Tensor | None
    _cnt: Tensor | None
__all__ = ['PageTopkStage', 'TOPK', 'MAX_COLS', 'MAX_ROWS', 'CHUNK', 'SINGLE_MAX', 'max_splits']
