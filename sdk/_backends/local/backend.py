"""One holder's use of a supervised worker, as a `Backend`."""

import asyncio
import contextlib
import re
import weakref
from collections.abc import Callable, Iterator

from sdk._backends.local import sharing
from sdk._backends.local.process import Launch
from sdk._backends.local.request_queue import PendingRequest
from sdk._backends.local.supervisor import LoadMailbox, Supervisor, closed_error
from sdk._backends.mailbox import Mailbox
from sdk._types.errors import InvalidRequestError, ModelLoadError, SDKError
from sdk._types.info import ModelInfo
from sdk._types.request import LoadRequest, Request, Update
from sdk._worker.wire import Progress

_OUT_OF_MEMORY = re.compile(r"memory|\balloc|bad_alloc", re.IGNORECASE)


class LocalBackend:
    def __init__(self, request: LoadRequest, python: str | None) -> None:
        """Begin to load. Follow with `wait` or `await_ready`."""
        self._supervisor = sharing.acquire(request, Launch.here(python))
        self._token = object()
        self._release = weakref.finalize(self, sharing.release, self._supervisor)
        self._release.atexit = False
        self._loading: LoadMailbox = Mailbox()
        self._supervisor.await_load(self._loading)

    def wait(self, show: Callable[[Progress], None]) -> None:
        with self._closing_on_failure():
            while isinstance(news := self._loading.get(), Progress):
                show(news)

    async def await_ready(self, show: Callable[[Progress], None]) -> None:
        with self._closing_on_failure():
            while isinstance(news := await self._loading.aget(), Progress):
                show(news)

    @property
    def info(self) -> ModelInfo:
        assert self._supervisor.info is not None
        return self._supervisor.info

    @property
    def restarts(self) -> int:
        return self._supervisor.restarts

    def open(self, request: Request, *, streamed: bool) -> "_Exchange":
        if request.extra_body:
            raise InvalidRequestError("extra_body is for servers; a local engine cannot honour it")
        job = self._submit(PendingRequest(request, self._token, streamed=streamed))
        return _Exchange(self._supervisor, job)

    def count_tokens(self, request: Request) -> int:
        count = self._submit(PendingRequest(request, self._token, only_count=True))
        while not isinstance(answer := count.mailbox.get(), int):
            pass
        return answer

    def close(self) -> None:
        if self._let_go():
            self._supervisor.join()

    async def aclose(self) -> None:
        if self._let_go():
            await asyncio.to_thread(self._supervisor.join)

    def _let_go(self) -> bool:
        self._supervisor.cancel_all(self._token)
        return bool(self._release())

    def _submit(self, job: PendingRequest) -> PendingRequest:
        if not self._release.alive:
            raise closed_error()
        if self._supervisor.is_inherited:
            raise SDKError("this model was loaded before a fork; load it again in this process")
        self._supervisor.submit(job)
        return job

    @contextlib.contextmanager
    def _closing_on_failure(self) -> Iterator[None]:
        try:
            yield
        except BaseException as error:
            self.close()
            if isinstance(error, ModelLoadError):
                error.args = (_with_memory_advice(str(error)),)
            raise


class _Exchange:
    def __init__(self, supervisor: Supervisor, job: PendingRequest) -> None:
        self._supervisor = supervisor
        self._job = job

    def receive(self) -> Update:
        update = self._job.mailbox.get()
        assert not isinstance(update, int)
        return update

    async def areceive(self) -> Update:
        update = await self._job.mailbox.aget()
        assert not isinstance(update, int)
        return update

    def unread(self) -> list[Update]:
        return [update for update in self._job.mailbox.unread() if not isinstance(update, int)]

    def close(self) -> None:
        self._supervisor.cancel(self._job)

    async def aclose(self) -> None:
        self.close()


def _with_memory_advice(message: str) -> str:
    headline, newline, rest = message.partition("\n")
    if not _OUT_OF_MEMORY.search(headline):
        return message
    advice = "To fit in memory, try a smaller or quantised model, or a shorter context_length."
    if others := sharing.open_models():
        advice += f" These models are still open, and close() frees them: {', '.join(others)}"
    return f"{headline}\n{advice}{newline}{rest}"
