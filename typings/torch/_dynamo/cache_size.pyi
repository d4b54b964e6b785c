# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import logging
import weakref
from dataclasses import dataclass
from typing import Any
from torch._guards import CompileId
from torch._dynamo.types import DynamoFrameType
log: logging.Logger
@dataclass
class CacheSizeRelevantForFrame:
    num_cache_entries: int = 0
    num_cache_entries_with_same_id_matched_objs: int = 0
    total_cache_entries_all_regions: int = 0
    def will_compilation_exceed(self, limit: int) -> bool: ...
    def will_compilation_exceed_accumulated_limit(self) -> bool: ...
    def will_compilation_exceed_specific_limit(self, limit: int) -> bool: ...
def _get_weakref_from_f_locals(
    frame: DynamoFrameType,
    local_name: str,
) -> weakref.ref[Any] | None: ...
def _has_same_id_matched_objs(frame: DynamoFrameType, cache_entry: Any) -> bool: ...
def compute_cache_size(
    frame: DynamoFrameType,
    cache_entries: list[Any],
    total_cache_entries_all_regions: int = 0,
) -> CacheSizeRelevantForFrame: ...
def is_recompilation(cache_size: CacheSizeRelevantForFrame) -> bool: ...
def exceeds_recompile_limit(
    cache_size: CacheSizeRelevantForFrame,
    compile_id: CompileId,
) -> tuple[bool, str]: ...
