"""The calls that every model has."""

from collections.abc import AsyncGenerator, Generator, Iterable
from typing import TYPE_CHECKING, Self, Unpack

from typing_extensions import TypeForm, TypeVar

from sdk._api.stream import AsyncStream, Stream
from sdk._backends.protocol import Backend, Purpose
from sdk._batch.results import BatchResults
from sdk._core.arguments import chat_request, completion_request
from sdk._core.call import Call
from sdk._core.client import EngineClient
from sdk._core.output_type import output_type
from sdk._display.html import model_html
from sdk._types import measure
from sdk._types.batch import Failure
from sdk._types.info import Health, ModelInfo, Stats
from sdk._types.messages import Prompt
from sdk._types.options import BatchOptions, CallOptions, ChatOptions
from sdk._types.reply import Reply

if TYPE_CHECKING:
    from sdk._batch.run import Run

# `output` is not `TypeForm[T] | None`, for which mypy refuses `Literal["a"]` and `A | B`. Its
# default agrees with this one, though mypy cannot see that: hence each ignore below.
T = TypeVar("T", default=None)


class Model:
    """A language model, from `sdk.load` or `sdk.connect`. Threads and tasks may share it."""

    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._client = EngineClient(backend)

    @property
    def info(self) -> ModelInfo:
        """What runs this model, and why."""
        return self._backend.info

    @property
    def aio(self) -> "AsyncModel":
        """The same calls, for asyncio."""
        return AsyncModel(self)

    def chat(
        self,
        prompt: Prompt,
        *,
        output: TypeForm[T] = None,  # type: ignore[assignment]
        **options: Unpack[ChatOptions],
    ) -> Reply[T]:
        """Answer a user's message, or a conversation. With `output=T`, `.parsed` is a `T`."""
        return self._chat(prompt, output, options).result()

    def complete(self, prompt: str, **options: Unpack[CallOptions]) -> Reply:
        """Continue a text, with no chat template. Control tokens spelt in it are parsed."""
        return self._complete(prompt, options).result()

    def stream(
        self,
        prompt: Prompt,
        *,
        output: TypeForm[T] = None,  # type: ignore[assignment]
        **options: Unpack[ChatOptions],
    ) -> Stream[T]:
        """Like `chat`, but give the answer as it is generated."""
        return Stream(self._chat(prompt, output, options, "stream"))

    def batch(
        self,
        prompts: Iterable[Prompt],
        *,
        output: TypeForm[T] = None,  # type: ignore[assignment]
        **options: Unpack[BatchOptions],
    ) -> BatchResults[T]:
        """Answer every prompt, in order. A bad row becomes a `Failure`, and the rest go on.

        Row `i` has the seed `seed + i`. With `checkpoint=PATH`, the same call resumes the job.
        """
        return self._run(prompts, output, options).collect()

    def batch_iter(
        self,
        prompts: Iterable[Prompt],
        *,
        output: TypeForm[T] = None,  # type: ignore[assignment]
        **options: Unpack[BatchOptions],
    ) -> Generator[tuple[int, Reply[T] | Failure], None, None]:
        """Like `batch`, but yield `(index, result)` as rows finish. Closing it stops the job."""
        return self._run(prompts, output, options).iterate()

    def health(self, *, timeout: float = 60) -> Health:
        """Generate one token, waiting at most `timeout` seconds. This never raises."""
        began = measure.now()
        try:
            self._probe(timeout).result()
        except Exception as error:
            return self._health(began, error)
        return self._health(began, None)

    def stats(self) -> Stats:
        """Totals, throughput and latency of the calls made on this object."""
        return self._client.stats()

    def close(self) -> None:
        """Fail the calls that are running, and free what the model holds."""
        self._backend.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exc_info: object) -> None:
        self.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exc_info: object) -> None:
        await self._backend.aclose()

    def __repr__(self) -> str:
        info = self.info
        facts = ", ".join(filter(None, (info.engine, info.device, info.quantization or info.dtype)))
        return f"<{type(self).__name__} {info.name!r} ({facts})>"

    def _repr_html_(self) -> str:
        return model_html(self.info, self.stats())

    def _chat(
        self,
        prompt: Prompt,
        output: TypeForm[T] | None,
        options: ChatOptions,
        purpose: Purpose = "reply",
    ) -> Call[T]:
        typed = None if output is None else output_type(output)
        schemas = (typed.schema, typed.exact_schema) if typed else ()
        request = chat_request(prompt, options, *schemas)
        return self._client.generate(request, purpose, typed.validate if typed else None)

    def _complete(self, prompt: str, options: CallOptions) -> Call:
        return self._client.generate(completion_request(prompt, options), "reply")

    def _run(
        self, prompts: Iterable[Prompt], output: TypeForm[T], options: BatchOptions
    ) -> "Run[T]":
        from sdk._batch.run import Run  # Late, to keep `import sdk` quick.

        return Run(self._client, prompts, output, options)

    def _probe(self, timeout: float) -> Call:
        # On a CPU, torch's attention turns NaN into zeros until there are a dozen or so keys.
        words = max(1, min(20, (self.info.context_length or 0) // 4))
        request = completion_request(" ".join("a" * words), {"max_tokens": 1, "timeout": timeout})
        return self._client.probe(request, "health")

    def _health(self, began: float, error: Exception | None) -> Health:
        return Health(
            ok=error is None,
            latency=measure.positive(measure.now() - began),
            restarts=self._backend.restarts,
            error=None if error is None else f"{type(error).__name__}: {error}",
        )


def client_of(model: Model) -> EngineClient:
    """For the SDK's own commands and Ray actors, which make calls that `Model` has no form for."""
    return model._client


class AsyncModel:
    """`model.aio`: a model's calls as coroutines. Cancelling the task stops the generation."""

    def __init__(self, model: Model) -> None:
        self._model = model

    async def chat(
        self,
        prompt: Prompt,
        *,
        output: TypeForm[T] = None,  # type: ignore[assignment]
        **options: Unpack[ChatOptions],
    ) -> Reply[T]:
        """See `Model.chat`."""
        return await self._model._chat(prompt, output, options).aresult()

    async def complete(self, prompt: str, **options: Unpack[CallOptions]) -> Reply:
        """See `Model.complete`."""
        return await self._model._complete(prompt, options).aresult()

    def stream(
        self,
        prompt: Prompt,
        *,
        output: TypeForm[T] = None,  # type: ignore[assignment]
        **options: Unpack[ChatOptions],
    ) -> AsyncStream[T]:
        """See `Model.stream`."""
        return AsyncStream(self._model._chat(prompt, output, options, "stream"))

    async def batch(
        self,
        prompts: Iterable[Prompt],
        *,
        output: TypeForm[T] = None,  # type: ignore[assignment]
        **options: Unpack[BatchOptions],
    ) -> BatchResults[T]:
        """See `Model.batch`."""
        return await self._model._run(prompts, output, options).acollect()

    def batch_iter(
        self,
        prompts: Iterable[Prompt],
        *,
        output: TypeForm[T] = None,  # type: ignore[assignment]
        **options: Unpack[BatchOptions],
    ) -> AsyncGenerator[tuple[int, Reply[T] | Failure], None]:
        """See `Model.batch_iter`."""
        return self._model._run(prompts, output, options).aiterate()

    async def health(self, *, timeout: float = 60) -> Health:  # noqa: ASYNC109
        """See `Model.health`."""
        began = measure.now()
        try:
            await self._model._probe(timeout).aresult()
        except Exception as error:
            return self._model._health(began, error)
        return self._model._health(began, None)

    async def close(self) -> None:
        """See `Model.close`."""
        await self._model._backend.aclose()
