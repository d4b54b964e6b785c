"""The scheduler: which requests run in each step, within the memory for the KV cache."""

from dataclasses import dataclass, field
from typing import Protocol

from sdk._engines.interface import Images, ImageSpan, TokenRequest
from sdk._engines.prefix_cache import MIN_PREFIX_TOKENS, common_length
from sdk._engines.snapshots import HEADER_TOKENS

# KV cache for this much of an answer is reserved when a request is admitted.
_RESERVED_OUTPUT_TOKENS = 256


@dataclass(eq=False)
class Sequence:
    tokens: list[int]
    request_id: int = -1
    num_computed_tokens: int = 0
    """How many of the tokens its KV cache holds."""
    num_cached_tokens: int | None = None
    """How many of the prompt's were found in the prefix cache. `None` until it has begun."""
    draft: list[int] = field(default_factory=list)
    """Guesses at its next tokens, for one step. The runner cuts off those that it does not run."""
    forced: list[int] = field(default_factory=list)
    """The tokens to score, in place of sampling. `tokens` ends with all of them but the last."""
    num_scored: int = 0
    num_outputs: int = 0
    """The rows of logits that the last step gave it, apart from its draft's."""
    adapter: str | None = None
    images: Images | None = None
    snapshot_positions: list[int] = field(default_factory=list)
    """Where its prefill pauses, so that the state there can be saved."""
    reserved_length: int = 0

    @property
    def cache_tokens(self) -> list[int]:
        """What a prefix cache knows its tokens by."""
        return self.tokens if self.images is None else self.images.cache_tokens(self.tokens)

    @property
    def num_new_tokens(self) -> int:
        return len(self.tokens) - self.num_computed_tokens

    @property
    def next_image(self) -> ImageSpan | None:
        spans = self.images.spans if self.images else ()
        return next((span for span in spans if span.end > self.num_computed_tokens), None)

    @property
    def num_new_text_tokens(self) -> int:
        """Before its next image."""
        if self.images is None or (span := self.next_image) is None:
            return self.num_new_tokens
        return (span.start if self.images.are_separate else 0) - self.num_computed_tokens

    @property
    def first_output(self) -> int:
        """The first position whose logits are wanted. Only what is before it can be reused."""
        return len(self.tokens) - max(len(self.forced) - self.num_scored, 1)

    @property
    def likely_branch(self) -> int:
        """Where a later prompt is likely to part from this one's."""
        return len(self.tokens) - (len(self.forced) or HEADER_TOKENS)

    @property
    def is_worth_caching(self) -> bool:
        """A prompt's many continuations would push everything else out of the prefix cache."""
        computed = self.likely_branch - (self.num_cached_tokens or 0)
        return not self.forced or computed >= MIN_PREFIX_TOKENS

    def awaits_image_of(self, other: "Sequence") -> bool:
        """`other` has begun, and will soon have cached a prefix of this one that has an image."""
        if self.images is None or other.images is None or self.adapter != other.adapter:
            return False
        shared = common_length(self.cache_tokens, other.cache_tokens)
        ends = [span.end for span in self.images.spans if span.end <= shared]
        if not ends or (other.num_cached_tokens or 0) >= ends[-1]:
            return False
        # A page is shared once it is full.
        return other.num_computed_tokens < min(ends[-1] + MIN_PREFIX_TOKENS, other.first_output)


class ScheduledRunner(Protocol):
    """What the scheduler asks of a model runner."""

    @property
    def max_num_seqs(self) -> int: ...

    @property
    def shared_bytes(self) -> int:
        """How much of the running sequences' `kv_bytes` is saved by their sharing it."""

    def kv_bytes(self, length: int) -> int:
        """The most bytes that the KV cache of a sequence of this length takes."""

    def free(self, sequence: Sequence) -> None:
        """Free its KV cache. If it is stepped again, it starts from its first token."""

    def reset(self) -> None:
        """Drop every cache, without allocating, however far a step that failed had come."""


class Scheduler:
    """First come, first served, with preemption by recomputation."""

    def __init__(self, runner: ScheduledRunner, kv_cache_bytes: int) -> None:
        self.sequences: dict[int, Sequence] = {}
        self._runner = runner
        self._allowed_bytes = self._kv_cache_bytes = kv_cache_bytes
        self._running: list[Sequence] = []

    def can_admit(self, request: TokenRequest) -> bool:
        if len(self.sequences) >= self._runner.max_num_seqs:
            return False
        lengths = [max(len(s.tokens), s.reserved_length) for s in self.sequences.values()]
        lengths.append(_reserved_length(request))
        needed = sum(map(self._runner.kv_bytes, lengths)) - self._runner.shared_bytes
        return needed <= self._kv_cache_bytes

    def add(self, request: TokenRequest) -> None:
        self.sequences[request.id] = Sequence(
            request.prompt + request.forced[:-1],
            request.id,
            forced=request.forced,
            adapter=request.adapter,
            images=request.images,
            reserved_length=_reserved_length(request),
        )

    def schedule(self) -> list[Sequence]:
        """Those that fit, and always the oldest. The rest are preempted, and recomputed later."""
        running: list[Sequence] = []
        preempted: list[Sequence] = []
        needed = -self._runner.shared_bytes
        for sequence in self.sequences.values():
            needed += self._runner.kv_bytes(len(sequence.tokens))
            if needed <= self._kv_cache_bytes or not running:
                running.append(sequence)
            else:
                preempted.append(sequence)
        self._running = running
        for sequence in preempted:
            self._runner.free(sequence)
        return running

    def preempt_all(self) -> None:
        """After a failure that may have left the caches half written."""
        self._runner.reset()
        for sequence in self.sequences.values():
            sequence.num_computed_tokens = 0

    def shrink(self) -> bool:
        """Run a quarter fewer than the last step did, until all have ended. False if it ran one."""
        kept = self._running[: len(self._running) * 3 // 4]
        needed = sum(self._runner.kv_bytes(len(sequence.tokens)) for sequence in kept)
        if needed:
            self._kv_cache_bytes = max(needed - self._runner.shared_bytes, 0)
        return bool(needed)

    def finish(self, request_id: int) -> Sequence:
        sequence = self.sequences.pop(request_id)
        if not self.sequences:
            self._kv_cache_bytes = self._allowed_bytes
        self._runner.free(sequence)
        return sequence


def _reserved_length(request: TokenRequest) -> int:
    return len(request.prompt) + (
        len(request.forced) or min(request.max_tokens, _RESERVED_OUTPUT_TOKENS)
    )
