"""The llama.cpp engine's adapter: it joins the scheduler, the model runner and the sampler."""

import functools
import sys
from collections.abc import Mapping

import llama_cpp
import msgspec

from sdk._engines.interface import (
    NOT_A_NUMBER,
    DraftCost,
    EngineConfig,
    Token,
    TokenRequest,
    TokenScores,
    peak_resident_memory,
)
from sdk._engines.layer_names import ENCODER
from sdk._engines.llamacpp.context import ProjectorSettings, Settings
from sdk._engines.llamacpp.kv_cache import KvCache
from sdk._engines.llamacpp.loading import Threads, describe, with_model
from sdk._engines.llamacpp.lora import LoraTurns
from sdk._engines.llamacpp.lora_conversion import MERGE
from sdk._engines.llamacpp.model import LlamaModel
from sdk._engines.llamacpp.runner import ImageFailure, run_step
from sdk._engines.llamacpp.sampler import LlamaCppSampler
from sdk._engines.llamacpp.tiles import TileLayout
from sdk._engines.lora import Adapter
from sdk._engines.memory import free_host_memory, split_budget
from sdk._engines.scheduler import Scheduler, Sequence
from sdk._engines.step_outputs import read_outputs
from sdk._types.errors import InvalidRequestError
from sdk._types.options import LlamaCppOptions

_CPU_DRAFT_COST = DraftCost(0.6, 0.3)
_GPU_DRAFT_COST = DraftCost(0.3, 0.15)  # A guess.


def probe() -> tuple[str, str]:
    return llama_cpp.__version__, "gpu" if llama_cpp.llama_supports_gpu_offload() else "cpu"


def load(config: EngineConfig) -> "LlamaCppEngine":
    return with_model(config, functools.partial(LlamaCppEngine, adapters=config.adapters))


class LlamaCppEngine:
    def __init__(
        self,
        model: LlamaModel,
        context_length: int,
        options: LlamaCppOptions,
        adapters: Mapping[str | None, Adapter],
    ) -> None:
        self._turns, self._adapters = LoraTurns(model, adapters), adapters
        self._threads = Threads(options)
        self._on_cpu = model.free_gpu_memory is None

        file_type = model.file_type
        self._chunk_size = options.get("prefill_step_size", 256 if self._on_cpu else 512)
        # Flash attention rounds the KV cache to float16.
        flash_attn = options.get("flash_attn", False if file_type == "F32" else None)
        settings = Settings(self._chunk_size, file_type == "F32", flash_attn)
        self.projector_settings = ProjectorSettings(model, self._threads.most, flash_attn)
        kv_bytes, prefix_bytes = split_budget(options.get("cache_bytes"), free_host_memory())
        if model.free_gpu_memory is not None and "cache_bytes" not in options:
            kv_bytes = model.free_gpu_memory // 2  # It grows by half, and a step needs room too.
        self._cache = cache = KvCache(model, settings, prefix_bytes, self._threads.fitted())
        if cache.max_cells < sys.maxsize:
            kv_bytes = min(kv_bytes, cache.kv_bytes(cache.max_cells))
        self._scheduler = Scheduler(cache, kv_bytes)
        self._samplers: dict[int, LlamaCppSampler] = {}
        self._suspects: list[Sequence] = []
        """One of these has made NaN, so each runs alone until its next token."""

        cost = _CPU_DRAFT_COST if self._on_cpu else _GPU_DRAFT_COST
        speculates = cache.can_rewind and options.get("speculation", True)
        self.facts = msgspec.structs.replace(
            describe(model, context_length), draft_cost=cost if speculates else None
        )

    def has_room(self, request: TokenRequest) -> bool:
        return self._scheduler.can_admit(request)

    def add(self, request: TokenRequest) -> None:
        if request.images is not None:
            self._check_images(request)
        self._scheduler.add(request)
        self._samplers[request.id] = LlamaCppSampler(request)

    def step(self, drafts: Mapping[int, list[int]] | None = None) -> list[Token]:
        running = self._suspects[:1] or self._scheduler.schedule()
        for sequence in running:
            sequence.draft = list(drafts.get(sequence.request_id, ())) if drafts else []
        try:
            tokens = self._step(running)
        except ImageFailure as error:
            return [Token(error.request_id, NOT_A_NUMBER, failure=str(error))]
        except MemoryError as error:
            print(f"The running requests are preempted and recomputed: {error}", file=sys.stderr)
            self._cache.close()
            self._scheduler.preempt_all()
            if len(running) > 1 and self._scheduler.shrink():
                return []
            failure = f"memory ran out for a KV cache of {len(running[0].tokens):,} tokens"
            return [Token(running[0].request_id, NOT_A_NUMBER, None, failure, "out_of_memory")]
        return self._isolate_nan(tokens)

    def remove(self, request_id: int) -> None:
        del self._samplers[request_id]
        sequence = self._scheduler.finish(request_id)
        if sequence in self._suspects:
            self._suspects.remove(sequence)
            self._scheduler.preempt_all()

    def cached_tokens(self, request_id: int) -> object:
        return self._scheduler.sequences[request_id].num_cached_tokens

    def peak_memory(self) -> object:
        return peak_resident_memory() if self._on_cpu else None

    def close(self) -> None:
        self._cache.close()

    def _check_images(self, request: TokenRequest) -> None:
        if TileLayout(request.prompt, request.images).tiles[-1].end == len(request.prompt):
            raise InvalidRequestError(
                "the prompt ends with an image, and llama.cpp needs text after it; add some"
            )
        adapter = self._adapters.get(request.adapter)
        for name in filter(ENCODER.search, [*adapter.layers, *adapter.saved] if adapter else ()):
            raise InvalidRequestError(
                f"the adapter {request.adapter!r} changes the vision encoder ({name}), which "
                f"llama.cpp cannot do, so it takes only text; {MERGE}"
            )

    def _step(self, running: list[Sequence]) -> list[Token]:
        threads = self._threads.fitted()
        ready, logits = run_step(self._cache, running, self._turns, self._chunk_size, threads)

        def sample_rows(rows: list[int], ids: list[int]) -> list[Token]:
            pairs = zip(rows, ids, strict=True)
            return [self._samplers[id_].sample(logits[row]) for row, id_ in pairs]

        def score_rows(row: int, tokens: list[int], id_: int) -> list[TokenScores | None]:
            return [self._samplers[id_].score(logits[n], t) for n, t in enumerate(tokens, row)]

        tokens = list(read_outputs(ready, sample_rows, score_rows))
        for sequence in ready:
            if sequence.draft:
                self._cache.drop_rejected(sequence)
        return tokens

    def _isolate_nan(self, tokens: list[Token]) -> list[Token]:
        """Sequences share cells, and NaN survives a mask. So it counts only where one ran alone."""
        if self._suspects and tokens:
            del self._suspects[0]
            if self._suspects or tokens[-1].id == NOT_A_NUMBER:
                self._scheduler.preempt_all()
            return tokens
        sound = [token for token in tokens if token.id != NOT_A_NUMBER]
        if len(sound) < len(tokens):
            self._suspects = list(self._scheduler.sequences.values())
            self._scheduler.preempt_all()
        return sound
