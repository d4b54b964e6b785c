"""The KV cache of llama.cpp: which sequence has which slot, its growth, and the reuse of prefixes.

A context reserves all of its cells when it is made, so it starts small and is replaced by a larger
one as sequences need it. The prefix cache holds saved states, outside the context.
"""

import functools
import sys
from typing import NamedTuple

import llama_cpp

from sdk._engines.llamacpp.context import MAX_DRAFT_TOKENS, LlamaContext, Segment, Settings, State
from sdk._engines.llamacpp.model import REDOWNLOAD, LlamaModel
from sdk._engines.llamacpp.tiles import TileLayout
from sdk._engines.prefix_cache import MIN_PREFIX_TOKENS, PrefixCache, common_length
from sdk._engines.scheduler import Sequence
from sdk._engines.snapshots import snapshot_positions
from sdk._types.errors import ModelLoadError

_PAD = 256  # llama.cpp rounds its cells up to this.
_FIRST_CELLS = 1024
_GROWTH = 1.5


class _Saved(NamedTuple):
    state: State
    length: int


class KvCache:
    """A `ScheduledRunner`."""

    max_num_seqs = 64
    shared_bytes = 0

    def __init__(
        self, model: LlamaModel, settings: Settings, prefix_bytes: int, threads: int
    ) -> None:
        self._model, self._settings, self._prefix_bytes = model, settings, prefix_bytes
        self.max_cells = model.long_rope_length or sys.maxsize
        self._min_cells = min(_FIRST_CELLS, self.max_cells)
        self._context: LlamaContext | None = LlamaContext(model, settings, self._min_cells, 1)
        self.slots: dict[Sequence, int] = {}
        self.layouts: dict[Sequence, TileLayout] = {}
        """Of those that have a slot."""
        self._prefixes = PrefixCache[_Saved](prefix_bytes)

        sizes, is_flat = [], True
        for position in range(2):
            token = model.vocab_size // (position + 2)
            (logits,) = self.context.run([Segment(0, position, [token], 1)], threads)
            is_flat &= logits.min() == logits.max()
            sizes.append(self.context.state_size(0))
        if is_flat:  # A downloader may make the whole file first, and fill it in later.
            self.close()
            raise ModelLoadError(
                f"{model.path} finds every token equally likely, so some of its weights are zeros, "
                f"as after an unfinished download; {REDOWNLOAD}"
            )
        self._token_bytes = sizes[1] - sizes[0]
        self._state_bytes = max(sizes[0] - self._token_bytes, 0)
        self.can_rewind = self.context.cut(0, 1)
        """By a few tokens. A recurrent layer cannot."""
        self.context.clear()
        window = llama_cpp.llama_model_n_swa(model.pointer) or sys.maxsize
        self._whole_length = window if self.can_rewind else 0
        """A sequence of up to this length has all of its past, so it can be cut anywhere."""

    @property
    def context(self) -> LlamaContext:
        assert self._context is not None
        return self._context

    def kv_bytes(self, length: int) -> int:
        return self._state_bytes + length * self._token_bytes

    def reserve(self, sequences: list[Sequence]) -> None:
        """Make room for all that they hold, and for their drafts. Raises `MemoryError`."""
        cells, slots = sum(len(s.tokens) for s in sequences) + MAX_DRAFT_TOKENS, len(sequences)
        self._reserve(cells, slots)

    def reserve_batch(self, size: int) -> None:
        """For a tile that cannot be run in chunks. Raises `MemoryError`."""
        if size > self.context.batch_size:
            cells, settings = self.context.cells, self._settings._replace(chunk_size=size)
            self._replace_context(settings, cells, cells, self.context.slots)

    def begin(self, sequence: Sequence) -> None:
        """Give it a slot, with the longest prefix that is to be had."""
        slot = min(set(range(len(self.slots) + 1)) - set(self.slots.values()))
        adapter, head = sequence.adapter, sequence.cache_tokens[: sequence.first_output]
        layout = TileLayout(sequence.tokens, sequence.images)
        shared = {
            other: layout.outside(
                min(common_length(head, other.cache_tokens), other.num_computed_tokens)
            )
            for other in self.slots
            if other.adapter == adapter and other.num_computed_tokens <= self._whole_length
        }
        live = max(shared, key=shared.__getitem__, default=None)
        reusable = functools.partial(self._reusable, layout)
        saved, length = self._prefixes.find(adapter, head, reusable) or (None, 0)
        if live is not None and shared[live] >= max(length, MIN_PREFIX_TOKENS):
            length = shared[live]
            self.context.share(self.slots[live], slot, layout.position(length))
        elif saved is None or not self._restore(saved, slot, layout.position(length)):
            length = 0
        self.slots[sequence], sequence.num_computed_tokens = slot, length
        self.layouts[sequence] = layout
        if sequence.num_cached_tokens is None:
            sequence.num_cached_tokens = length
        if self._whole_length < sys.maxsize and self._prefix_bytes:  # It may outgrow a window.
            parting = self._prefixes.shared_length(adapter, head)
            sequence.snapshot_positions = snapshot_positions(
                length, parting, sequence.likely_branch, sequence.images
            )

    def save(self, sequence: Sequence) -> None:
        length = sequence.num_computed_tokens
        if length < MIN_PREFIX_TOKENS:
            return
        slot = self.slots[sequence]
        if self._prefixes.can_store(length, self.context.state_size(slot)):
            state, is_whole = self.context.save(slot), length <= self._whole_length
            tokens, saved = sequence.cache_tokens[:length], _Saved(state, length)
            self._prefixes.store(sequence.adapter, tokens, saved, len(state), supersedes=is_whole)

    def drop_rejected(self, sequence: Sequence) -> None:
        """Once its draft has been verified."""
        if not self._cut(sequence):
            raise RuntimeError("llama.cpp could not drop the rejected tokens of a draft")

    def free(self, sequence: Sequence) -> None:
        if sequence in self.slots:
            computed = sequence.num_computed_tokens
            sequence.num_computed_tokens = self.layouts[sequence].outside(computed)
            self._cut(sequence)
            is_sound = sequence.num_computed_tokens == computed or computed <= self._whole_length
            if sequence.is_worth_caching and is_sound:
                self.save(sequence)
            self.context.cut(self.slots.pop(sequence), 0)
            del self.layouts[sequence]
        sequence.num_computed_tokens = 0

    def reset(self) -> None:
        self._prefixes = PrefixCache(self._prefix_bytes)
        self.slots.clear()
        self.layouts.clear()
        if self._context is not None:
            self._context.clear()

    def close(self) -> None:
        if self._context is not None:
            self._context.close()
            self._context = None

    def _cut(self, sequence: Sequence) -> bool:
        """Back to its computed tokens."""
        position = self.layouts[sequence].position(sequence.num_computed_tokens)
        return self.context.cut(self.slots[sequence], position)

    def _reusable(self, layout: TileLayout, saved: _Saved, shared: int) -> int:
        is_usable = saved.length <= self._whole_length or shared == saved.length
        return layout.outside(shared) if is_usable else 0

    def _restore(self, saved: _Saved, slot: int, position: int) -> bool:
        """It is restored whole, and may be longer than the prompt that it serves."""
        used = sum(len(sequence.tokens) for sequence in self.slots)
        self._reserve(used + saved.length, 1)
        if self.context.restore(slot, saved.state) and self.context.cut(slot, position):
            return True
        self.context.cut(slot, 0)
        return False

    def _reserve(self, cells: int, slots: int) -> None:
        old, cells = self._context, min(cells, self.max_cells)
        has_cells, has_slots = (old.cells, old.slots) if old else (self._min_cells, 1)
        if old and cells <= has_cells and slots <= has_slots:
            return
        if cells > has_cells:
            has_cells = min(_padded(int(cells * _GROWTH)), self.max_cells)
        has_slots = max(has_slots, 1 << (slots - 1).bit_length())
        self._replace_context(self._settings, has_cells, cells, has_slots)

    def _replace_context(
        self, settings: Settings, cells: int, least_cells: int, slots: int
    ) -> None:
        states = {slot: self.context.save(slot) for slot in self.slots.values()}
        self.close()  # First, as a GPU may not hold both.
        try:
            self._context = LlamaContext(self._model, settings, cells, slots)
        except MemoryError:
            self._context = LlamaContext(
                self._model, settings, max(_padded(least_cells), self._min_cells), slots
            )
        while states:
            if not self._context.restore(*states.popitem()):
                raise MemoryError("llama.cpp could not move a sequence to a larger KV cache")


def _padded(cells: int) -> int:
    return -(-cells // _PAD) * _PAD
