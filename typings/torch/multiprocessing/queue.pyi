# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from typing import Any
import multiprocessing.queues
from multiprocessing.reduction import ForkingPickler
class ConnectionWrapper:
    def __init__(self, conn: Any) -> None: ...
    def send(self, obj: Any) -> None: ...
    def recv(self) -> Any: ...
    def __getattr__(self, name: Any) -> Any: ...
    conn: Any
class Queue(multiprocessing.queues.Queue):
    def __init__(self, *args: Any, **kwargs: Any) -> None: ...
    _reader: ConnectionWrapper
    _writer: ConnectionWrapper
    _send: Callable[..., Any]
    _recv: Callable[[], Any]
class SimpleQueue(multiprocessing.queues.SimpleQueue):
    def _make_methods(self) -> None: ...
    _reader: ConnectionWrapper
    _writer: ConnectionWrapper
