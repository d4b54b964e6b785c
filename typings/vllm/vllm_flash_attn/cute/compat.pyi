# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from importlib.metadata import version
CUTEDSL_VERSION: tuple[int, ...]
from cutlass.memory import (  # type: ignore[attr-defined, import-not-found, import-untyped]
    SmemAllocator as SmemAllocator,
    TmemAllocator as TmemAllocator,
    get_smem_capacity_in_bytes as get_smem_capacity_in_bytes,
)
__all__ = ['CUTEDSL_VERSION', 'SmemAllocator', 'TmemAllocator', 'get_smem_capacity_in_bytes']
