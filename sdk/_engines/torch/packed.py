"""Continuous batching: every step is one call of the model, on one row with no padding."""

import inspect

import torch
import transformers

from sdk._engines.prefix_cache import PrefixCache
from sdk._engines.torch.attention import Decoding, PackedAttention, Part, Prefilling
from sdk._engines.torch.lone import LoneStep
from sdk._engines.torch.runner import Sequence
from sdk._engines.torch.shelves import Planes, Shelves


class PackedRunner:
    """For a model whose attention is `attention`."""

    def __init__(
        self, model: transformers.PreTrainedModel, attention: PackedAttention, prefix_bytes: int
    ) -> None:
        self._model = model
        self._attention = attention
        self._device, self._dtype = model.device, model.dtype
        self._keeps_logits = "logits_to_keep" in inspect.signature(model.forward).parameters
        # A GPU gains more from fewer calls than it loses to padding.
        self.most_running, smallest = (64, 64) if self._device.type == "cpu" else (256, 512)
        self._shelves = Shelves(smallest)
        self._prefilling: dict[Sequence, Planes] = {}
        self._prefix_bytes = prefix_bytes
        self._prefixes: PrefixCache[Planes] = PrefixCache(prefix_bytes)
        self.lone: LoneStep | None = None
        self._forward([], [0], [0], [0])
        self._token_bytes = sum(h * w for h, w in attention.shapes) * self._dtype.itemsize

    def memory_for(self, length: int) -> int:
        return self._shelves.most_positions(length) * self._token_bytes

    def step(
        self, sequences: list[Sequence], prefill: int
    ) -> tuple[list[Sequence], torch.Tensor | None]:
        self._shelves.make_room()
        parts: list[Part] = [Decoding(shelf) for shelf in self._shelves]
        work = [(sequence, 1) for shelf in self._shelves for sequence in shelf.tenants]
        for sequence in sequences:
            if prefill and sequence not in self._shelves:
                planes = self._prefilling.get(sequence) or self._begin(sequence)
                count = min(prefill, sequence.pending)
                parts.append(Prefilling(planes, sequence.done, count))
                work.append((sequence, count))
                prefill -= count

        tokens: list[int] = []
        positions: list[int] = []
        ready, ends = [], []
        for sequence, count in work:
            start, sequence.done = sequence.done, sequence.done + count
            tokens += sequence.tokens[start : sequence.done]
            positions += range(start, sequence.done)
            if not sequence.pending:
                ready.append(sequence)
                ends.append(len(tokens) - 1)
        logits = self._forward(parts, tokens, positions, ends or [0])

        for sequence in ready:
            if planes := self._prefilling.pop(sequence, []):
                self._shelves.put(sequence, planes)
                self._prefixes.store(sequence.tokens, planes, sequence.done * self._token_bytes)
        return ready, logits if ready else None

    def release(self, sequence: Sequence) -> None:
        self._prefilling.pop(sequence, None)
        if sequence in self._shelves:
            size = sequence.done * self._token_bytes
            if self._prefixes.wants(sequence.done, size):
                planes = self._shelves.copy_of(sequence)
                self._prefixes.store(sequence.tokens[: sequence.done], planes, size)
            self._shelves.drop(sequence)
        sequence.done = 0

    def clear_prefix_cache(self) -> None:
        self._prefixes = PrefixCache(self._prefix_bytes)

    def _begin(self, sequence: Sequence) -> Planes:
        planes = self._prefilling[sequence] = [
            torch.empty(heads, len(sequence.tokens), width, dtype=self._dtype, device=self._device)
            for heads, width in self._attention.shapes
        ]
        # The last token is always run, since its logits are needed.
        if found := self._prefixes.find(sequence.tokens[:-1]):
            kept, sequence.done = found
            for own, old in zip(planes, kept, strict=True):
                own[:, : sequence.done] = old[:, : sequence.done]
        if sequence.reused is None:
            sequence.reused = sequence.done
        return planes

    def _forward(
        self, parts: list[Part], tokens: list[int], positions: list[int], ends: list[int]
    ) -> torch.Tensor:
        if self.lone is not None and len(tokens) == 1:
            return self.lone.run(parts[0], tokens[0], positions[0])
        self._attention.begin(parts)
        numbers = torch.tensor(tokens + positions + ends, device=self._device)
        inputs, places, kept = numbers.split([len(tokens), len(tokens), len(ends)])
        keep = {"logits_to_keep": kept} if self._keeps_logits else {}
        output = self._model(inputs[None], position_ids=places[None], use_cache=False, **keep)
        self._attention.begin([])  # Lets go of the caches.
        logits: torch.Tensor = output.logits[0]
        return logits if keep else logits[kept]
