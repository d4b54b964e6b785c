"""Snapshots of a hybrid model's recurrent state, from which later prompts resume."""

from array import array
from typing import NamedTuple

from sdk._engines.prefix_cache import MAX_ENTRIES, MIN_PREFIX_TOKENS
from sdk._engines.scheduler import Sequence
from sdk._engines.snapshots import snapshot_positions
from sdk._engines.torch.batch import Batch
from sdk._engines.torch.mixers import PackedMixers, State, StateSegment


class _Key(NamedTuple):
    adapter: str | None
    tokens: bytes

    @classmethod
    def of(cls, sequence: Sequence, length: int) -> "_Key":
        return cls(sequence.adapter, array("q", sequence.cache_tokens[:length]).tobytes())


class StateCache:
    def __init__(self, mixers: PackedMixers, snapshot_bytes: int) -> None:
        self.mixers = mixers
        self._max_snapshots = min(3 * MAX_ENTRIES, snapshot_bytes // mixers.pool.row_bytes)
        self._snapshots: dict[_Key, State] = {}
        """The least recently used first."""

    def resume(self, sequence: Sequence, slot: int, shared: int) -> int:
        """Start from the latest snapshot within the first `shared` tokens. Return its length."""
        adapter, head = _Key.of(sequence, shared)
        usable = (k for k in self._snapshots if k.adapter == adapter and head.startswith(k.tokens))
        start, state = 0, None
        if best := max(usable, key=lambda key: len(key.tokens), default=None):
            state = self._snapshots[best] = self._snapshots.pop(best)
            start = len(array("q", best.tokens))
        self.mixers.set_state(slot, state)
        sequence.snapshot_positions = snapshot_positions(
            start, shared, sequence.likely_branch, sequence.images
        )
        return start

    def segments(self, batch: Batch, prompts: list[Sequence]) -> list[StateSegment]:
        segments = []
        if count := batch.num_decoding:
            segments.append(StateSegment(count, batch.slots[:count]))
        room = self._max_snapshots
        for sequence, (slot, start, size) in zip(prompts, batch.runs[count:], strict=True):
            end = start + size
            for stop in sequence.snapshot_positions:
                if room and start < stop <= end and _Key.of(sequence, stop) not in self._snapshots:
                    # The step fills it in, before any prompt can resume from it.
                    snapshot = self._store(sequence, slot, stop)
                    segments.append(StateSegment(stop - start, slot, snapshot))
                    start, room = stop, room - 1
            if start < end:
                segments.append(StateSegment(end - start, slot))
        return segments

    def free(self, sequence: Sequence, slot: int, length: int) -> None:
        """Its state, which is that after `length` tokens, becomes a snapshot."""
        if self._max_snapshots and length >= MIN_PREFIX_TOKENS:
            self._store(sequence, slot, length)

    def reset(self) -> None:
        self._snapshots.clear()

    def _store(self, sequence: Sequence, slot: int, length: int) -> State:
        key = _Key.of(sequence, length)
        self._snapshots.pop(key, None)
        if len(self._snapshots) >= self._max_snapshots:
            del self._snapshots[next(iter(self._snapshots))]
        state = self._snapshots[key] = [t[slot][None].clone() for t in self.mixers.pool.tensors]
        return state
