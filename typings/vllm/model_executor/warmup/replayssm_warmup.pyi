# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from collections.abc import Generator
from contextlib import contextmanager
from typing import Any
from vllm.v1.worker.gpu.model_runner import GPUModelRunner
logger: _VllmLogger
def _replayssm_autotune_kwargs(
    runner: GPUModelRunner,
    max_token_prefill_kwargs: dict[str, Any],
) -> tuple[int, dict[str, Any]] | None: ...
@contextmanager
def _temporary_replayssm_autotune_state(
    runner: GPUModelRunner,
    max_num_reqs: int,
    *,
    prepare_dummy_block_tables: bool = True,
) -> Generator[None]: ...
def replayssm_lifecycle_warmup(runner: GPUModelRunner) -> None: ...
def replayssm_autotune_warmup(runner: GPUModelRunner) -> None: ...
