# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Iterator
from dataclasses import dataclass
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.warmup.cutedsl_warmup import CuTeDSLCompileUnit
_FA4_TILE_SIZE: int
_FA4_MAX_SPLITS: int
@dataclass(frozen=True, slots=True)
class KimiK3VisionFA4WarmupConfig:
    num_heads: int
    head_dim: int
    dtype: torch.dtype
    max_batch_size: int
    max_seqlen: int
@dataclass(frozen=True, slots=True)
class _FA4WarmupProbe:
    batch_size: int
    max_seqlen: int
    dispatch_key: tuple[int, bool, int | None]
def _combine_log_max_splits(head_dim: int, num_splits: int) -> int: ...
def _get_dispatch(
    config: KimiK3VisionFA4WarmupConfig,
    *,
    batch_size: int,
    max_seqlen: int,
    num_sms: int,
) -> tuple[int, bool, int | None]: ...
def _get_warmup_probes(
    config: KimiK3VisionFA4WarmupConfig,
    *,
    num_sms: int,
) -> tuple[_FA4WarmupProbe, ...]: ...
def _iter_compile_units(config: KimiK3VisionFA4WarmupConfig) -> Iterator[CuTeDSLCompileUnit]: ...
def _compile(config: KimiK3VisionFA4WarmupConfig, probe: _FA4WarmupProbe) -> None: ...
class _WarmupProvider:
    def __init__(self) -> None: ...
    def get_cutedsl_warmup_compile_units(self) -> tuple[CuTeDSLCompileUnit, ...]: ...
    configs: set[KimiK3VisionFA4WarmupConfig]
_PROVIDER: _WarmupProvider
def register_kimi_k3_vision_fa4_warmup(config: KimiK3VisionFA4WarmupConfig) -> None: ...
