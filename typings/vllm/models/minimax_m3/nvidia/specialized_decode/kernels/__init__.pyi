# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from dataclasses import dataclass
STAGES: tuple[str, str, str, str, str, str, str, str]
BLACKWELL: tuple[str, str]
MAX_ROWS: int
PAIR_MAX_ROWS: int
FRONT_MAX_ROWS: int
@dataclass(frozen=True)
class KernelImpl:
    stage: str
    name: str
    target: str
    archs: tuple[str, ...]
    tps: tuple[int, ...]
    max_rows: int
    provenance: str
    cache_formats: tuple[str, ...] = ()
    notes: str = ''
    pow2_rows: bool = False
    min_rows: int = 1
    variant: str = ''
    def supports(self, arch: str, tp: int, rows: int) -> bool: ...
    def load(self) -> Any: ...
REGISTRY: dict[str, tuple[KernelImpl, ...]]
def select(
    stage: str,
    arch: str,
    tp: int,
    rows: int,
    variant: str | None = None,
) -> KernelImpl | None: ...
def fallback_stages(arch: str, tp: int, rows: int) -> tuple[str, ...]: ...
def supported_envelope(stage: str) -> list[tuple[tuple[str, ...], tuple[int, ...], int]]: ...
def max_rows(stage: str, variant: str = '') -> int: ...
__all__ = [
    'BLACKWELL',
    'FRONT_MAX_ROWS',
    'MAX_ROWS',
    'PAIR_MAX_ROWS',
    'REGISTRY',
    'STAGES',
    'KernelImpl',
    'fallback_stages',
    'max_rows',
    'select',
    'supported_envelope',
]
