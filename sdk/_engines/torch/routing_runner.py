"""Send each sequence to the model runner that can take it, with its adapter attached."""

import contextlib
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager

import torch

from sdk._engines.scheduler import Sequence
from sdk._engines.torch.batched_runner import BatchedRunner
from sdk._engines.torch.lora import Lora
from sdk._engines.torch.sequential_runner import SequentialRunner


class RoutingRunner:
    """A `ScheduledRunner`. Images are read by the model's own layers, and then join the batch."""

    def __init__(
        self,
        batched: BatchedRunner | None,
        sequential: SequentialRunner,
        as_shipped: Callable[[], AbstractContextManager[None]],
        adapters: Mapping[str, Lora],
    ) -> None:
        self._batched, self._sequential = batched, sequential
        self._as_shipped, self._adapters = as_shipped, adapters
        self._base = base = batched or sequential
        self.max_num_seqs, self.takes_drafts = base.max_num_seqs, base.takes_drafts
        self.kv_bytes = base.kv_bytes
        self.adopts_images = False
        self._adopted: set[Sequence] = set()

    @property
    def shared_bytes(self) -> int:
        return self._batched.shared_bytes if self._batched else 0

    def is_batched(self, sequence: Sequence) -> bool:
        return self._batched is not None and (sequence.images is None or sequence in self._adopted)

    def step(
        self, sequences: list[Sequence], token_budget: int
    ) -> tuple[list[Sequence], torch.Tensor | None]:
        """Decode a token for each running sequence, and prefill about `token_budget` tokens.

        Return the ones that got logits, and for each its `num_outputs` rows, and one more for each
        token of its draft. Drafts do not count in `num_computed_tokens`, though their KV is kept.
        """
        stacked = self._batched and self._batched.stacked_lora
        groups: dict[tuple[bool, str | None], list[Sequence]] = {}
        for sequence in sequences:
            is_batched, adapter = self.is_batched(sequence), sequence.adapter
            is_mixed = is_batched and stacked and adapter in stacked.numbers
            groups.setdefault((is_batched, None if is_mixed else adapter), []).append(sequence)
        ready: list[Sequence] = []
        rows = []
        for (is_batched, adapter), group in groups.items():
            with (
                contextlib.nullcontext() if adapter is None else self._adapters[adapter].attached(),
                contextlib.nullcontext() if is_batched else self._as_shipped(),
            ):
                runner = self._base if is_batched else self._sequential
                done, logits = runner.step(group, token_budget)
            if logits is not None:
                ready += done
                rows.append(logits)
            if self._batched and self.adopts_images and not is_batched:
                for sequence in (each for each in done if not each.forced):
                    self._batched.adopt(sequence, *self._sequential.hand_over(sequence))
                    self._adopted.add(sequence)
        return ready, torch.cat(rows) if len(rows) > 1 else next(iter(rows), None)

    def free(self, sequence: Sequence) -> None:
        (self._base if self.is_batched(sequence) else self._sequential).free(sequence)
        self._adopted.discard(sequence)

    def reset(self) -> None:
        self._adopted.clear()
        self._sequential.reset()
        self._base.reset()
