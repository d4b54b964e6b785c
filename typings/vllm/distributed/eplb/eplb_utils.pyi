# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from threading import Event as _threading_Event
from torch._C import Event  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
import contextlib
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import ParallelConfig
logger: _VllmLogger
@contextlib.contextmanager
def device_stream(stream: torch.Stream | None) -> Any: ...
class CpuGpuEvent:
    def __init__(self) -> None: ...
    def wait(self, stream: torch.Stream | None = None, timeout: float | None = None) -> bool: ...
    def record(self, stream: torch.Stream | None = None) -> None: ...
    _event: Event
    _recorded: _threading_Event
def override_envs_for_eplb(
    parallel_config: ParallelConfig,
    moe_backend: str | None = None,
) -> None: ...
