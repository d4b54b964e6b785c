# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from typing import Any
import multiprocessing.pool
import multiprocessing.util as util
from torch.multiprocessing.queue import SimpleQueue
def clean_worker(*args: Any, **kwargs: Any) -> None: ...
class Pool(multiprocessing.pool.Pool):
    def _setup_queues(self) -> None: ...
    def _repopulate_pool(self) -> None: ...
    _inqueue: SimpleQueue
    _outqueue: SimpleQueue
    _quick_put: Callable[..., Any]
    _quick_get: Callable[[], Any]
