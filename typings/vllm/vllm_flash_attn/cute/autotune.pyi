# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.vllm_flash_attn.cute.config import FwdConfig
_REPO_ROOT: Path
_ROUNDS: int
_REPLAYS: int
_WARMUP: int
_CLOCK_WARMUP: int
_COMPILE_TIMEOUT_SECONDS: int
def _normalize_kwargs(forward_kwargs: Mapping[str, Any]) -> dict[str, Any]: ...
def _decode_kwargs(encoded: Mapping[str, Any], device: torch.device | str) -> dict[str, Any]: ...
def _compile_one(
    config: FwdConfig | None,
    encoded_kwargs: Mapping[str, Any],
    device: torch.device,
) -> None: ...
def _compile_worker() -> None: ...
def _missing_kernels(config: FwdConfig | None, fake_kwargs: Mapping[str, Any]) -> set[Any]: ...
def _compile_barrier(
    configs: Sequence[FwdConfig],
    forward_kwargs: Mapping[str, Any],
    workers: int,
) -> None: ...
def compile_bucket(
    config: FwdConfig,
    head_dim_v: int,
) -> tuple[FwdConfig, tuple[int, int, int] | None]: ...
def _measure_configs(
    configs: Sequence[FwdConfig],
    forward_kwargs: Mapping[str, Any],
) -> FwdConfig: ...
def tune_fwd_config(
    configs: Sequence[FwdConfig],
    forward_kwargs: Mapping[str, Any],
    *,
    compile_workers: int = 8,
) -> FwdConfig: ...
