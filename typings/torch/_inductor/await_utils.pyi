# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import asyncio
from asyncio import AbstractEventLoop, Future
from collections.abc import Awaitable, Coroutine, Generator, Iterator
from contextlib import contextmanager
from contextvars import Context
from typing import Any, Protocol, TypeVar
from torch.utils._ordered_set import OrderedSet
T = TypeVar('T')
TCoro = Generator[Any, None, T]
class TaskFactory(Protocol):
    def __call__(
        self,
        __loop: AbstractEventLoop,
        __factory: Coroutine[None, None, object] | Generator[None, None, object],
        __context: Context | None = None,
        /,
    ) -> asyncio.futures.Future[object]: ...
TaskFactoryType = TaskFactory
def await_sync(awaitable: Awaitable[T]) -> T: ...
@contextmanager
def get_loop(always_create_new_loop: bool = False) -> Iterator[AbstractEventLoop]: ...
@contextmanager
def _new_loop(
    task_factory: TaskFactoryType | None = None,
) -> Iterator[asyncio.AbstractEventLoop]: ...
def _cancel_all_tasks(loop: AbstractEventLoop, tasks: OrderedSet[Future]) -> None: ...
def _patch_loop(loop: AbstractEventLoop) -> OrderedSet[Future]: ...
