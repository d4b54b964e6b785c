"""What each route does with the model."""

import asyncio
import time
from collections.abc import Callable
from typing import TypeVar

import msgspec
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from sdk._api.async_model import aprobe
from sdk._api.model import Model, client_of
from sdk._openai.extension import SOFTWARE, ModelExtension
from sdk._serve import operations
from sdk._serve.answers import CompletionWriter
from sdk._serve.choices import Choices
from sdk._serve.errors import Refusal
from sdk._serve.exchange import HttpExchange
from sdk._serve.guards import SMALL_BYTES
from sdk._serve.metrics import ServerMetrics
from sdk._serve.requests import read_completion
from sdk._types.errors import InvalidRequestError, RequestTimeoutError

_T = TypeVar("_T")

_PROBE_SECONDS = 5  # Both its timeout, and how long its result stands.
_QUICK_BYTES = 2**13


class Routes:
    def __init__(self, model: Model, name: str) -> None:
        self._model, self._client, self._name = model, client_of(model), name
        self._adapters = list(self._client.backend.identity.adapters)
        self._created = int(time.time())
        self._probe: tuple[float, asyncio.Task[Exception | None]] | None = None
        self.metrics = ServerMetrics(lambda: self._client.backend.restarts)

    async def models(self, exchange: HttpExchange) -> None:
        if (name := exchange.request.path_params.get("name")) is not None:
            await exchange.send_json(self._entry(self._known(name)))
        else:
            entries = [self._entry(each) for each in (self._name, *self._adapters)]
            await exchange.send_json({"object": "list", "data": entries})

    async def health(self, exchange: HttpExchange) -> None:
        """However often it is asked, the engine gets one probe at a time."""
        now, probe = time.monotonic(), self._probe
        if probe is None or (probe[1].done() and now > probe[0] + _PROBE_SECONDS):
            probe = self._probe = now, asyncio.create_task(self._probe_error())
        error = await asyncio.shield(probe[1])
        # A busy or restarting engine is well. The supervisor replaces one that is stuck.
        if not isinstance(error, RequestTimeoutError | None):
            raise Refusal(503, "unhealthy", f"{type(error).__name__}: {error}".partition("\n")[0])
        await exchange.send_json({"status": "ok" if error is None else "busy"})

    async def prometheus(self, exchange: HttpExchange) -> None:
        await exchange.send(self.metrics.exposition(), CONTENT_TYPE_PLAIN_0_0_4)

    async def chat(self, exchange: HttpExchange) -> None:
        await self._generate(exchange, is_chat=True)

    async def complete(self, exchange: HttpExchange) -> None:
        await self._generate(exchange, is_chat=False)

    async def embed(self, exchange: HttpExchange) -> None:
        name = self._take_model(exchange)
        task = await _checked(exchange, lambda: operations.EmbeddingsTask(exchange.body))
        for part in task.parts():
            try:
                outcome = await self._client.arun(part)
            except InvalidRequestError as error:
                raise task.renumbered(error) from None
            self.metrics.count_operation(outcome)
            exchange.share.hold(task.add(outcome))
        await exchange.send_json(task.answer(name))

    async def rerank(self, exchange: HttpExchange) -> None:
        name = self._take_model(exchange)
        await self._operate(exchange, lambda: operations.rerank(exchange.body, name))

    async def count_tokens(self, exchange: HttpExchange) -> None:
        self._take_model(exchange)
        await self._operate(exchange, lambda: operations.count_tokens(exchange.body))

    async def score(self, exchange: HttpExchange) -> None:
        adapter = self._adapter(self._take_model(exchange))
        await self._operate(exchange, lambda: operations.score(exchange.body, adapter))

    async def _probe_error(self) -> Exception | None:
        try:
            await aprobe(self._model, _PROBE_SECONDS)
        except Exception as error:
            return error
        return None

    async def _generate(self, exchange: HttpExchange, *, is_chat: bool) -> None:
        name = self._take_model(exchange)
        completion = await _checked(
            exchange, lambda: read_completion(exchange.body, self._adapter(name), is_chat=is_chat)
        )
        exchange.share.grow_to(len(completion.requests))
        choices, answer = (
            Choices(self._client, self.metrics, completion),
            CompletionWriter(completion, name),
        )
        async with choices.running():
            if not completion.is_streamed:
                held = SMALL_BYTES  # An answer that has been generated is not refused for less.
                async for batch in choices.batches():
                    for each in batch:
                        if (size := answer.add(*each)) > held:
                            exchange.share.hold(size - held)
                            held = size
                            await asyncio.sleep(0)  # Other requests get their turn.
                await exchange.send_json(answer.whole())
                return
            async for batch in choices.batches():
                now = choices.elapsed()
                await exchange.send_events(c for each in batch for c in answer.chunks(*each, now))
        await exchange.end_events()

    async def _operate(self, exchange: HttpExchange, read: Callable[[], operations.Task]) -> None:
        task = await _checked(exchange, read)
        outcome = await self._client.arun(task.operation)
        self.metrics.count_operation(outcome)
        await exchange.send_json(task.write(outcome))

    def _take_model(self, exchange: HttpExchange) -> str:
        return self._known(exchange.body.pop("model", None) or self._name)

    def _known(self, name: object) -> str:
        if name not in (names := [self._name, *self._adapters]):
            served = ", ".join(map(repr, names))
            message = f"there is no model {str(name)[:200]!r} here; this server has {served}"
            raise Refusal(404, "model_not_found", message)
        return str(name)

    def _adapter(self, name: str) -> str | None:
        return None if name == self._name else name

    def _entry(self, name: str) -> dict[str, object]:
        info = self._model.info
        facts = {field: getattr(info, field) for field in ModelExtension.__struct_fields__}
        return {
            "id": name,
            "object": "model",
            "created": self._created,
            "owned_by": SOFTWARE,
            "parent": None if name == self._name else self._name,
            "max_model_len": info.context_length,
            "sdk": msgspec.convert(
                facts | {"capabilities": sorted(info.capabilities)}, ModelExtension
            ),
        }


async def _checked(exchange: HttpExchange, check: Callable[[], _T]) -> _T:
    """Off the event loop, unless it is sure to be quick."""
    is_quick = exchange.share.body_bytes < _QUICK_BYTES and "response_format" not in exchange.body
    return check() if is_quick else await asyncio.to_thread(check)
