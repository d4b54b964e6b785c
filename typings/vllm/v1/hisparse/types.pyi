# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
ACTIVE_TAIL_PAGES: int
@dataclass(frozen=True, slots=True)
class SparseKVPageTransfer:
    transfer_id: int
    host_block_id: int
    resident_block_ids: tuple[int, ...]
    restore: bool = False
@dataclass(frozen=True, slots=True)
class SparseKVRowMirror:
    source_starts: tuple[int, ...]
    destination_start: int
    num_rows: int
@dataclass(frozen=True, slots=True)
class SparseKVResidencyUpdate:
    pages: list[int]
    block_ids: tuple[list[int], ...]
@dataclass(slots=True)
class SparseKVOffloadCommand:
    page_transfers: list[SparseKVPageTransfer]
