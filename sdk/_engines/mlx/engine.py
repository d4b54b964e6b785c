"""mlx-lm, driven step by step."""

import traceback
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import mlx.core as mx
import mlx.nn as nn
import mlx_lm
import msgspec

from sdk._engines.interface import NOT_A_NUMBER, EngineConfig, EngineFacts, Token, TokenRequest
from sdk._engines.memory import free_host_memory, split_budget
from sdk._engines.mlx import loading
from sdk._engines.mlx.batched_runner import MlxBatchedRunner
from sdk._engines.mlx.caches import CacheSize
from sdk._engines.mlx.image_prefill import ImagePrefill
from sdk._engines.mlx.lora import Loras
from sdk._engines.mlx.model_runner import MlxSequence, State
from sdk._engines.mlx.prefix_store import PrefixStore
from sdk._engines.mlx.runner_selection import select_runner
from sdk._engines.mlx.sampler import MlxSampler
from sdk._engines.mlx.scorer import Scorer
from sdk._engines.mlx.sequential_runner import MlxSequentialRunner
from sdk._engines.mlx.weight_names import VISION
from sdk._types.errors import InvalidRequestError, ModelLoadError
from sdk._types.options import MlxBatchOptions, MlxOptions

_BEYOND_THE_WINDOW = (
    'mlx-lm ignores this model\'s sliding window, so shorten it, use engine="torch", '
    "or give context_length and accept other answers"
)


def probe() -> tuple[str, str]:
    on_cpu = mx.default_device() == mx.Device(mx.cpu)
    return mlx_lm.__version__, "cpu" if on_cpu else "metal" if mx.metal.is_available() else "cuda"


def load(config: EngineConfig) -> "MlxEngine":
    model, loras, quantization = loading.load_model(config)
    version, device = probe()
    context_length = loading.usable_context(model, config)
    facts = EngineFacts(
        version=version,
        device=device,
        dtype=loading.main_dtype(model),
        context_length=context_length,
        context_remedy=_BEYOND_THE_WINDOW if context_length < config.context_length else None,
        quantization=quantization,
    )
    try:
        return MlxEngine(model, loras, facts, config.options)
    except RuntimeError as error:
        if device == "cpu" and "GatherMM" in str(error) and facts.dtype != "float32":
            raise ModelLoadError(
                f"on a CPU, MLX cannot run a mixture of experts in {facts.dtype}; "
                'load it with dtype="float32"'
            ) from error
        raise


@dataclass
class _Running:
    request: TokenRequest
    sampler: MlxSampler | None
    num_cached_tokens: int = 0


class MlxEngine:
    def __init__(
        self, model: nn.Module, loras: Loras, facts: EngineFacts, given: Mapping[str, object]
    ) -> None:
        self.facts, self._loras = facts, loras
        options = msgspec.convert(given, MlxOptions)
        self._max_sequences = options.get("completion_batch_size", 32)
        # A request can be stopped only between steps, and upstream's 2,048-token step takes
        # minutes on a CPU.
        step_size = options.get("prefill_step_size", 32 if facts.device == "cpu" else 512)
        batch: MlxBatchOptions = {
            "completion_batch_size": self._max_sequences,
            "prefill_batch_size": options.get("prefill_batch_size", 8),
            "prefill_step_size": step_size,
        }
        self._runners: dict[str | None, MlxBatchedRunner | MlxSequentialRunner] = {}
        """Each adapter has a batch of its own."""
        for adapter in loras.names:
            loras.use(adapter)
            self._runners[adapter] = select_runner(model, facts.dtype, batch)
        self._stream = self._runners[None].stream
        self._budget, prefix_bytes = split_budget(options.get("cache_bytes"), _free_memory())
        self._prefixes = PrefixStore(model, prefix_bytes)
        self._scorer = Scorer(model, loras, self._prefixes, step_size)
        self._size = CacheSize(model, step_size)
        self._running: dict[int, _Running] = {}
        self._images = ImagePrefill(model, step_size) if VISION in model else None
        self._image_prefills: dict[int, Iterator[None]] = {}
        """They run one after another, so that each can reuse the images of those before it."""

    def has_room(self, request: TokenRequest) -> bool:
        requests = [request, *(running.request for running in self._running.values())]
        if any(runner.is_padded for runner in self._runners.values()):
            # The KV cache is padded to its longest prompt, and grows with its longest answer.
            length = max(len(r.prompt) for r in requests) + max(r.max_tokens for r in requests)
            needed = len(requests) * self._size.of(length)
        else:
            needed = sum(self._size.of(len(r.prompt) + r.max_tokens) for r in requests)
        return len(requests) <= self._max_sequences and needed <= self._budget

    def add(self, request: TokenRequest) -> None:
        images_end = request.images.spans[-1].end if request.images else 0
        if request.images and not request.images.are_separate:
            raise InvalidRequestError('mlx does not know this image processor; use engine="torch"')
        if images_end >= len(request.prompt):
            raise InvalidRequestError("on mlx a prompt cannot end with an image; add text after it")
        is_sampled = not request.forced and MlxSampler.is_needed(request)
        running = _Running(request, MlxSampler(request) if is_sampled else None)
        start, pauses = self._resume(running)
        if len(start.tokens) < images_end:
            self._image_prefills[request.id] = self._prefill_images(running)
        else:
            self._start(running, start, pauses)
        self._running[request.id] = running

    def _resume(self, running: _Running) -> tuple[State, list[int]]:
        """What the prefix cache has of a prompt, and where it wants snapshots of the rest."""
        start = self._prefixes.fetch(running.request)
        running.num_cached_tokens = len(start.tokens)
        return start, self._prefixes.snapshot_positions(running.request, len(start.tokens))

    def _prefill_images(self, running: _Running) -> Iterator[None]:
        assert self._images is not None
        request, (state, pauses) = running.request, self._resume(running)
        for _ in self._images.run(request, state, pauses):
            if len(state.tokens) in pauses:
                self._prefixes.store_prefill(request, state)
            yield
        self._start(running, state, [n for n in pauses if n > len(state.tokens)])

    def _start(self, running: _Running, start: State, pauses: list[int]) -> None:
        """`start` holds all its images, so from here on it is like any other request."""
        request = running.request
        spans = request.images.spans if request.images else []
        sequence = MlxSequence(
            id=request.id,
            prompt=request.prompt,
            max_tokens=request.max_tokens,
            start=start,
            sampler=running.sampler,
            snapshot_positions=pauses,
            position_shift=self._images.position_shift(spans) if self._images else 0,
        )
        if request.forced:
            self._scorer.running[request.id] = request, sequence
        else:
            self._runners[request.adapter].add(sequence)

    def step(self) -> list[Token]:
        requests, sampled = (each.request for each in self._running.values()), dict[int, int]()
        with mx.stream(self._stream):
            tokens = self._step_images() if self._image_prefills else []
            tokens += self._scorer.step() if self._scorer.running else []
            for adapter in dict.fromkeys(r.adapter for r in requests if not r.forced):
                self._loras.use(adapter)
                output = self._runners[adapter].step()
                sampled |= output.tokens
                for id_, state in output.snapshots.items():
                    self._prefixes.store_prefill(self._running[id_].request, state)
        for id_, token in sampled.items():
            sampler = self._running[id_].sampler
            tokens.append(Token(id_, token, sampler.scores(token) if sampler else None))
        return tokens

    def _step_images(self) -> list[Token]:
        """An image that cannot be run fails only its own request."""
        id_, prefill = next(iter(self._image_prefills.items()))
        self._loras.use(self._running[id_].request.adapter)
        try:
            next(prefill)
        except StopIteration:
            del self._image_prefills[id_]
        except (ValueError, RuntimeError) as error:
            traceback.print_exc()
            return [Token(id_, NOT_A_NUMBER, failure=f"mlx could not run an image: {error}")]
        return []

    def remove(self, request_id: int) -> None:
        request = self._running.pop(request_id).request
        if self._image_prefills.pop(request_id, None) or self._scorer.running.pop(request_id, None):
            return
        with mx.stream(self._stream):
            if state := self._runners[request.adapter].remove(request_id):
                self._prefixes.store_answer(request, state)

    def cached_tokens(self, request_id: int) -> object:
        return self._running[request_id].num_cached_tokens

    def peak_memory(self) -> object:
        return mx.get_peak_memory()

    def close(self) -> None:
        for runner in reversed(self._runners.values()):  # Each restores the wired limit it found.
            runner.close()


def _free_memory() -> int:
    """Metal keeps only part of a Mac's memory resident, and the weights already use some of it."""
    limit = mx.device_info().get("max_recommended_working_set_size")
    free = free_host_memory()
    return free if limit is None else max(min(free, int(limit) - mx.get_active_memory()), 0)
