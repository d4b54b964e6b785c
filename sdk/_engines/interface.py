"""What the worker asks of an engine.

An adapter module has `load(EngineConfig) -> Engine`, and `probe()`, which gives the engine's
version and the device that it would use.
"""

import resource
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Protocol, runtime_checkable

from msgspec import Struct

from sdk._engines.lora import Adapter
from sdk._engines.pooling import Pooling, PoolingInput
from sdk._engines.rope import Rope
from sdk._engines.sequence_bias import SequenceBias
from sdk._types.errors import ErrorCode
from sdk._types.options import DType


class EngineConfig(Struct, frozen=True, kw_only=True):
    path: Path
    """A folder or, for llama.cpp, a GGUF file."""
    dtype: DType
    context_length: int
    may_shrink_context: bool
    """The user named no length, so an engine that reserves memory may take what fits."""
    trust_remote_code: bool
    options: Mapping[str, object]
    tokenizer_folder: Path | None = None
    """Holds the SDK's tokenizer until `load` returns, if the one in `path` had to be mended."""
    adapters: Mapping[str | None, Adapter] = {}
    """By the name that a request gives. One for `None` comes alone."""
    sees_images: bool = False
    """Requests may have images, so the vision encoder is needed."""
    rope: Sequence[Rope] = ()
    banned_tokens: int = 0
    """How many the generation config bans at every step."""
    pooling: Pooling | None = None
    """For an adapter's `pooling` module, whose `load` gives a `PoolingEngine`."""


class DraftCost(Struct, frozen=True):
    """What a draft adds to a step of one token, as a share of that step."""

    fixed: float
    """Several tokens lose the kernels that are made for one."""
    per_token: float


class EngineFacts(Struct, frozen=True, kw_only=True):
    """What an engine ended up with."""

    version: str
    device: str
    dtype: str
    context_length: int
    quantization: str | None = None
    context_remedy: str | None = None
    """For a prompt that is too long, if something other than memory cut the context short."""
    is_dtype_fixed: bool = False
    """By the model's file."""
    draft_cost: DraftCost | None = None
    """For a `SpeculativeEngine`."""


class Sampling(Struct, frozen=True, kw_only=True):
    """Applied in this order. A temperature of 0 is greedy, and a `top_k` of 0 keeps all."""

    logit_bias: dict[int, float] = {}
    """A request's `sequence_bias` adds to it."""
    min_tokens: int = 0
    """The stop tokens are barred until the answer has so many."""
    repetition_penalty: float = 1.0
    frequency_penalty: float = 0
    """Subtracted for each time that a token is in the answer. The prompt does not count."""
    presence_penalty: float = 0
    """Subtracted once."""
    temperature: float
    min_p: float = 0.0
    top_k: int = 0
    top_p: float = 1.0
    seed: int


class Constraint(Protocol):
    """One request's grammar. An engine enforces either its `source`, or these masks."""

    @property
    def source(self) -> str:
        """In llguidance's Lark syntax."""

    @property
    def failure(self) -> str | None:
        """Why the grammar can no longer be enforced."""

    def allowed(self, size: int) -> bytes:
        """A bit for each of `size` tokens, the lowest of a byte first: set if it may come next."""

    def accept(self, token: int) -> None:
        """Every engine calls this for every token, so that a failure is seen."""


class ImageSpan(Struct, frozen=True):
    """An image's tokens in a prompt, with the marks around its tiles."""

    start: int
    end: int
    key: int
    """A hash of its file. It is below every token's id, and below an engine's own stand-ins."""
    inputs: Mapping[str, object]
    """What the processor made of it: transformers' tensors by name, or an engine's own."""


class Images(Struct, frozen=True, kw_only=True):
    """A prompt's images: as the model's processor has prepared them, or for vLLM as files."""

    spans: list[ImageSpan]
    are_separate: bool = True
    """Otherwise one span holds them all, and a model must read it with all that is before it."""
    token_types: Mapping[str, Mapping[int, int]] = {}
    """More arguments, with a value for each token of the prompt: this, by its id, or else 0."""
    pictures: Callable[[], Sequence[object]] = list
    """Decodes them for Pillow, if the engine's registration has `processes_images`."""
    end: int = 0
    """The prompt's tokens up to here hold every image, each expanded to its many tokens."""
    unexpanded: list[int] = []
    """The same part of the prompt, with one placeholder for each image."""

    def cache_tokens(self, tokens: list[int]) -> list[int]:
        """What a prefix cache knows them by. Each span's first token is its key."""
        marked = list(tokens)
        for span in self.spans:
            if span.start < len(marked):
                marked[span.start] = span.key
        return marked

    def outside(self, length: int) -> int:
        """The longest prefix within `length` that cuts no image, whose tokens run together."""
        for span in self.spans:
            if (start := span.start if self.are_separate else 0) < length < span.end:
                return start
        return length


class TokenRequest(Struct, frozen=True, kw_only=True):
    """A request that is known to fit the context, with nothing left unset."""

    id: int
    prompt: list[int]
    max_tokens: int
    stop_tokens: frozenset[int]
    sampling: Sampling
    logprobs: int | None
    constraint: Constraint | None = None
    sequence_bias: SequenceBias | None = None
    is_seeded: bool = True
    """False if the worker drew the seed, so that an engine may use any random numbers."""
    forced: list[int] = []
    """If there are any, nothing is sampled: these are the answer, each with its scores."""
    shares_prompt: bool = False
    """Requests with the same prompt are waiting for this one's first token."""
    adapter: str | None = None
    images: Images | None = None


class TokenScores(Struct, frozen=True):
    """Log-probabilities of the raw distribution: the chosen token's, and the best by token id."""

    chosen: float
    top: list[tuple[int, float]]


NOT_A_NUMBER = -1
"""Stands for a token whose logits were NaN or infinite. It fails its request."""


class Token(Struct, frozen=True, gc=False):
    request_id: int
    id: int
    scores: TokenScores | None = None
    failure: str | None = None
    """Why the engine gave this request up. There is no token then, so `id` is `NOT_A_NUMBER`."""
    code: ErrorCode | None = None


class Engine(Protocol):
    """Every method is called from one thread.

    The worker decides when a request has ended, and then removes it. An engine need not stop by
    itself, and is never stepped while it is empty.
    """

    @property
    def facts(self) -> EngineFacts: ...

    def has_room(self, request: TokenRequest) -> bool:
        """Whether `request` may join the ones that are running. An empty engine is not asked."""

    def add(self, request: TokenRequest) -> None:
        """Take a request, or raise `InvalidRequestError` for an option it can't honour."""

    def step(self) -> list[Token]:
        """Do a bounded piece of work, so that a request can be stopped between pieces.

        A request may get several tokens, in order. The worker drops those that follow its end.
        """

    def remove(self, request_id: int) -> None: ...

    def cached_tokens(self, request_id: int) -> object:
        """A counter: the prompt tokens that were reused. It may be wrong, or raise."""

    def peak_memory(self) -> object:
        """A counter, in bytes. It may be wrong, or raise."""

    def close(self) -> None: ...


class SpeculativeEngine(Engine, Protocol):
    """An engine whose facts give a `draft_cost`."""

    def step(self, drafts: Mapping[int, list[int]] | None = None) -> list[Token]:
        """`drafts` are guesses at the next tokens of some requests. It may use fewer, or none."""


@runtime_checkable
class ElasticEngine(Protocol):
    """An engine that takes memory as its requests need it."""

    def release_memory(self) -> None:
        """It has had no request for a while."""


class PoolingEngine(Protocol):
    @property
    def facts(self) -> EngineFacts: ...

    @property
    def max_batch_tokens(self) -> int:
        """A batch's size times its longest input. A single input may be longer."""

    def pool(self, inputs: list[PoolingInput]) -> list[list[float]]:
        """A vector for each, not normalised. A cross-encoder's is its one logit."""

    def close(self) -> None: ...


def peak_resident_memory() -> int:
    """The peak memory, in bytes, of an engine that runs on the CPU."""
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak if sys.platform == "darwin" else peak * 1024
