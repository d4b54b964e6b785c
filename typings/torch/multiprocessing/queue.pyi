# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from typing import Any
import multiprocessing.queues
from multiprocessing.reduction import ForkingPickler
class ConnectionWrapper:
    def __init__(self, conn): ...
    def send(self, obj): ...
    def recv(self): ...
    def __getattr__(self, name): ...
    conn: Any
class Queue(multiprocessing.queues.Queue):
    def __init__(self, *args, **kwargs): ...
    _reader: ConnectionWrapper
    _writer: ConnectionWrapper
    _send: Callable[..., Any]
    _recv: Callable[[], Any]
class SimpleQueue(multiprocessing.queues.SimpleQueue):
    def _make_methods(self): ...
    _reader: ConnectionWrapper
    _writer: ConnectionWrapper
