# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _thread import RLock
def _is_valid_linear_block_sparse_pattern(row_block_size: int, col_block_size: int) -> bool: ...
class LinearBlockSparsePattern:
    rlock: RLock = ...
    row_block_size: int = 1
    col_block_size: int = 4
    prev_row_block_size: int = 1
    prev_col_block_size: int = 4
    def __init__(self, row_block_size: int = 1, col_block_size: int = 4) -> None: ...
    def __enter__(self) -> None: ...
    def __exit__(
        self,
        exc_type: type[BaseException] | None,
        exc_value: BaseException | None,
        backtrace: object | None,
    ) -> None: ...
    @staticmethod
    def block_size() -> tuple[int, int]: ...
__all__ = ['LinearBlockSparsePattern']
