"""Continuous batching on a paged KV cache: every step is one call of the model, on one row."""

import contextlib
import functools
import heapq
import inspect
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Protocol

import torch
import transformers

from sdk._engines.block_manager import PAGE_SIZE, BlockManager, BlockTable
from sdk._engines.interface import ImageSpan
from sdk._engines.scheduler import Sequence
from sdk._engines.torch.attention import Attend, PackedAttention, Unsupported
from sdk._engines.torch.batch import Batch, TokenSpan
from sdk._engines.torch.device_memory import CacheBudget
from sdk._engines.torch.gathered_attention import GatheredAttention
from sdk._engines.torch.image_prefill import ImagePrefill, image_arguments
from sdk._engines.torch.mixers import PackedMixers
from sdk._engines.torch.pool import Pool
from sdk._engines.torch.stacked_lora import StackedLora
from sdk._engines.torch.state_cache import StateCache
from sdk._engines.torch.transfer import upload

_TRIAL_TOKENS = 64  # The checks at load may go beyond a very short context.


class DecodeGraph(Protocol):
    """A captured step."""

    def run(self, batch: Batch) -> torch.Tensor | None:
        """A row of logits for each token, until its next run. `None` if it has no such step."""


@dataclass
class _Allocation:
    slot: int
    table: BlockTable
    num_uploaded: int = 0
    """Of its pages, how many `block_tables` lists."""
    is_decoding: bool = False
    position_offset: int = 0


class BatchedRunner:
    """For a model whose attention is `attention`, and whose recurrent layers are `mixers`."""

    def __init__(
        self,
        model: transformers.PreTrainedModel,
        attention: PackedAttention,
        mixers: PackedMixers | None,
        context_length: int,
        budget: CacheBudget,
    ) -> None:
        self.model, self.attention, self.mixers = model, attention, mixers
        self.device = device = model.get_input_embeddings().get_parameter("weight").device
        self.takes_drafts = mixers is None  # A recurrent state cannot be wound back.
        self.is_spread = len({parameter.device for parameter in model.parameters()}) > 1
        self.max_num_seqs = 64 if device.type == "cpu" else 256
        self._keeps_logits = "logits_to_keep" in inspect.signature(model.forward).parameters

        zero = torch.zeros(1, 1, dtype=torch.long, device=device)
        model(zero, position_ids=zero, use_cache=False)
        if not attention.token_kv:
            raise Unsupported("it does not let its attention be replaced")
        self.kv = Pool([t.expand(PAGE_SIZE, -1, -1) for t in attention.token_kv], budget.total)
        prefix_bytes = budget.prefixes if mixers is None else budget.prefixes // 2
        self._max_cached_pages = prefix_bytes // self.kv.row_bytes
        self._states = None if mixers is None else StateCache(mixers, prefix_bytes)
        pages = (context_length + _TRIAL_TOKENS) // PAGE_SIZE
        self.block_tables = zero.new_zeros(1 + self.max_num_seqs, pages, dtype=torch.int32)
        self.sampled_tokens = zero.new_zeros(1 + self.max_num_seqs)
        """A negative token in a sequence is an index here: it has not yet reached the host."""
        self.image_prefill: ImagePrefill | None = None
        self.reset()

        # The fast paths.
        self.make_attend: Callable[[Batch], Attend] = self._gather
        self.decode_graph: DecodeGraph | None = None
        self.stacked_lora: StackedLora | None = None

    @property
    def shared_bytes(self) -> int:
        return self._blocks.num_shared_pages * self.kv.row_bytes

    def kv_bytes(self, length: int) -> int:
        state_bytes = 0 if self.mixers is None else self.mixers.pool.row_bytes
        return -(-length // PAGE_SIZE) * self.kv.row_bytes + state_bytes

    def step(
        self, sequences: list[Sequence], token_budget: int
    ) -> tuple[list[Sequence], torch.Tensor | None]:
        """The text of all of them in one call, and then the next image of one."""
        ready, logits = self._run(*self._plan(sequences, token_budget))
        for sequence in sequences:
            if sequence.images is None:
                continue
            own, span = self._allocations.get(sequence), sequence.next_image
            if own and span and not sequence.num_new_text_tokens:
                self._blocks.extend(own.table, span.end)
                chunk = sequence, span.end - sequence.num_computed_tokens
                more, rows = self._run([], [chunk], span)
                if rows is not None:
                    ready += more
                    logits = rows if logits is None else torch.cat([logits, rows])
                break
        return ready, logits

    def _run(
        self,
        decoding: list[Sequence],
        chunks: list[tuple[Sequence, int]],
        image: ImageSpan | None = None,
    ) -> tuple[list[Sequence], torch.Tensor | None]:
        work = [(sequence, 1) for sequence in decoding] + chunks
        if not work:
            return [], None
        self._make_room([sequence for sequence, _ in work])
        batch = self._pack(work, len(decoding))
        prompts = [sequence for sequence, _ in chunks]
        ready: list[Sequence] = []
        ends: list[int] = []
        size = 0
        for (sequence, count), run in zip(work, batch.runs, strict=True):
            sequence.num_computed_tokens += count
            sequence.num_outputs = max(sequence.num_computed_tokens - sequence.first_output, 0)
            size += run.size
            if sequence.num_outputs:
                ready.append(sequence)
                ends += range(size - sequence.num_outputs - len(sequence.draft), size)

        logits = None if image or self.decode_graph is None else self.decode_graph.run(batch)
        if logits is None:
            with self.running(batch, prompts), self._seeing(batch, prompts, image) as arguments:
                logits = self.call_model(batch, ends or [0], arguments)
        elif len(ends) < size:
            logits = logits[upload(ends, self.device)]
        for sequence in prompts:
            own = self._allocations[sequence]
            own.is_decoding = not (sequence.num_new_tokens or sequence.forced)
            self._blocks.cache(own.table, sequence.cache_tokens, sequence.num_computed_tokens)
        return ready, logits if ready else None

    @contextlib.contextmanager
    def running(self, batch: Batch, prompts: list[Sequence]) -> Iterator[None]:
        """Within this, the model's layers work on `batch`, whose last runs are of `prompts`."""
        try:
            self.attention.attend = self.make_attend(batch)
            if self._states is not None:
                self._states.mixers.segments = self._states.segments(batch, prompts)
            if self.stacked_lora is not None:
                self.stacked_lora.select(batch.adapters, batch.adapter_numbers)
            yield
        finally:
            self.attention.attend = None
            if self.mixers is not None:
                self.mixers.segments = []
            if self.stacked_lora is not None:
                self.stacked_lora.select((), None)

    @contextlib.contextmanager
    def _seeing(
        self, batch: Batch, prompts: list[Sequence], image: ImageSpan | None
    ) -> Iterator[dict[str, object] | None]:
        """Gives the model's arguments, if `batch` is the image of its one prompt."""
        if image is None:
            yield None
            return
        (sequence,), ((_, start, _),) = prompts, batch.runs
        assert self.image_prefill is not None
        assert sequence.images is not None
        own, tokens = self._allocations[sequence], sequence.tokens[start : image.end]
        with (
            self.image_prefill.running(image, start + own.position_offset, self._gather(batch)),
            self.stacked_lora.encoding(sequence.adapter)
            if self.stacked_lora
            else contextlib.nullcontext(),
        ):
            yield image_arguments(self.model, sequence.images, [image], tokens)
        own.position_offset += self.image_prefill.gaps[image.key]

    def call_model(
        self, batch: Batch, ends: list[int] | None = None, image: dict[str, object] | None = None
    ) -> torch.Tensor:
        """The logits of the tokens at `ends`, or of all. With an image, the model places them."""
        # With the last layer on another GPU, only an index on the CPU will do.
        device = torch.device("cpu") if self.is_spread else self.device
        kept = None if ends is None else upload(ends, device)
        keep = {"logits_to_keep": kept} if self._keeps_logits and kept is not None else {}
        arguments = image or {"position_ids": batch.position_ids[None]}
        output = self.model(batch.tokens[None], use_cache=False, **arguments, **keep)
        logits: torch.Tensor = output.logits[0]
        return logits if keep or kept is None else logits[kept]

    def free(self, sequence: Sequence) -> None:
        length, sequence.num_computed_tokens = sequence.num_computed_tokens, 0
        if (own := self._allocations.pop(sequence, None)) is None:
            return
        heapq.heappush(self._free_slots, own.slot)
        self._blocks.close(own.table, sequence.cache_tokens, length)
        if self._states is not None:
            self._states.free(sequence, own.slot, length if own.is_decoding else 0)

    def release_memory(self) -> None:
        """With no sequence running, keep only the prefix cache."""
        self.kv.keep(self._blocks.compact())
        if self.mixers is not None:
            self.mixers.pool.keep([0])

    def reset_prefix_cache(self) -> None:
        self._blocks.reset_prefix_cache()
        if self._states is not None:
            self._states.reset()

    def reset(self) -> None:
        self._blocks = BlockManager(self.kv.max_rows, self._max_cached_pages)
        self._allocations: dict[Sequence, _Allocation] = {}
        self._free_slots = list(range(1, 1 + self.max_num_seqs))
        if self._states is not None:
            self._states.reset()
        self.release_memory()

    def _plan(
        self, sequences: list[Sequence], token_budget: int
    ) -> tuple[list[Sequence], list[tuple[Sequence, int]]]:
        """Those that decode, the shortest first, and the size of each prompt's chunk."""
        decoding, chunks = [], []
        for sequence in sequences:
            own = self._allocations.get(sequence)
            if own is not None and own.is_decoding and sequence.num_new_tokens:
                decoding.append(sequence)
                self._blocks.extend(own.table, len(sequence.tokens) + len(sequence.draft))
            elif token_budget and sequence.num_new_tokens and (own or self._can_begin(sequence)):
                own, sequence.draft = own or self._begin(sequence), []
                if not (count := min(token_budget, sequence.num_new_text_tokens)):
                    continue
                chunks.append((sequence, count))
                token_budget -= count
                self._blocks.extend(own.table, end := sequence.num_computed_tokens + count)
                if self._states is None:  # A layer stores the whole row before it attends.
                    self._blocks.cache(own.table, sequence.cache_tokens, end, is_planned=True)
        return sorted(decoding, key=lambda sequence: sequence.num_computed_tokens), chunks

    def _can_begin(self, sequence: Sequence) -> bool:
        return bool(self._free_slots) and not any(map(sequence.awaits_image_of, self._allocations))

    def _begin(self, sequence: Sequence) -> _Allocation:
        slot, reusable = heapq.heappop(self._free_slots), self._reusable(sequence)
        if self._states is not None:
            shared = self._blocks.match_length(sequence.adapter, reusable)
            del reusable[self._states.resume(sequence, slot, shared) :]
        own = _Allocation(slot, self._blocks.open(sequence.adapter, reusable))
        self._allocations[sequence] = own
        sequence.num_computed_tokens = reused = own.table.num_cached_tokens
        if sequence.images and self.image_prefill:
            spans = [span for span in sequence.images.spans if span.end <= reused]
            own.position_offset = sum(self.image_prefill.gaps[span.key] for span in spans)
        if sequence.num_cached_tokens is None:
            sequence.num_cached_tokens = reused
        return own

    def _reusable(self, sequence: Sequence) -> list[int]:
        """Its start, to look for in the prefix cache. What is found of that cuts no image."""
        tokens = sequence.cache_tokens[: sequence.first_output]
        if (images := sequence.images) and self.image_prefill:
            unknown = (s.start for s in images.spans if s.key not in self.image_prefill.gaps)
            del tokens[next(unknown, len(tokens)) :]
            # A cut within a page that is yet to be written falls back to that page's start.
            match = functools.partial(self._blocks.match_length, sequence.adapter)
            while (length := images.outside(match(tokens))) < len(tokens):
                del tokens[length:]
        return tokens

    def _make_room(self, sequences: list[Sequence]) -> None:
        """Have the device follow what the block manager has decided."""
        self.kv.reserve(self._blocks.num_pages)
        if copies := self._blocks.take_copies():
            self.kv.copy(copies)
        entries: list[tuple[int, int, int]] = []
        for own in map(self._allocations.__getitem__, sequences):
            if (first := own.num_uploaded) < len(blocks := own.table.blocks):
                entries += [(own.slot, n, blocks[n].page) for n in range(first, len(blocks))]
                own.num_uploaded = len(blocks)
        if entries:
            slots, places, pages = upload(entries, self.device).T
            self.block_tables[slots, places] = pages.int()

    def _pack(self, work: list[tuple[Sequence, int]], num_decoding: int) -> Batch:
        runs, adapters = [], set[str]()
        columns: list[list[int]] = [[] for _ in range(5)]
        tokens, positions, position_ids, slots, numbers = columns
        stacked = self.stacked_lora.numbers if self.stacked_lora else {}
        for sequence, count in work:
            own, start = self._allocations[sequence], sequence.num_computed_tokens
            runs.append(TokenSpan(own.slot, start, size := count + len(sequence.draft)))
            tokens += sequence.tokens[start : start + count] + sequence.draft
            positions += range(start, start + size)
            position_ids += range(start + own.position_offset, start + own.position_offset + size)
            slots += [own.slot] * size
            numbers += [stacked.get(sequence.adapter or "", 0)] * size
            if sequence.adapter is not None:
                adapters.add(sequence.adapter)
        sent = upload(columns, self.device)
        if min(tokens) < 0:
            sent[0] = torch.where(sent[0] < 0, self.sampled_tokens[sent[0].clamp(max=0)], sent[0])
        return Batch(runs, num_decoding, sent, self.block_tables, frozenset(adapters))

    def _gather(self, batch: Batch) -> Attend:
        return GatheredAttention(self.attention.layers, self.kv, batch)
