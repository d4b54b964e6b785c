"""A whole step of the model as one CUDA graph: attention, recurrent layers, experts and adapters.

Kernels find the caches by their addresses and a sequence's pages by its slot, so one graph serves
any batch of its size. A draft's tokens, and those of a short prompt, run as if each were decoding.
"""

import bisect
import contextlib
import functools
import sys
import warnings
from collections.abc import Callable, Iterator
from typing import TypeAlias

import torch
import transformers

from sdk._engines.torch.attention import Unsupported
from sdk._engines.torch.batch import Batch, TokenSpan
from sdk._engines.torch.batched_runner import BatchedRunner

SIZES = (1, 2, 4, 8, 16, 32, 48, 64, *range(96, 257, 32))  # A row is padded to the next of these.
_MAX_REREAD_TOKENS = 2**17  # Each token of a run reads the keys apart. More costs more than Python.

Capture: TypeAlias = Callable[[Callable[[], None]], Callable[[], None]]
"""Takes a step, and gives what replays it. After `Unsupported`, it can still take another."""


class StepGraphs:
    """A `DecodeGraph`."""

    def __init__(self, runner: BatchedRunner, sizes: list[int], capture: Capture) -> None:
        self._runner = runner
        self._columns = runner.sampled_tokens.new_zeros(5, sizes[-1])
        self._stacked = frozenset(runner.stacked_lora.numbers if runner.stacked_lora else ())
        self._logits = torch.empty(0)
        for module in runner.model.modules():  # GPT-2 would wait for the GPU, to look for padding.
            if isinstance(module, transformers.PreTrainedModel):
                vars(module)["warn_if_padding_and_no_attention_mask"] = lambda *_: None
        self._replays: dict[tuple[int, bool], Callable[[], None]] = {}
        cause = None
        for size in reversed(sizes):  # The smaller ones reuse the memory of the largest.
            try:
                self._replays |= {
                    (size, bool(adapters)): capture(functools.partial(self._step, size, adapters))
                    for adapters in {self._stacked, frozenset[str]()}
                }
            except Unsupported as error:
                # On most GPUs, transformers' experts wait for the device unless the step is small.
                if self._replays or size == sizes[0]:
                    raise
                cause = f"A step of {size} tokens or more has no CUDA graph: {error}"
        self._sizes = sorted({size for size, _ in self._replays})
        if cause is not None:
            print(cause, file=sys.stderr)

    def run(self, batch: Batch) -> torch.Tensor | None:
        count = len(batch.tokens)
        if count > self._sizes[-1] or not batch.adapters <= self._stacked:
            return None
        if count > batch.num_decoding:
            reread = sum((run.size - 1) * (run.start + run.size) for run in batch.runs)
            if self._runner.mixers is not None or reread > _MAX_REREAD_TOKENS:
                return None
        size = self._sizes[bisect.bisect_left(self._sizes, count)]
        self._columns[:, :count] = batch.columns
        if count < size:
            self._columns[:, count:size] = 0
        self._replays[size, bool(batch.adapters)]()
        return self._logits[:count]

    def _step(self, size: int, adapters: frozenset[str]) -> None:
        runner = self._runner
        runs, columns = [TokenSpan(0, 0, 1)] * size, self._columns[:, :size]
        batch = Batch(runs, size, columns, runner.block_tables, adapters)
        with runner.running(batch, []):
            logits = runner.call_model(batch)
        if not len(self._logits):
            self._logits = torch.empty_like(logits, dtype=torch.float32)
        self._logits[:size] = logits


class CudaCapture:
    """A `Capture`, whose graphs share their memory."""

    def __init__(self) -> None:
        self._pool, self._stream = torch.cuda.graph_pool_handle(), torch.cuda.Stream()

    def __call__(self, step: Callable[[], None]) -> Callable[[], None]:
        graph, usual = torch.cuda.CUDAGraph(), torch.cuda.current_stream()
        self._stream.wait_stream(usual)
        with torch.cuda.stream(self._stream), contextlib.ExitStack() as after:
            after.callback(usual.wait_stream, self._stream)
            try:
                step()  # Libraries set themselves up, and kernels are compiled.
                with _no_waiting():  # It would fail the capture, which torch recovers from badly.
                    step()
            except RuntimeError as error:
                raise Unsupported(str(error)) from None
            torch.cuda.empty_cache()  # A capture can neither use nor free what those left.
            graph.capture_begin(self._pool)
            after.callback(graph.capture_end)
            step()
        return graph.replay


@contextlib.contextmanager
def _no_waiting() -> Iterator[None]:
    """Within this, code that makes the host wait for the GPU raises."""
    before = torch.cuda.get_sync_debug_mode()
    with warnings.catch_warnings(action="ignore"):  # It warns that it is a prototype.
        torch.cuda.set_sync_debug_mode("error")
    try:
        yield
    finally:
        torch.cuda.set_sync_debug_mode(before)
