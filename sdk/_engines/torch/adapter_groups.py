"""Send the sequences to the model runner in groups, each with its adapter attached."""

import contextlib
from collections.abc import Mapping

import torch

from sdk._engines.scheduler import Sequence
from sdk._engines.torch.batched_runner import BatchedRunner
from sdk._engines.torch.lora import Lora
from sdk._engines.torch.sequential_runner import SequentialRunner


def step_by_adapter(
    runner: BatchedRunner | SequentialRunner,
    adapters: Mapping[str, Lora],
    sequences: list[Sequence],
    token_budget: int,
) -> tuple[list[Sequence], torch.Tensor | None]:
    """Decode a token for each running sequence, and prefill about `token_budget` tokens.

    Return the ones that got logits, and for each its `num_outputs` rows, and one more for each
    token of its draft. Drafts do not count in `num_computed_tokens`, though their KV is kept.
    """
    stacked = runner.stacked_lora.numbers if runner.stacked_lora else {}
    groups: dict[str | None, list[Sequence]] = {}
    for sequence in sequences:
        name = None if sequence.adapter in stacked else sequence.adapter
        groups.setdefault(name, []).append(sequence)
    ready: list[Sequence] = []
    rows = []
    for adapter, group in groups.items():
        with contextlib.nullcontext() if adapter is None else adapters[adapter].attached():
            done, logits = runner.step(group, token_budget)
        if logits is not None:
            ready += done
            rows.append(logits)
    return ready, torch.cat(rows) if len(rows) > 1 else next(iter(rows), None)
