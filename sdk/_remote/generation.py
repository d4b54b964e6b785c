"""Ask a server for one answer, and pass on its updates. Runs on the portal."""

import asyncio
import contextlib
from collections.abc import Callable

from sdk._remote import payload
from sdk._remote.answer import Answer
from sdk._remote.bodies import Response
from sdk._remote.listing import Served
from sdk._remote.server import Server
from sdk._types import measure
from sdk._types.errors import SDKError, TransportError
from sdk._types.request import Request, Update

_DRAIN_SECONDS = 0.5


class Generation:
    def __init__(self, server: Server, request: Request, deliver: Callable[[Update], None]) -> None:
        self._server = server
        self._request = request
        self._deliver = deliver
        self._called_at = measure.now()
        self._answer = Answer(request, server.endpoint.redact)

    async def run(self, served: Served, *, repeat: bool) -> None:
        default_length = payload.leaves_length_unset(self._request)
        try:
            await self._ask(served, repeat=repeat, default_length=default_length)
        except SDKError as error:
            is_ours = default_length and payload.objects_to_default_length(error)
            if self._answer.has_output or not is_ours:
                raise
            await self._ask(served, repeat=repeat, default_length=False)

    async def _ask(self, served: Served, *, repeat: bool, default_length: bool) -> None:
        try:
            ended_at = await self._server.send(
                "POST",
                self._server.endpoint.api + payload.route(self._request),
                payload.build(self._request, served, default_length=default_length),
                self._read,
                lambda: repeat and not self._answer.has_output,
            )
        except BaseException as error:
            if not (isinstance(error, TransportError) and self._answer.is_whole):
                for output in self._answer.salvage():
                    self._deliver(output)
                raise
            ended_at = self._flush()  # Only the usage was lost.
        self._deliver(self._answer.finish(ended_at))

    async def _read(self, response: Response) -> float:
        answer = self._answer = Answer(self._request, self._server.endpoint.redact)
        async for piece in response.pieces:
            for output in answer.feed(piece, measure.now() - self._called_at):
                self._deliver(output)
            if answer.is_over:
                break
        ended_at = self._flush()
        if answer.is_done:
            # A connection can be used again only once its body has been read to the end.
            with contextlib.suppress(Exception):
                async with asyncio.timeout(_DRAIN_SECONDS):
                    async for _ in response.pieces:
                        pass
        return ended_at

    def _flush(self) -> float:
        elapsed = measure.now() - self._called_at
        for output in self._answer.flush(elapsed):
            self._deliver(output)
        return elapsed
