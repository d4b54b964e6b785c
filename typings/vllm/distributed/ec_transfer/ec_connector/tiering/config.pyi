# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from vllm.config import VllmConfig
_SUPPORTED_FS_KEYS: set[str]
_SUPPORTED_BACKPRESSURE_KEYS: set[str]
_DEFAULT_READ_THREADS: int
_DEFAULT_WRITE_THREADS: int
_DEFAULT_BACKPRESSURE_CONFIG: dict[Any, Any]
def _get_positive_int(config: dict[str, Any], key: str, default: int | None = None) -> int: ...
def _get_bool(config: dict[str, Any], key: str, default: bool) -> bool: ...
def _get_positive_float(config: dict[str, Any], key: str, default: float) -> float: ...
@dataclass(frozen=True)
class ECFileSystemBackpressureConfig:
    enabled: bool
    high_water_s: float
    low_water_s: float
def _parse_backpressure(raw_config: object) -> ECFileSystemBackpressureConfig: ...
@dataclass(frozen=True)
class ECFileSystemTierConfig:
    root_dir: Path
    capacity_bytes: int
    n_read_threads: int
    n_write_threads: int
    backpressure: ECFileSystemBackpressureConfig
    fsync: bool
def _parse_filesystem_tier(raw_tier: object) -> ECFileSystemTierConfig: ...
@dataclass(frozen=True)
class ECTieringConfig:
    filesystem_tier: ECFileSystemTierConfig | None
    @property
    def filesystem_enabled(self) -> bool: ...
    @classmethod
    def from_vllm_config(cls, vllm_config: VllmConfig) -> ECTieringConfig: ...
