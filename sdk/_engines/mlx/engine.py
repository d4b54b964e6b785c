"""mlx-lm, driven step by step."""

from collections.abc import Mapping
from dataclasses import dataclass

import mlx.core as mx
import mlx.nn as nn
import mlx_lm
import msgspec

from sdk._engines.interface import EngineConfig, EngineFacts, Token, TokenRequest
from sdk._engines.memory import free_host_memory, split_budget
from sdk._engines.mlx import loading
from sdk._engines.mlx.caches import CacheSize
from sdk._engines.mlx.model_runner import MlxSequence
from sdk._engines.mlx.prefix_store import PrefixStore
from sdk._engines.mlx.runner_selection import select_runner
from sdk._engines.mlx.sampler import MlxSampler
from sdk._engines.mlx.scorer import Scorer
from sdk._types.errors import ModelLoadError
from sdk._types.options import MlxBatchOptions, MlxOptions

_BEYOND_THE_WINDOW = (
    'mlx-lm ignores this model\'s sliding window, so shorten it, use engine="torch", '
    "or give context_length and accept other answers"
)


def probe() -> tuple[str, str]:
    on_cpu = mx.default_device() == mx.Device(mx.cpu)
    return mlx_lm.__version__, "cpu" if on_cpu else "metal" if mx.metal.is_available() else "cuda"


def load(config: EngineConfig) -> "MlxEngine":
    model, quantization = loading.load_model(config)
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
        return MlxEngine(model, facts, config.options)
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
    num_cached_tokens: int


class MlxEngine:
    def __init__(self, model: nn.Module, facts: EngineFacts, given: Mapping[str, object]) -> None:
        self.facts = facts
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
        self._runner = select_runner(model, facts.dtype, batch)
        self._budget, prefix_bytes = split_budget(options.get("cache_bytes"), _free_memory())
        self._prefixes = PrefixStore(model, prefix_bytes)
        self._scorer = Scorer(model, self._prefixes, step_size)
        self._size = CacheSize(model, step_size)
        self._running: dict[int, _Running] = {}

    def has_room(self, request: TokenRequest) -> bool:
        requests = [request, *(running.request for running in self._running.values())]
        if self._runner.is_padded:
            # The KV cache is padded to its longest prompt, and grows with its longest answer.
            length = max(len(r.prompt) for r in requests) + max(r.max_tokens for r in requests)
            needed = len(requests) * self._size.of(length)
        else:
            needed = sum(self._size.of(len(r.prompt) + r.max_tokens) for r in requests)
        return len(requests) <= self._max_sequences and needed <= self._budget

    def add(self, request: TokenRequest) -> None:
        if request.forced:
            self._running[request.id] = _Running(request, None, self._scorer.add(request))
            return
        sampler = MlxSampler(request) if MlxSampler.is_needed(request) else None
        start = self._prefixes.fetch(request.prompt)
        reused = len(start.tokens)
        self._runner.add(
            MlxSequence(
                id=request.id,
                prompt=request.prompt,
                max_tokens=request.max_tokens,
                start=start,
                sampler=sampler,
                snapshot_positions=self._prefixes.snapshot_positions(
                    request.prompt, reused, is_shared=request.shares_prompt
                ),
            )
        )
        self._running[request.id] = _Running(request, sampler, reused)

    def step(self) -> list[Token]:
        with mx.stream(self._runner.stream):
            tokens = self._scorer.step() if self._scorer.running else []
            if len(self._scorer.running) == len(self._running):
                return tokens
            output = self._runner.step()
            for state in output.snapshots:
                self._prefixes.store_prefill(state)
        for id_, token in output.tokens.items():
            sampler = self._running[id_].sampler
            tokens.append(Token(id_, token, sampler.scores(token) if sampler else None))
        return tokens

    def remove(self, request_id: int) -> None:
        del self._running[request_id]
        if self._scorer.running.pop(request_id, None):
            return
        with mx.stream(self._runner.stream):
            if state := self._runner.remove(request_id):
                self._prefixes.store_answer(state)

    def cached_tokens(self, request_id: int) -> object:
        return self._running[request_id].num_cached_tokens

    def peak_memory(self) -> object:
        return mx.get_peak_memory()

    def close(self) -> None:
        self._runner.close()


def _free_memory() -> int:
    """Metal keeps only part of a Mac's memory resident, and the weights already use some of it."""
    limit = mx.device_info().get("max_recommended_working_set_size")
    free = free_host_memory()
    return free if limit is None else max(min(free, int(limit) - mx.get_active_memory()), 0)
