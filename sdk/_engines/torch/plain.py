"""Run any causal model: one request at a time, each with a cache of the model's own making."""

import inspect

import torch
import transformers

from sdk._engines.torch import rope
from sdk._engines.torch.runner import Sequence

# The name of the cache differs between architectures, and between releases of transformers.
_CACHE_NAMES = ("cache", "past_key_values", "cache_params", "state")


class PlainRunner:
    most_running = 8

    def __init__(self, model: transformers.PreTrainedModel, context_length: int) -> None:
        self._model = model
        self._forget_length = rope.forgetter(model)
        self._caches: dict[Sequence, object] = {}
        accepted = inspect.signature(model.forward).parameters
        self._cache_name = next((name for name in _CACHE_NAMES if name in accepted), None)
        self._fixed = {"logits_to_keep": 1} if "logits_to_keep" in accepted else {}
        config = model.config.get_text_config()
        # A recurrent state can be advanced only by one token at a time once it exists.
        is_recurrent = "position_ids" not in accepted or hasattr(config, "layer_types")
        self._can_split = self._cache_name is not None and not (
            is_recurrent or rope.depends_on_length(config, context_length)
        )
        # As if every layer kept a key and a value for every head, which few do.
        width = getattr(config, "num_hidden_layers", 0) * getattr(config, "hidden_size", 0)
        self._token_bytes: int = 2 * width * model.dtype.itemsize

    def memory_for(self, length: int) -> int:
        return length * self._token_bytes

    def step(
        self, sequences: list[Sequence], prefill: int
    ) -> tuple[list[Sequence], torch.Tensor | None]:
        ready, rows = [], []
        for sequence in sequences:
            count = sequence.pending
            if count > 1:
                if prefill <= 0:
                    continue
                count = min(count, prefill) if self._can_split else count
                prefill -= count
            is_whole = count == sequence.pending
            logits = self._advance(sequence, count)
            if is_whole:
                ready.append(sequence)
                rows.append(logits)
        return ready, torch.cat(rows) if rows else None

    def release(self, sequence: Sequence) -> None:
        self._caches.pop(sequence, None)
        sequence.done = 0

    def clear_prefix_cache(self) -> None:
        """It keeps none."""

    def _advance(self, sequence: Sequence, count: int) -> torch.Tensor:
        self._forget_length()
        sequence.reused = 0
        end = sequence.done + count
        inputs = torch.tensor([sequence.tokens[sequence.done : end]], device=self._model.device)
        if self._cache_name is None:
            output = self._model(inputs, **self._fixed)
        else:
            cache = {self._cache_name: self._caches.get(sequence), "use_cache": True}
            output = self._model(inputs, **cache, **self._fixed)
            self._caches[sequence] = next((output[n] for n in _CACHE_NAMES if n in output), None)
            sequence.done = 0 if self._caches[sequence] is None else end
        logits: torch.Tensor = output.logits[:, -1]
        return logits
