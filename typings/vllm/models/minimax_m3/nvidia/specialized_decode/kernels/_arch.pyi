# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import functools
from dataclasses import dataclass
ARCHS: dict[tuple[int, int], str]
TMEM_COLUMNS: int
RESERVED_SMEM_PER_CTA: int
class UnsupportedArch(RuntimeError): ...
class ResidencyError(RuntimeError): ...
@dataclass(frozen=True)
class DeviceSpec:
    index: int
    name: str
    capability: tuple[int, int]
    arch: str
    sm_count: int
    smem_per_sm: int
    smem_per_block_opt_in: int
    max_threads_per_sm: int
    regs_per_sm: int
def arch_for(capability: tuple[int, int]) -> str: ...
@functools.cache
def device_spec(index: int | None = None) -> DeviceSpec: ...
def _driver_smem(index: int) -> tuple[int, int]: ...
def ctas_per_sm(
    spec: DeviceSpec,
    *,
    smem_bytes: int,
    threads: int,
    tmem_columns: int = 0,
    regs_per_thread: int = 0,
) -> int: ...
def check_persistent_grid(
    name: str,
    grid_ctas: int,
    occupancy_per_sm: int,
    spec: DeviceSpec,
) -> None: ...
@dataclass(frozen=True)
class GridUse:
    name: str
    ctas: int
    smem_bytes: int
    threads: int
    tmem_columns: int = 0
    regs_per_thread: int = 0
def _regs_per_cta(regs_per_thread: int, threads: int) -> int: ...
def check_co_resident(grids: list[GridUse], spec: DeviceSpec) -> None: ...
__all__ = [
    'ARCHS',
    'TMEM_COLUMNS',
    'DeviceSpec',
    'GridUse',
    'ResidencyError',
    'UnsupportedArch',
    'arch_for',
    'check_co_resident',
    'check_persistent_grid',
    'ctas_per_sm',
    'device_spec',
]
