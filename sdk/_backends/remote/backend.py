"""A model on a server, as a `Backend`."""

import asyncio
import contextlib
import dataclasses
import weakref
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from typing import Any, ClassVar, TypeVar, get_args

import msgspec

from sdk._backends.mailbox import Mailbox, MailboxCall
from sdk._backends.protocol import Identity, ModelList, PendingCall, Purpose, require
from sdk._backends.remote import listing, payload, pooling, profiles, retry, scoring
from sdk._backends.remote.generation import RemoteGeneration
from sdk._backends.remote.listing import ListedModel
from sdk._backends.remote.server import RemoteServer
from sdk._backends.remote.workarounds import Workaround
from sdk._openai.extension import LOAD_ROUTE
from sdk._types.errors import RequestTimeoutError, SDKError, ServerError
from sdk._types.info import Capability, ModelInfo
from sdk._types.operations import CountTokens, Embed, Operation, Outcome, Rerank, ScoreTexts
from sdk._types.request import Finished, Request, Turn, Update

_T = TypeVar("_T")

_LISTING_SECONDS = 10


class RemoteBackend:
    concurrency = 32
    is_supervised = False
    joins_tools_and_output = False  # Given a schema, vLLM's server never calls a tool.
    restarts = 0

    def __init__(self, server: RemoteServer, name: str | None) -> None:
        """With a `name`, a server that is not up yet is no error: the first call will tell."""
        self.server, self.url = server, server.endpoint.api
        name = name or server.endpoint.deployment
        self._served = ListedModel(name or "")
        self._has_listed = server.endpoint.deployment is not None  # It has no list.
        self._learned: set[Workaround] = set()
        self.changes = 0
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
        profile = self._served.profile if self._has_listed else profiles.VLLM  # It may yet be.
        info = ModelInfo(
            name=self._served.name,
            engine="remote",
            reason=f"connected to {self.url}",
            context_length=self._served.context_length,
            capabilities=profile.capabilities,
        )
        if (extension := self._served.extension) is None:
            return info
        known = frozenset(get_args(Capability)).intersection(extension.capabilities)
        facts = msgspec.structs.asdict(extension)
        facts["capabilities"] = known
        return dataclasses.replace(info, **facts)

    @property
    def identity(self) -> Identity:
        served, extension = self._served, self._served.extension
        facts = [
            served.base,
            *([extension.revision, extension.dtype, extension.quantization] if extension else []),
        ]
        listed = " ".join(filter(None, facts)) or None
        return Identity(name=served.name, engine="remote", listed=listed)

    @property
    def model_list(self) -> ModelList:
        return self

    def open(self, request: Request, purpose: Purpose) -> PendingCall[Update]:
        self._check(request)
        mailbox: Mailbox[Update] = Mailbox()

        def deliver(update: Update) -> None:
            mailbox.put(update, wake=purpose == "stream" or isinstance(update, Finished))

        generation = RemoteGeneration(
            self.server, request, deliver, is_streamed=purpose == "stream"
        )

        async def run() -> None:
            await self._learn()
            try:
                await generation.run(self._served, self._learned, repeat=purpose != "health")
            except ServerError as error:
                if not (purpose == "health" and error.status in (400, 404, 405, 501)):
                    raise
                as_chat = msgspec.structs.replace(request, prompt=[Turn("user", "a")])
                chat = RemoteGeneration(self.server, as_chat, deliver)
                await chat.run(self._served, self._learned, repeat=False)

        return self._start(run, request.timeout, mailbox)

    def run(self, operation: Operation[_T], purpose: Purpose) -> PendingCall[_T]:
        mailbox: Mailbox[_T] = Mailbox()

        async def run() -> None:
            mailbox.put(await self._HANDLERS[type(operation)](self, operation))

        return self._start(run, operation.timeout, mailbox)

    def list_again(self) -> None:
        """A list that had only the name is not read again: a provider's is long."""
        if not (self._has_listed and self._served == ListedModel(self._served.name)):
            self.server.run(lambda: self._list(self._served.name), _LISTING_SECONDS)

    def close(self) -> None:
        if (closing := self._release()) is not None:
            closing.result()

    async def aclose(self) -> None:
        if (closing := self._release()) is not None:
            await asyncio.shield(asyncio.wrap_future(closing))

    def _check(self, request: Request) -> None:
        payload.check(request)
        if request.adapter is not None and "adapter" not in self._served.profile.options:
            require("adapters", self.info)

    async def _admit(self, operation: CountTokens | ScoreTexts) -> ListedModel:
        self._check(operation.request)
        await self._learn()
        require(operation.needs, self.info)
        return self._served

    async def _count_tokens(self, operation: CountTokens) -> Outcome:
        return await scoring.count_tokens(self.server, await self._admit(operation), operation)

    async def _score(self, operation: ScoreTexts) -> Outcome:
        return await scoring.score(self.server, await self._admit(operation), operation)

    async def _embed(self, operation: Embed) -> Outcome:
        if operation.truncate or operation.prompt_name:
            await self._learn()
        return await pooling.embed(self.server, self._served, operation)

    async def _rerank(self, operation: Rerank) -> Outcome:
        if operation.truncate:
            await self._learn()
        return await pooling.rerank(self.server, self._served, operation)

    _HANDLERS: ClassVar[dict[type, Callable[..., Awaitable[Any]]]] = {
        CountTokens: _count_tokens,
        ScoreTexts: _score,
        Embed: _embed,
        Rerank: _rerank,
    }

    def _start(
        self, work: Callable[[], Awaitable[None]], timeout: float | None, mailbox: Mailbox[_T]
    ) -> PendingCall[_T]:
        future = self.server.start(work, timeout)
        future.add_done_callback(lambda done: _report(done, mailbox))
        return MailboxCall(mailbox, future.cancel)

    async def _list(self, name: str | None) -> None:
        endpoint = self.server.endpoint
        try:
            text = await self.server.fetch("GET", endpoint.url("/models"), repeat=name is None)
            found = self.server.decode(text, listing.Listing)
        except ServerError as error:
            if error.status not in (401, 403):
                advice = f"{endpoint.api}/models lists no models: check the URL, or give model="
                error.args, error.code = (f"{error}; {advice}",), "model_not_named"
            raise
        served = listing.choose(found, name)
        self.changes += self._has_listed and served != self._served
        self._served, self._has_listed = served, True

    async def _learn(self) -> None:
        await self._learn_server()
        if self._served.is_unloaded:  # A load may take far longer than a listing.
            url, name = self.server.endpoint.url(LOAD_ROUTE), self._served.name
            found = await self.server.post(url, {"model": name}, listing.Listing)
            self._served = listing.choose(found, name)

    async def _learn_server(self) -> None:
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


def _report(work: Future[None], mailbox: Mailbox[_T]) -> None:
    """However the work ended, its reader must wake."""
    error = SDKError("the call was cancelled") if work.cancelled() else work.exception()
    if isinstance(error, SDKError):
        mailbox.put(error)
    elif error is not None:  # From a hook or a transport of the user's client, say.
        failure = SDKError(f"the request failed with {type(error).__name__}")
        failure.__cause__ = error
        mailbox.put(failure)
