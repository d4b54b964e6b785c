"""One reference to a supervised worker, as a `Backend`."""

import asyncio
import contextlib
import functools
import weakref
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

from sdk._backends.local import sharing
from sdk._backends.local.process import Launch
from sdk._backends.local.request_queue import PendingRequest
from sdk._backends.local.supervisor import LoadMailbox
from sdk._backends.mailbox import Mailbox, MailboxCall
from sdk._backends.protocol import (
    Identity,
    PendingCall,
    Purpose,
    closed_error,
    refuse_extra_body,
    require,
    warn_of_fallback,
)
from sdk._engines.registry import ENGINES
from sdk._types.errors import SDKError
from sdk._types.info import ModelInfo
from sdk._types.operations import Operation
from sdk._types.request import LoadRequest, Request, Update
from sdk._worker.wire import Progress

_T = TypeVar("_T")


class LocalBackend:
    # Twice the largest batch that an engine runs by default, so that a row is always waiting.
    concurrency = 2048
    is_supervised = True
    url = None
    model_list = None
    joins_tools_and_output = True

    def __init__(self, request: LoadRequest, python: str | None) -> None:
        """Begin to load. Follow with `wait` or `await_ready`."""
        self._supervisor = sharing.acquire(request, Launch.here(python))
        self._chat_template = request.chat_template
        self._adapters = request.adapters
        self._has_warned = False
        self._options = (
            ENGINES[request.engine].changing_answers(request.options) if request.engine else {}
        )
        self._token = object()
        self._release = weakref.finalize(self, sharing.release, self._supervisor)
        self._release.atexit = False
        self._loading: LoadMailbox = Mailbox()
        self._supervisor.await_load(self._loading)

    def wait(self, show: Callable[[str, int, int | None], None]) -> None:
        with self._closing_on_failure():
            while isinstance(news := self._loading.get(), Progress):
                show(news.stage, news.done, news.total)

    async def await_ready(self, show: Callable[[str, int, int | None], None]) -> None:
        with self._closing_on_failure():
            while isinstance(news := await self._loading.aget(), Progress):
                show(news.stage, news.done, news.total)

    @property
    def info(self) -> ModelInfo:
        assert self._supervisor.info is not None
        return self._supervisor.info

    @property
    def is_open(self) -> bool:
        return self._release.alive and not self._supervisor.is_inherited

    @property
    def restarts(self) -> int:
        return self._supervisor.restarts

    @property
    def identity(self) -> Identity:
        info, (model, *adapters) = self.info, self._supervisor.files
        named = adapters.pop() if adapters and not self._adapters else model
        return Identity(
            name=info.name,
            engine=info.engine,
            revision=info.revision,
            dtype=info.dtype,
            quantization=info.quantization,
            chat_template=self._chat_template,
            files=named if Path(info.name).is_absolute() else None,
            base=None if named is model else model,
            projector=model.projector,
            options=self._options,
            adapters=self._adapters,
            adapter_files=dict(zip(self._adapters, adapters, strict=True)),
        )

    def open(self, request: Request, purpose: Purpose) -> PendingCall[Update]:
        require("complete", self.info)
        refuse_extra_body(request.extra_body)
        if request.offered_tools and self.info.tool_format == "fallback" and not self._has_warned:
            self._has_warned = True
            warn_of_fallback(self.info)
        return self._submit(PendingRequest[Update](request, self._token, purpose))

    def run(self, operation: Operation[_T], purpose: Purpose) -> PendingCall[_T]:
        refuse_extra_body(operation.extra_body)
        return self._submit(PendingRequest(operation, self._token, purpose))

    def close(self) -> None:
        if self._detach():
            self._supervisor.join()

    async def aclose(self) -> None:
        if self._detach():
            await asyncio.to_thread(self._supervisor.join)

    def _detach(self) -> bool:
        self._supervisor.cancel_all(self._token)
        return bool(self._release())

    def _submit(self, pending: PendingRequest[_T]) -> PendingCall[_T]:
        if not self._release.alive:
            raise closed_error()
        if self._supervisor.is_inherited:
            raise SDKError("this model was loaded before a fork; load it again in this process")
        self._supervisor.submit(pending)
        return _LocalCall(pending.mailbox, functools.partial(self._supervisor.cancel, pending))

    @contextlib.contextmanager
    def _closing_on_failure(self) -> Iterator[None]:
        try:
            yield
        except BaseException as error:
            self.close()
            _add_memory_advice(error, shorten="context_length")
            raise


class _LocalCall(MailboxCall[_T]):
    def receive(self) -> _T:
        try:
            return super().receive()
        except SDKError as error:
            _add_memory_advice(error, shorten="request")
            raise

    async def areceive(self) -> _T:
        try:
            return await super().areceive()
        except SDKError as error:
            _add_memory_advice(error, shorten="request")
            raise


def _add_memory_advice(error: BaseException, *, shorten: str) -> None:
    """On a line of its own, which a server does not pass on to its clients."""
    if not isinstance(error, SDKError) or error.code != "out_of_memory":
        return
    headline, newline, rest = str(error).partition("\n")
    advice = (
        f"To fit in memory, try a shorter {shorten}, or a smaller or quantised model. To share a "
        'device, limit each model with the option "cache_bytes", or on vLLM with a share, as in '
        'options={"gpu_memory_utilization": 0.4}.'
    )
    if held := sharing.open_models():
        advice += f" Close any of sdk.open_models() that you can spare: {', '.join(held)}"
    error.args = (f"{headline}\n{advice}{newline}{rest}",)
