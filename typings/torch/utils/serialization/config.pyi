# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Optional as _Optional
from torch.serialization import LoadEndianness as _LoadEndianess
class load:
    mmap: bool = False
    endianness: _Optional[_LoadEndianess] = None
    mmap_flags: int | None = ...
    calculate_storage_offsets: bool = False
class save:
    compute_crc32: bool = True
    use_pinned_memory_for_d2h: bool = False
    storage_alignment: int = 64
