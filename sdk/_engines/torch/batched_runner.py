"""Continuous batching: every step is one call of the model, on one row with no padding.

The row holds a token of each decoding sequence, and the chunks of prompts in chunked prefill.
"""

import inspect
from collections.abc import Callable

import torch
import transformers

from sdk._engines.prefix_cache import PrefixCache
from sdk._engines.torch.attention import DecodeBatch, PackedAttention, PrefillChunk, Segment
from sdk._engines.torch.kv_cache import KVCache, KVTensors
from sdk._engines.torch.model_runner import Sequence


class BatchedRunner:
    """For a model whose attention is `attention`."""

    def __init__(
        self, model: transformers.PreTrainedModel, attention: PackedAttention, prefix_bytes: int
    ) -> None:
        self.model = model
        self.attention = attention
        self._device, self._dtype = model.device, model.dtype
        self._keeps_logits = "logits_to_keep" in inspect.signature(model.forward).parameters
        # A GPU gains more from fewer calls than it loses to padding.
        self.max_num_seqs, smallest = (64, 64) if self._device.type == "cpu" else (256, 512)
        self._kv_cache = KVCache(smallest)
        self._prefilling: dict[Sequence, KVTensors] = {}
        self._prefix_bytes = prefix_bytes
        self._prefix_cache: PrefixCache[KVTensors] = PrefixCache(prefix_bytes)
        self.decode_graph: Callable[[Segment, int, int], torch.Tensor] | None = None
        """Runs a step of one token, given its segment, id and position."""
        self._forward([], [0], [0], [0])
        self._token_bytes = sum(h * w for h, w in attention.shapes) * self._dtype.itemsize

    def kv_bytes(self, length: int) -> int:
        return self._kv_cache.max_slots(length) * self._token_bytes

    def step(
        self, sequences: list[Sequence], token_budget: int
    ) -> tuple[list[Sequence], torch.Tensor | None]:
        self._kv_cache.allocate_slots()
        segments: list[Segment] = [DecodeBatch(bucket) for bucket in self._kv_cache]
        work = [(sequence, 1) for bucket in self._kv_cache for sequence in bucket.sequences]
        for sequence in sequences:
            if token_budget and sequence not in self._kv_cache:
                kv = self._prefilling.get(sequence) or self._begin(sequence)
                count = min(token_budget, sequence.num_new_tokens)
                segments.append(PrefillChunk(kv, sequence.num_computed_tokens, count))
                work.append((sequence, count))
                token_budget -= count

        tokens: list[int] = []
        positions: list[int] = []
        ready, ends = [], []
        for sequence, count in work:
            start = sequence.num_computed_tokens
            sequence.num_computed_tokens = end = start + count
            tokens += sequence.tokens[start:end]
            positions += range(start, end)
            if not sequence.num_new_tokens:
                ready.append(sequence)
                ends.append(len(tokens) - 1)
        logits = self._forward(segments, tokens, positions, ends or [0])

        for sequence in ready:
            if kv := self._prefilling.pop(sequence, []):
                self._kv_cache.put(sequence, kv)
                size = sequence.num_computed_tokens * self._token_bytes
                self._prefix_cache.store(sequence.tokens, kv, size)
        return ready, logits if ready else None

    def free(self, sequence: Sequence) -> None:
        self._prefilling.pop(sequence, None)
        if sequence in self._kv_cache:
            size = sequence.num_computed_tokens * self._token_bytes
            if self._prefix_cache.can_store(sequence.num_computed_tokens, size):
                kv = self._kv_cache.copy_of(sequence)
                self._prefix_cache.store(sequence.tokens[: sequence.num_computed_tokens], kv, size)
            self._kv_cache.drop(sequence)
        sequence.num_computed_tokens = 0

    def reset_prefix_cache(self) -> None:
        self._prefix_cache = PrefixCache(self._prefix_bytes)

    def _begin(self, sequence: Sequence) -> KVTensors:
        kv = self._prefilling[sequence] = [
            torch.empty(heads, len(sequence.tokens), width, dtype=self._dtype, device=self._device)
            for heads, width in self.attention.shapes
        ]
        # The last token is always run, since its logits are needed.
        if found := self._prefix_cache.find(sequence.tokens[:-1]):
            kept, sequence.num_computed_tokens = found
            for own, old in zip(kv, kept, strict=True):
                own[:, : sequence.num_computed_tokens] = old[:, : sequence.num_computed_tokens]
        if sequence.num_cached_tokens is None:
            sequence.num_cached_tokens = sequence.num_computed_tokens
        return kv

    def _forward(
        self, segments: list[Segment], tokens: list[int], positions: list[int], ends: list[int]
    ) -> torch.Tensor:
        if self.decode_graph is not None and len(tokens) == 1:
            return self.decode_graph(segments[0], tokens[0], positions[0])
        self.attention.begin(segments)
        numbers = torch.tensor(tokens + positions + ends, device=self._device)
        inputs, places, kept = numbers.split([len(tokens), len(tokens), len(ends)])
        keep = {"logits_to_keep": kept} if self._keeps_logits else {}
        output = self.model(inputs[None], position_ids=places[None], use_cache=False, **keep)
        self.attention.begin([])  # Lets go of the KV cache.
        logits: torch.Tensor = output.logits[0]
        return logits if keep else logits[kept]
