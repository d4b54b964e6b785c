"""The short runs by which a fast path is held to the plain one at load."""

from collections.abc import Iterable

import torch

from sdk._engines.scheduler import Sequence
from sdk._engines.torch.attention import Unsupported
from sdk._engines.torch.batched_runner import BatchedRunner

# Of the spread of the logits. Rounding stays well below, and a mixed-up batch is near 1.
_TOLERANCE = {torch.float32: 2e-3}
_HALF_TOLERANCE = 0.15


def made_up(length: int) -> list[int]:
    return [3 + (7 * place + length) % 29 for place in range(length)]


def try_prompts(
    runner: BatchedRunner,
    prompts: Iterable[list[int]],
    chunks: Iterable[int],
    adapters: Iterable[str | None] = (),
) -> torch.Tensor:
    """Prefill all but each one's last token in `chunks`, side by side, and then decode that."""
    names = iter(adapters)
    lasts = {Sequence(tokens[:-1], adapter=next(names, None)): tokens[-1] for tokens in prompts}
    try:
        for size in chunks:
            runner.step(list(lasts), size)
        for sequence, token in lasts.items():
            sequence.tokens.append(token)
        ready, logits = runner.step(list(lasts), 0)
        assert logits is not None
        return logits[[ready.index(sequence) for sequence in lasts]]
    finally:
        runner.reset()


def require_agreement(logits: torch.Tensor, expected: torch.Tensor, dtype: torch.dtype) -> None:
    """To within the rounding of a model in `dtype`."""
    error = (logits.float() - expected.float()).std(-1) / expected.float().std(-1)
    if not (error < _TOLERANCE.get(dtype, _HALF_TOLERANCE)).all():
        raise Unsupported("its logits change")
