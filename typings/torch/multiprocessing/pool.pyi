# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from typing import Any
import multiprocessing.pool
import multiprocessing.util as util
from torch.multiprocessing.queue import SimpleQueue
def clean_worker(*args, **kwargs): ...
class Pool(multiprocessing.pool.Pool):
    def _setup_queues(self): ...
    def _repopulate_pool(self): ...
    _inqueue: SimpleQueue
    _outqueue: SimpleQueue
    _quick_put: Callable[..., Any]
    _quick_get: Callable[[], Any]
