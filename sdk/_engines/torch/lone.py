"""The step of a request that runs alone, played from a tape.

For a small model on a CPU, the Python in its layers takes a quarter of that step.
"""

import torch
import transformers

from sdk._engines.torch.attention import PackedAttention, Part, Rules
from sdk._engines.torch.tape import Tape

# With more weights than this to read, the Python no longer counts.
_MOST_BYTES = 4 * 2**30


def is_worth_a_tape(model: transformers.PreTrainedModel) -> bool:
    return model.device.type == "cpu" and sum(p.nbytes for p in model.parameters()) <= _MOST_BYTES


class LoneStep:
    """While it records, it is the `Part`. Attention changes with the length, so it stays live."""

    size = 1

    def __init__(self, model: transformers.PreTrainedModel, attention: PackedAttention) -> None:
        self._tape = Tape()
        self._parts: list[Part] = []
        self._token, self._position = (torch.zeros(1, 1, dtype=torch.long) for _ in range(2))
        attention.begin([self])
        try:
            with self._tape.recording():
                output = model(self._token, position_ids=self._position, use_cache=False)
        finally:
            attention.begin([])
        self._logits: torch.Tensor = output.logits[0]

    def run(self, part: Part, token: int, position: int) -> torch.Tensor:
        self._parts.append(part)
        self._token.fill_(token)
        self._position.fill_(position)
        try:
            self._tape.play()
        finally:
            self._parts.clear()
        return self._logits.clone()

    def attend(
        self, layer: int, query: torch.Tensor, key: torch.Tensor, value: torch.Tensor, rules: Rules
    ) -> torch.Tensor:
        parts, mixed = self._parts, query.new_empty(1, query.shape[1], value.shape[2])
        self._tape.add(lambda: mixed.copy_(parts[0].attend(layer, query, key, value, rules)))
        return mixed
