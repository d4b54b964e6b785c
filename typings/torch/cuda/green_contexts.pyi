# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.cuda
from torch.cuda.streams import Stream as _torch_cuda_streams_Stream
import functools
from typing import Any
from typing_extensions import deprecated
import torch
_STREAMS_PER_GREEN_CONTEXT_POOL: int
_WORKQUEUE_SCOPE_VALUES: dict[str, int]
_CONTEXT_STACK_DEPRECATION: str
@functools.cache
def _get_driver_version() -> int: ...
def _ensure_driver_version(version: int, message: str) -> None: ...
def _ensure_supported() -> None: ...
def _ensure_workqueue_supported() -> None: ...
def _parse_workqueue_scope(workqueue_scope: str | None) -> int | None: ...
class GreenContext:
    def __init__(
        self,
        *,
        num_sms: int | None = None,
        workqueue_scope: str | None = None,
        workqueue_concurrency_limit: int | None = None,
        device_id: int | None = None,
    ) -> None: ...
    def __del__(self) -> None: ...
    def _init_from_cuda_objects(self, device_id: int, green_ctx: Any, context: Any) -> None: ...
    @staticmethod
    def create(
        *,
        num_sms: int | None = None,
        workqueue_scope: str | None = None,
        workqueue_concurrency_limit: int | None = None,
        device_id: int | None = None,
    ) -> GreenContext: ...
    @staticmethod
    def max_workqueue_concurrency(device_id: int | None = None) -> int: ...
    def _ensure_alive(self) -> None: ...
    @deprecated(_CONTEXT_STACK_DEPRECATION, category=FutureWarning)
    def set_context(self) -> None: ...
    @deprecated(_CONTEXT_STACK_DEPRECATION, category=FutureWarning)
    def pop_context(self) -> None: ...
    def Stream(self) -> torch.cuda.Stream: ...
    _device_id: int | None
    _green_ctx: Any | None
    _context: Any | None
    _parent_stream: _torch_cuda_streams_Stream | None
    _green_ctx_streams: list[Any | None]
    _curr_stream_idx: int
__all__ = ['GreenContext']
