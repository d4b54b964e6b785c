"""The calls that every model has."""

from collections.abc import AsyncGenerator, Generator, Iterable, Sequence
from typing import TYPE_CHECKING, Literal, Self, Unpack, overload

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
from sdk._types.info import Health, ModelInfo, Stats
from sdk._types.messages import Prompt
from sdk._types.options import BatchOptions, CallOptions, ChatOptions, ToolDefinition, TurnOptions
from sdk._types.reply import Reply
from sdk._types.rows import Failure

if TYPE_CHECKING:
    from sdk._batch.run import Run

# `output` is not `TypeForm[T] | None`, for which mypy refuses `Literal["a"]` and `A | B`. Its
# default agrees with this one, though mypy cannot see that: hence each ignore below.
T = TypeVar("T", default=None)


class Model:
    """A language model, from `sdk.load` or `sdk.connect`. Threads and tasks may share it.

    Leaving its `with` or `async with` block closes it.
    """

    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._client = EngineClient(backend)

    @property
    def info(self) -> ModelInfo:
        """The model's name, engine, device, dtype and context length."""
        return self._backend.info

    @property
    def aio(self) -> "AsyncModel":
        """The same calls, for asyncio."""
        return AsyncModel(self)

    @overload
    def chat(
        self,
        prompt: Prompt,
        *,
        output: TypeForm[T] = None,  # type: ignore[assignment]
        tools: Sequence[ToolDefinition],
        tool_choice: Literal["auto"] | None = None,
        **options: Unpack[TurnOptions],
    ) -> Reply[T | None]: ...
    @overload
    def chat(
        self,
        prompt: Prompt,
        *,
        output: TypeForm[T] = None,  # type: ignore[assignment]
        **options: Unpack[ChatOptions],
    ) -> Reply[T]: ...
    def chat(
        self,
        prompt: Prompt,
        *,
        output: TypeForm[T] = None,  # type: ignore[assignment]
        **options: Unpack[ChatOptions],
    ) -> Reply[T]:
        """Answer a user's message, or a conversation.

        An option that is left out or `None` is unset. Unset sampling options come from the model's
        `generation_config.json`, or from the server. A local model whose config asks for no
        sampling is greedy, unless `temperature`, `top_p`, `top_k` or `min_p` is given.

        Args:
            prompt: A user's message, or a list of `sdk.Message` dicts.
            output: A type that pydantic can describe, such as a dataclass. The answer is then
                JSON, validated into `reply.parsed`. Ask for JSON in the prompt too.

        Keyword Args:
            system: A system message, to go before a conversation that has none.
            max_tokens: The most tokens to generate. Unset, 4,096, or what the context has room for.
            temperature: From 0 (greedy) to 2.
            top_p: Sample from the likeliest tokens that add up to this probability, in (0, 1].
            top_k: Sample from this many of the likeliest tokens. 0 is off.
            min_p: Drop tokens under this share of the likeliest one's probability, from 0 to 1.
            repetition_penalty: From 0.01 to 100. Above 1, it penalises the tokens that are already
                in the prompt or the answer.
            seed: Seeds this request's sampling, from 0 to 2**63 - 1. Unset, it is random.
            stop: A string or a list of them. The answer ends just before the first to be completed.
            logprobs: Fill `reply.logprobs`, with this many alternatives a token, from 0 to 20.
            ignore_eos: Go on past the end-of-sequence token. Not with `output` or a forced call.
            thinking: Switch reasoning on or off. `False` is accepted by any local model.
            max_reasoning_tokens: Close the reasoning after this many tokens, and go on to answer.
            prefill: The start of the answer, which the model continues. `reply.text` includes it.
            reasoning_effort: `"low"`, `"medium"` or `"high"`, for a model that takes it.
            template_args: Variables of the chat template, such as `{"date_string": "1 May"}`.
            tools: Typed functions, or JSON Schema dicts in OpenAI's, Anthropic's or MCP's shape.
                The model's calls come in `reply.tool_calls`; the SDK runs none.
            tool_choice: `"auto"` (the default), `"none"`, or, to force a call, `"required"` or a
                tool's name. With `output` and `tools`, a reply is either valid calls, and then its
                `.parsed` is `None`, or a valid answer.
            timeout: Seconds for the whole call, queueing included. Unset, a local model has no
                limit, and a server has `connect`'s.
            extra_body: For a server only: fields to add to the request's JSON.

        Returns:
            A `Reply`, with the answer in `.text`. Its `.finish_reason` is `"length"` if a limit cut
                it. Append its `.message` to the conversation for the next turn.

        Raises:
            InvalidRequestError: An argument is wrong, or this model cannot honour it.
            ContextLengthError: The prompt leaves no room for an answer.
            OutputError: The answer is not a valid `output`, or not the call that was forced.
            RequestTimeoutError: `timeout` passed.
            EngineCrashError: The local worker died, and the request could not be run again.
            ServerError: The server answered with an error.
            TransportError: The server could not be reached, or its answer broke off.
            SDKError: The base of these, raised itself if, say, the model is closed. Once output
                has begun, an error has the reply so far in `.partial`.

        Examples:
            >>> messages: list[sdk.Message] = [{"role": "user", "content": "Name a planet."}]
            >>> reply = model.chat(messages, max_tokens=32, temperature=0.7, seed=1)
            >>> print(reply.text, reply.usage.completion_tokens)
            >>> messages.append(reply.message)
        """
        return self._chat(prompt, output, options).result()

    def complete(self, prompt: str, **options: Unpack[CallOptions]) -> Reply:
        """Like `chat`, but continue a text, with no chat template. Its control tokens are parsed.

        It takes no `output`, and no option about messages, reasoning, tools or the template.
        """
        return self._complete(prompt, options).result()

    @overload
    def stream(
        self,
        prompt: Prompt,
        *,
        output: TypeForm[T] = None,  # type: ignore[assignment]
        tools: Sequence[ToolDefinition],
        tool_choice: Literal["auto"] | None = None,
        **options: Unpack[TurnOptions],
    ) -> Stream[T | None]: ...
    @overload
    def stream(
        self,
        prompt: Prompt,
        *,
        output: TypeForm[T] = None,  # type: ignore[assignment]
        **options: Unpack[ChatOptions],
    ) -> Stream[T]: ...
    def stream(
        self,
        prompt: Prompt,
        *,
        output: TypeForm[T] = None,  # type: ignore[assignment]
        **options: Unpack[ChatOptions],
    ) -> Stream[T]:
        """Like `chat`, but return at once with a `Stream` of the answer as it is generated.

        Errors from the engine or the server are raised when the stream is read.

        Examples:
            >>> with model.stream("Tell me a story", max_tokens=32) as stream:
            ...     for piece in stream.text():
            ...         print(piece, end="")
            >>> print(stream.reply.usage)
        """
        return Stream(self._chat(prompt, output, options, "stream"))

    def batch(
        self,
        prompts: Iterable[Prompt],
        *,
        output: TypeForm[T] = None,  # type: ignore[assignment]
        **options: Unpack[BatchOptions],
    ) -> BatchResults[T]:
        """Answer many prompts concurrently. A bad row becomes a `Failure`, and the rest go on.

        Every row gets the options of `chat`, whose docstring describes them: `max_tokens`,
        `temperature`, `top_p`, `top_k`, `min_p`, `repetition_penalty`, `stop`, `logprobs`,
        `ignore_eos`, `system`, `thinking`, `max_reasoning_tokens`, `prefill`, `reasoning_effort`,
        `template_args`, `tools`, `tool_choice` and `extra_body`.

        Args:
            prompts: Users' messages or conversations, in a list, a generator or a pandas column.
            output: The type of each reply's `.parsed`, as in `chat`.

        Keyword Args:
            seed: Row `i` is sampled with `seed + i`.
            timeout: Seconds for each row. On a local engine, its wait in the queue does not count.
            raw: Continue each text with no chat template, as `complete` does.
            concurrency: The most rows in flight. Unset, 2,048 locally and 32 on a server.
            checkpoint: A file that keeps each row as it finishes. The same call then resumes the
                job, running the rows that are missing or had a transient failure.
            progress: Whether to show a bar. Unset, terminals and notebooks get one.

        Returns:
            A `Reply` or a `Failure` for each prompt, in the prompts' order.

        Raises:
            InvalidRequestError: An argument is wrong, or the checkpoint is in use or another job's.
            SDKError: Every row would fail, as with a dead engine or a refused key, or the
                checkpoint cannot be written.

        Examples:
            >>> results = model.batch(["Name a fruit.", "Name a river."], max_tokens=16, seed=1)
            >>> for result in results:
            ...     print(result.error if isinstance(result, sdk.Failure) else result.text)
        """
        return self._run(prompts, output, options).collect()

    def batch_iter(
        self,
        prompts: Iterable[Prompt],
        *,
        output: TypeForm[T] = None,  # type: ignore[assignment]
        **options: Unpack[BatchOptions],
    ) -> Generator[tuple[int, Reply[T] | Failure], None, None]:
        """Like `batch`, but yield `(index, result)` as rows finish, and keep none in memory.

        The job starts when the generator is first read, and stops when it is closed.
        """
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
        """Fail this object's running calls, and free its worker or its connections.

        A worker that identical loads share ends with the last of them. Closing twice is harmless.
        """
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
    """`model.aio`: a model's calls for asyncio. Cancelling the task stops the generation.

    Examples:
        >>> reply = await model.aio.chat("Name a planet.", max_tokens=16)
    """

    def __init__(self, model: Model) -> None:
        self._model = model

    @overload
    async def chat(
        self,
        prompt: Prompt,
        *,
        output: TypeForm[T] = None,  # type: ignore[assignment]
        tools: Sequence[ToolDefinition],
        tool_choice: Literal["auto"] | None = None,
        **options: Unpack[TurnOptions],
    ) -> Reply[T | None]: ...
    @overload
    async def chat(
        self,
        prompt: Prompt,
        *,
        output: TypeForm[T] = None,  # type: ignore[assignment]
        **options: Unpack[ChatOptions],
    ) -> Reply[T]: ...
    async def chat(
        self,
        prompt: Prompt,
        *,
        output: TypeForm[T] = None,  # type: ignore[assignment]
        **options: Unpack[ChatOptions],
    ) -> Reply[T]:
        """`Model.chat` as a coroutine, with the same options, result and errors."""
        return await self._model._chat(prompt, output, options).aresult()

    async def complete(self, prompt: str, **options: Unpack[CallOptions]) -> Reply:
        """`Model.complete` as a coroutine."""
        return await self._model._complete(prompt, options).aresult()

    @overload
    def stream(
        self,
        prompt: Prompt,
        *,
        output: TypeForm[T] = None,  # type: ignore[assignment]
        tools: Sequence[ToolDefinition],
        tool_choice: Literal["auto"] | None = None,
        **options: Unpack[TurnOptions],
    ) -> AsyncStream[T | None]: ...
    @overload
    def stream(
        self,
        prompt: Prompt,
        *,
        output: TypeForm[T] = None,  # type: ignore[assignment]
        **options: Unpack[ChatOptions],
    ) -> AsyncStream[T]: ...
    def stream(
        self,
        prompt: Prompt,
        *,
        output: TypeForm[T] = None,  # type: ignore[assignment]
        **options: Unpack[ChatOptions],
    ) -> AsyncStream[T]:
        """`Model.stream` for `async with` and `async for`. The call itself is not awaited."""
        return AsyncStream(self._model._chat(prompt, output, options, "stream"))

    async def batch(
        self,
        prompts: Iterable[Prompt],
        *,
        output: TypeForm[T] = None,  # type: ignore[assignment]
        **options: Unpack[BatchOptions],
    ) -> BatchResults[T]:
        """`Model.batch` as a coroutine."""
        return await self._model._run(prompts, output, options).acollect()

    def batch_iter(
        self,
        prompts: Iterable[Prompt],
        *,
        output: TypeForm[T] = None,  # type: ignore[assignment]
        **options: Unpack[BatchOptions],
    ) -> AsyncGenerator[tuple[int, Reply[T] | Failure], None]:
        """`Model.batch_iter` for `async for`. The call itself is not awaited."""
        return self._model._run(prompts, output, options).aiterate()

    async def health(self, *, timeout: float = 60) -> Health:  # noqa: ASYNC109
        """`Model.health` as a coroutine."""
        began = measure.now()
        try:
            await self._model._probe(timeout).aresult()
        except Exception as error:
            return self._model._health(began, error)
        return self._model._health(began, None)

    async def close(self) -> None:
        """`Model.close` as a coroutine."""
        await self._model._backend.aclose()
