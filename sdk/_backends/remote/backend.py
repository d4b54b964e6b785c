"""A model on a server, as a `Backend`."""

import asyncio
import contextlib
import copy
import os
import weakref
from collections.abc import Mapping, Sequence
from concurrent.futures import Future
from typing import Self

import msgspec

from sdk._backends.mailbox import Mailbox
from sdk._backends.remote import bodies, io_loop, listing, payload, retry
from sdk._backends.remote.embeddings import embed
from sdk._backends.remote.generation import Generation
from sdk._backends.remote.listing import Served
from sdk._backends.remote.server import Server
from sdk._backends.remote.workarounds import Workaround
from sdk._types.errors import RequestTimeoutError, SDKError, ServerError
from sdk._types.info import ModelInfo
from sdk._types.request import Finished, Request, Turn, Update

_LISTING_SECONDS = 10


class RemoteBackend:
    restarts = 0

    def __init__(self, server: Server, name: str | None) -> None:
        """With a `name`, a server that is not up yet is no error: the first call will tell."""
        self.server = server
        name = name or server.endpoint.deployment
        self._served = Served(name or "")
        self._has_listed = server.endpoint.deployment is not None  # It has no list.
        self._learned: set[Workaround] = set()
        self._is_probe = False
        self._release = weakref.finalize(self, server.close)
        self._release.atexit = False
        try:
            if name is None:
                server.run(lambda: self._list(None))
            else:
                with contextlib.suppress(RequestTimeoutError):
                    server.run(self._learn)
        except BaseException:
            self.close()
            raise

    @property
    def info(self) -> ModelInfo:
        return ModelInfo(
            name=self._served.name,
            engine="remote",
            reason=f"connected to {self.server.endpoint.api}",
            context_length=self._served.context_length,
        )

    def open(self, request: Request, *, streamed: bool) -> "_Exchange":
        payload.check(request)
        mailbox: Mailbox[Update] = Mailbox()

        def deliver(update: Update) -> None:
            mailbox.put(update, wake=streamed or isinstance(update, Finished))

        generation = Generation(self.server, request, deliver)

        async def run() -> None:
            await self._learn()
            try:
                await generation.run(self._served, self._learned, repeat=not self._is_probe)
            except ServerError as error:
                if not (self._is_probe and error.status in (400, 404, 405, 501)):
                    raise
                as_chat = msgspec.structs.replace(request, prompt=[Turn("user", "a")])
                chat = Generation(self.server, as_chat, deliver)
                await chat.run(self._served, self._learned, repeat=False)

        return _Exchange(self.server.start(run, request.timeout), mailbox)

    def embed(self, texts: Sequence[str], options: Mapping[str, object]) -> list[list[float]]:
        return io_loop.wait(embed(self.server, self._served.name, texts, options))

    async def aembed(
        self, texts: Sequence[str], options: Mapping[str, object]
    ) -> list[list[float]]:
        return await asyncio.wrap_future(embed(self.server, self._served.name, texts, options))

    def for_probe(self) -> Self:
        """A view for `health`: it never retries, and it chats if the server cannot complete."""
        probe = copy.copy(self)
        probe._is_probe = True
        return probe

    def close(self) -> None:
        if (closing := self._release()) is not None:
            closing.result()

    async def aclose(self) -> None:
        if (closing := self._release()) is not None:
            await asyncio.shield(asyncio.wrap_future(closing))

    async def _list(self, name: str | None) -> None:
        endpoint = self.server.endpoint
        try:
            text = await self.server.fetch("GET", endpoint.url("/models"), repeat=name is None)
            found = bodies.decode(text, listing.Listing, endpoint.redact)
        except ServerError as error:
            if error.status not in (401, 403):
                advice = f"{endpoint.api}/models lists no models: check the URL, or give model="
                error.args = (f"{error}; {advice}",)
            raise
        self._served, self._has_listed = listing.choose(found, name), True

    async def _learn(self) -> None:
        """Find out which server this is, if it will say. A call can do without."""
        if self._has_listed:
            return
        try:
            async with asyncio.timeout(_LISTING_SECONDS):
                await self._list(self._served.name)
        except TimeoutError:
            pass
        except SDKError as error:
            lacks_route = isinstance(error, ServerError) and error.status in (500, 501)
            self._has_listed |= lacks_route or not retry.is_transient(error)


class _Exchange:
    def __init__(self, work: Future[None], mailbox: Mailbox[Update]) -> None:
        self._work = work
        self._mailbox = mailbox
        self._pid = os.getpid()
        work.add_done_callback(lambda done: _report(done, mailbox))

    def receive(self) -> Update:
        return self._mailbox.get()

    async def areceive(self) -> Update:
        return await self._mailbox.aget()

    def unread(self) -> list[Update]:
        return self._mailbox.unread()

    def close(self) -> None:
        if os.getpid() == self._pid:  # From a fork, this would write to the parent's event loop.
            self._work.cancel()

    async def aclose(self) -> None:
        self.close()


def _report(work: Future[None], mailbox: Mailbox[Update]) -> None:
    """However the work ended, its reader must wake."""
    error = SDKError("the call was cancelled") if work.cancelled() else work.exception()
    if isinstance(error, SDKError):
        mailbox.put(error)
    elif error is not None:  # From a hook or a transport of the user's client, say.
        failure = SDKError(f"the request failed with {type(error).__name__}")
        failure.__cause__ = error
        mailbox.put(failure)
