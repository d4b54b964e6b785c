"""The torch engine's adapter: it joins the scheduler, a model runner and the sampler."""

import functools
import sys
from collections.abc import Iterator, Mapping

import msgspec
import torch
import transformers

from sdk._engines.cores import FreeCores
from sdk._engines.interface import (
    NOT_A_NUMBER,
    DraftCost,
    EngineConfig,
    Token,
    TokenRequest,
    TokenScores,
    peak_resident_memory,
)
from sdk._engines.memory import is_out_of_memory
from sdk._engines.scheduler import Scheduler, Sequence
from sdk._engines.step_outputs import read_outputs
from sdk._engines.torch import fast_paths
from sdk._engines.torch.adapter_groups import step_by_adapter
from sdk._engines.torch.device_memory import cache_budget, empty_cache
from sdk._engines.torch.fast_paths import GpuPaths, optional
from sdk._engines.torch.loading import choose_device, describe, load_model
from sdk._engines.torch.lora import Lora
from sdk._engines.torch.runner_selection import batched_runner
from sdk._engines.torch.sampler import Choose, PendingTokens, SamplerState, choose_plainly, score
from sdk._engines.torch.sequential_runner import SequentialRunner
from sdk._engines.torch.setup import ThreadFitter, set_up
from sdk._engines.torch.transfer import upload
from sdk._types.options import TorchOptions

_MIN_CHUNK_SIZE = 16
_CHUNK_SIZES = {"cpu": 256, "cuda": 8192}
_DRAFT_COSTS = {"cpu": DraftCost(1.3, 0.2), "cuda": DraftCost(0.3, 0.15)}  # CUDA's is a guess.


def probe() -> tuple[str, str]:
    return str(torch.__version__), str(choose_device(None))


def load(config: EngineConfig) -> "TorchEngine":
    options = msgspec.convert(config.options, TorchOptions)
    placement, cores = set_up(options)
    model = load_model(config, placement)
    adapters = {name: Lora(model, adapter) for name, adapter in config.adapters.items()}
    return TorchEngine(model, config.context_length, options, cores, adapters)


class TorchEngine:
    @torch.inference_mode()
    def __init__(
        self,
        model: transformers.PreTrainedModel,
        context_length: int,
        options: TorchOptions,
        cores: FreeCores | None = None,
        adapters: Mapping[str | None, Lora] | None = None,
        *,
        paths: GpuPaths | None = None,
    ) -> None:
        self._threads = ThreadFitter(cores)
        self._threads.fit()
        self._device = device = model.device
        self._devices = {parameter.device for parameter in model.parameters()}
        paths = paths or GpuPaths.of(self._devices, options)
        named = {name: lora for name, lora in (adapters or {}).items() if name is not None}
        if adapters and None in adapters:
            adapters[None].attach()  # For good, so that captured graphs have it too.
        accelerate = device.type == "cpu" and options.get("cpu_accelerators", True)
        if accelerate:
            with optional("Matmul autotuning"):
                from sdk._engines.torch.cpu.linear import install_kernels

                install_kernels(model, self._threads.most)
            with optional("Tiled encoding"):
                from sdk._engines.torch.cpu import tiled_encoder

                tiled_encoder.install(model)
        self._choose: Choose = choose_plainly
        if paths.kernels:
            fast_paths.use_fp8_kernel(model)
            vocab_size = model.config.get_text_config().vocab_size
            self._choose = fast_paths.sampling_kernel(vocab_size, device)

        budget = cache_budget(options.get("cache_bytes"), self._devices)
        sequential = SequentialRunner(model, context_length)
        self._batched = runner = batched_runner(model, context_length, budget)
        self._runner = runner or sequential
        self._run = functools.partial(step_by_adapter, self._runner, named)
        if runner is not None:
            if named:
                fast_paths.stack_adapters(runner, named)
            if paths.kernels:
                fast_paths.speed_up(runner, paths, context_length, fuses=not adapters)
            elif accelerate:
                with optional("Graph capture") as undo:
                    from sdk._engines.torch.cpu.decode_graph import capture_decode_graph

                    capture_decode_graph(runner, undo)
        self.release_memory()

        self._scheduler = Scheduler(self._runner, budget.total - budget.prefixes)
        usual = _CHUNK_SIZES.get(device.type, 2048)
        self._max_chunk_size = self._chunk_size = options.get("prefill_step_size", usual)
        self._samplers: dict[int, SamplerState] = {}
        self._looks_ahead = paths.looks_ahead and runner is not None
        self._pending: tuple[list[Sequence], PendingTokens] | None = None
        """The last step's tokens, if they have not been read."""
        self._recomputed: set[int] = set()
        speculates = self._runner.takes_drafts and options.get("speculation", True)
        cost = _DRAFT_COSTS.get(device.type, _DRAFT_COSTS["cpu"]) if speculates else None
        self.facts = msgspec.structs.replace(describe(model, context_length), draft_cost=cost)

    def has_room(self, request: TokenRequest) -> bool:
        return self._scheduler.can_admit(request)

    def add(self, request: TokenRequest) -> None:
        self._scheduler.add(request)
        self._samplers[request.id] = SamplerState(request)

    @torch.inference_mode()
    def step(self, drafts: Mapping[int, list[int]] | None = None) -> list[Token]:
        self._threads.fit()
        tokens: list[Token] = []
        try:
            for token in self._step(drafts or {}):
                tokens.append(token)
            return tokens
        except RuntimeError as error:
            if not is_out_of_memory(error):
                raise
            cause = " ".join(str(error).split())[:200]
        tokens += self._read_pending()
        if not self._ask_for_less():
            oldest = next(iter(self._scheduler.sequences))
            failure = f"the device is out of memory even for this request alone ({cause})"
            tokens.append(Token(oldest, NOT_A_NUMBER, failure=failure, code="out_of_memory"))
        self._preempt_all()
        return tokens

    @torch.inference_mode()
    def remove(self, request_id: int) -> None:
        del self._samplers[request_id]
        self._recomputed.discard(request_id)
        if not self._samplers:
            self._chunk_size, self._pending = self._max_chunk_size, None
        try:
            self._scheduler.finish(request_id)
        except RuntimeError as error:  # A recurrent state is copied for the prefix cache.
            if not is_out_of_memory(error):
                raise
            self._preempt_all()

    def cached_tokens(self, request_id: int) -> object:
        return self._scheduler.sequences[request_id].num_cached_tokens

    def peak_memory(self) -> object:
        if self._device.type == "cuda":
            return sum(map(torch.cuda.max_memory_allocated, self._devices))
        return peak_resident_memory() if self._device.type == "cpu" else None

    @torch.inference_mode()
    def release_memory(self) -> None:
        try:
            if self._batched is not None:
                self._batched.release_memory()
        except RuntimeError as error:  # The pages to keep are copied.
            if not is_out_of_memory(error):
                raise
            self._runner.reset()
        empty_cache(self._device)

    def close(self) -> None:
        self._samplers.clear()

    def _step(self, drafts: Mapping[int, list[int]]) -> Iterator[Token]:
        running = self._scheduler.schedule()
        is_plain = not drafts and not any(sequence.forced for sequence in running)
        if self._looks_ahead and is_plain:
            return self._step_ahead(running)
        return iter(self._read_pending()) if self._pending else self._step_and_wait(running, drafts)

    def _step_ahead(self, running: list[Sequence]) -> Iterator[Token]:
        """Start a step from tokens that are still on the device, and read them while it runs."""
        assert self._batched is not None
        for sequence in running:
            sequence.draft = []
        ready, logits = self._run([s for s in running if self._goes_on(s)], self._chunk_size)
        yield from self._read_pending()
        rows = [row for row, s in enumerate(ready) if s.num_computed_tokens and self._goes_on(s)]
        if logits is None or not rows:
            return
        if len(rows) < len(ready):
            ready, logits = [ready[row] for row in rows], logits[upload(rows, logits.device)]
        pending = PendingTokens(logits, [self._samplers[s.request_id] for s in ready], self._choose)
        sampled = self._batched.sampled_tokens
        sampled[: len(ready)] = pending.chosen
        for row, sequence in enumerate(ready):
            sequence.tokens.append(row - len(sampled))
        self._pending = ready, pending

    def _goes_on(self, sequence: Sequence) -> bool:
        request = self._samplers[sequence.request_id].request
        count, last = len(sequence.tokens) - len(request.prompt), sequence.tokens[-1]
        has_ended = last == NOT_A_NUMBER or (count > 0 and last in request.stop_tokens)
        return count < request.max_tokens and not has_ended

    def _read_pending(self) -> list[Token]:
        if self._pending is None:
            return []
        (sequences, pending), self._pending, tokens = self._pending, None, []
        for sequence, token in zip(sequences, pending.result(), strict=True):
            if self._scheduler.sequences.get(token.request_id) is sequence:
                sequence.tokens[-1] = token.id
                if token.id != NOT_A_NUMBER or self._is_own_failure(sequence):
                    tokens.append(token)
        return tokens

    def _step_and_wait(
        self, running: list[Sequence], drafts: Mapping[int, list[int]]
    ) -> Iterator[Token]:
        for sequence in running:
            sequence.draft = list(drafts.get(sequence.request_id, ()))
        ready, logits = self._run(running, self._chunk_size)
        if logits is None:
            return

        def sample_rows(rows: list[int], ids: list[int]) -> list[Token]:
            is_run = rows[-1] - rows[0] == len(rows) - 1
            own = logits[rows[0] : rows[-1] + 1] if is_run else logits[rows]
            return PendingTokens(own, [self._samplers[id_] for id_ in ids], self._choose).result()

        def score_rows(row: int, tokens: list[int], id_: int) -> list[TokenScores | None]:
            top = self._samplers[id_].request.logprobs or 0
            return score(logits[row : row + len(tokens)], tokens, top)

        for token in read_outputs(ready, sample_rows, score_rows):
            if token.id == NOT_A_NUMBER:
                sequence = self._scheduler.sequences[token.request_id]
                sequence.tokens.append(NOT_A_NUMBER)
                if not self._is_own_failure(sequence):
                    continue
            yield token

    def _is_own_failure(self, sequence: Sequence) -> bool:
        """Of a sequence whose last token is NaN. If that may be another's doing, it starts again.

        NaN survives a mask, so one prompt's can be in pages of a prefix that others share.
        """
        self._runner.free(sequence)
        if self._batched is not None:
            self._batched.reset_prefix_cache()
        if not sequence.num_cached_tokens or sequence.request_id in self._recomputed:
            return True
        self._recomputed.add(sequence.request_id)
        sequence.tokens.pop()
        return False

    def _ask_for_less(self) -> bool:
        """Fewer requests at once, and smaller chunks. False if neither can be lowered."""
        can_halve = self._chunk_size >= 2 * _MIN_CHUNK_SIZE
        if can_halve:
            self._chunk_size //= 2
        return self._scheduler.shrink() or can_halve

    def _preempt_all(self) -> None:
        print("Out of memory: the running requests are preempted and recomputed", file=sys.stderr)
        self._scheduler.preempt_all()
