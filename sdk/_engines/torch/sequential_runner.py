"""Run any causal model: one request at a time, each with a KV cache of the model's own making."""

import inspect
from typing import Any

import torch
import transformers

from sdk._engines.scheduler import Sequence
from sdk._engines.torch import rope
from sdk._engines.torch.image_prefill import MultimodalRope, image_arguments

# The name of the cache differs between architectures, and between releases of transformers.
CACHE_NAMES = ("cache", "past_key_values", "cache_params", "state")

_SCORED_ROWS = 1024  # At a time, of a model that must read its text from the start for them.


class SequentialRunner:
    max_num_seqs = 8
    shared_bytes = 0
    takes_drafts = False
    stacked_lora = None

    def __init__(self, model: transformers.PreTrainedModel, context_length: int) -> None:
        self._model = model
        self._reset_rope = rope.cache_resetter(model)
        self._rope_switch = rope.switch_length(model)
        self._caches: dict[Sequence, Any] = {}
        self._multimodal_rope = MultimodalRope(model)
        self._rope_deltas: dict[Sequence, torch.Tensor | None] = {}
        accepted = inspect.signature(model.forward).parameters
        self._cache_name = next((name for name in CACHE_NAMES if name in accepted), None)
        self._keeps_logits = "logits_to_keep" in accepted
        config = model.config.get_text_config()
        # A recurrent state can be advanced only by one token at a time once it exists.
        is_recurrent = "position_ids" not in accepted or hasattr(config, "layer_types")
        self._rope_follows_length = follows = rope.depends_on_length(config, context_length)
        self._can_chunk = self._cache_name is not None and not (is_recurrent or follows)
        # As if every layer kept a key and a value for every head, which few do.
        width = getattr(config, "num_hidden_layers", 0) * getattr(config, "hidden_size", 0)
        self._token_bytes: int = 2 * width * model.dtype.itemsize

    def kv_bytes(self, length: int) -> int:
        return length * self._token_bytes

    def step(
        self, sequences: list[Sequence], token_budget: int
    ) -> tuple[list[Sequence], torch.Tensor | None]:
        ready, rows = [], []
        for sequence in sequences:
            # An image's tokens may attend to each other both ways, so they run together.
            can_chunk = self._can_chunk and sequence.images is None
            # Some models keep no cache, and read their whole text at every step.
            must_restart = (sequence.forced and not can_chunk) or self._caches.get(sequence) is None
            sequence.draft = []
            if must_restart or sequence.num_computed_tokens == self._rope_switch:
                self.free(sequence)
            count = sequence.num_new_tokens
            if count > 1:
                if token_budget <= 0:
                    continue
                most = token_budget if can_chunk else sequence.first_output + _SCORED_ROWS
                count = min(count, most)
                token_budget -= count
            logits = self._advance(sequence, count)
            if sequence.num_outputs:
                ready.append(sequence)
                rows.append(logits)
        return ready, torch.cat(rows) if rows else None

    def free(self, sequence: Sequence) -> None:
        self._caches.pop(sequence, None)
        self._rope_deltas.pop(sequence, None)
        sequence.num_computed_tokens = 0

    def reset(self) -> None:
        self._caches.clear()
        self._rope_deltas.clear()

    def _advance(self, sequence: Sequence, count: int) -> torch.Tensor:
        self._reset_rope()
        sequence.num_cached_tokens = 0
        end = sequence.num_computed_tokens + count
        tokens = sequence.tokens[sequence.num_computed_tokens : end]
        sequence.num_outputs = max(end - sequence.first_output, 0)
        kept = max(sequence.num_outputs, 1)
        rows = slice(-kept, None)
        extra: dict[str, object] = {"logits_to_keep": kept} if self._keeps_logits else {}
        if sequence.forced and self._rope_follows_length:
            # The whole text's length sets the frequencies, so its last token is read too.
            tokens = sequence.tokens + sequence.forced[-1:]
            if self._keeps_logits:
                extra["logits_to_keep"] = torch.arange(end - kept, end)
            else:
                rows = slice(end - kept, end)
        inputs = torch.tensor([tokens], device=self._model.device)
        if sequence.images is not None and not sequence.num_computed_tokens:
            extra |= image_arguments(self._model, sequence.images, sequence.images.spans, tokens)
        self._multimodal_rope.put(self._rope_deltas.get(sequence))
        if self._cache_name is None:
            output = self._model(inputs, **extra)
        else:
            cache = {self._cache_name: self._caches.get(sequence), "use_cache": True}
            output = self._model(inputs, **cache, **extra)
            self._caches[sequence] = next((output[n] for n in CACHE_NAMES if n in output), None)
            sequence.num_computed_tokens = end
        self._rope_deltas[sequence] = self._multimodal_rope.take()
        logits: torch.Tensor = output.logits[0, rows]
        return logits
