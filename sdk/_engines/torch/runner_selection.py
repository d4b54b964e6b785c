"""Use continuous batching if a model is shown to give the same logits with it."""

import contextlib
import sys

import torch
import transformers

from sdk._engines.memory import is_out_of_memory
from sdk._engines.torch import rope
from sdk._engines.torch.attention import PackedAttention, Unsupported
from sdk._engines.torch.batched_runner import BatchedRunner
from sdk._engines.torch.device_memory import CacheBudget
from sdk._engines.torch.image_prefill import ImagePrefill
from sdk._engines.torch.mixers import PackedMixers
from sdk._engines.torch.trials import require_agreement, try_prompts

_TRIALS = ([11, 7, 23, 5, 31, 2], [19, 3, 29, 13])

# The kinds of layer, as configurations name them. A hybrid one has attention beside a mixer.
_FULL = {"full_attention", "attention", "hybrid"}
_SLIDING = {"sliding_attention", "hybrid_sliding"}
_RECURRENT = {"linear_attention", "conv", "mamba", "hybrid", "hybrid_sliding"}
_STATELESS = {"mlp", "moe"}


def batched_runner(
    model: transformers.PreTrainedModel, context_length: int, budget: CacheBudget
) -> BatchedRunner | None:
    """Raises if the model cannot run at all."""
    expected = torch.stack([_logits(model, tokens) for tokens in _TRIALS])
    mixers, undo = None, contextlib.ExitStack()
    try:
        windows = _windows(model, context_length)
        attention = PackedAttention(windows)
        if _RECURRENT.intersection(_layer_kinds(model.config.get_text_config())):
            mixers = PackedMixers(model, budget.total)
            undo.callback(mixers.uninstall)
            mixers.install()
        transformers.AttentionInterface.register(attention.name, attention)
        undo.callback(model.set_attn_implementation, own := _attention_of(model))
        model.set_attn_implementation(attention.name)
        runner = BatchedRunner(model, attention, mixers, context_length, budget)
        runner.image_prefill = ImagePrefill(model, attention, own)
        if len(attention.layers) != len(windows):
            raise Unsupported("it does not let its attention be replaced")
        require_agreement(try_prompts(runner, _TRIALS, (3, 5)), expected, model.dtype)
    except Exception as error:  # The model's own code may object in any way.
        if is_out_of_memory(error):
            raise
        print(f"Continuous batching is off for this model: {error}", file=sys.stderr)
        undo.close()
        return None
    return runner


def _attention_of(model: transformers.PreTrainedModel) -> str:
    """There is no public way to read it. Every model has eager attention."""
    return getattr(model.config, "_attn_implementation", "eager")


def _windows(model: transformers.PreTrainedModel, context_length: int) -> list[int | None]:
    """A short trial cannot show what happens only in long sequences, so that is read here."""
    config = model.config.get_text_config()
    kinds = _layer_kinds(config)
    # A hybrid model may deny it for its recurrent layers' sake, so there the trial decides.
    if not model.is_backend_compatible() and not _RECURRENT.intersection(kinds):
        raise Unsupported("it does not let its attention be replaced")
    if rope.depends_on_length(config, context_length):
        raise Unsupported("its position embedding depends on the length")
    if getattr(config, "attn_temperature_tuning", False):
        raise Unsupported("it scales each query by its place in the row")
    if others := set(kinds) - _FULL - _SLIDING - _RECURRENT - _STATELESS:
        raise Unsupported(f"it has layers of the kind {min(others)}")
    window = getattr(config, "sliding_window", None) or None
    return [window if kind in _SLIDING else None for kind in kinds if kind in _FULL | _SLIDING]


def _layer_kinds(config: transformers.PreTrainedConfig) -> list[str]:
    usual = "sliding_attention" if getattr(config, "sliding_window", None) else "full_attention"
    return getattr(config, "layer_types", None) or [usual] * config.num_hidden_layers


def _logits(model: transformers.PreTrainedModel, tokens: list[int]) -> torch.Tensor:
    row: torch.Tensor = model(torch.tensor([tokens], device=model.device)).logits[0, -1]
    return row.float()
