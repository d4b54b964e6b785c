"""Position embeddings that change with the length of a sequence."""

from collections.abc import Callable

import transformers


def depends_on_length(config: transformers.PreTrainedConfig, context_length: int) -> bool:
    """Such a model embeds a position differently when a later one is in the same call."""
    rope = str(getattr(config, "rope_parameters", ""))
    is_stretched = context_length > getattr(config, "max_position_embeddings", 0)
    return "longrope" in rope or ("dynamic" in rope and is_stretched)


def switch_length(model: transformers.PreTrainedModel) -> int | None:
    """Past this length LongRoPE changes its frequencies, and `generate` recomputes the KV cache.

    Only the families that prepare their own inputs do so, as Phi's do.
    """
    config = model.config.get_text_config()
    usual = transformers.GenerationMixin.prepare_inputs_for_generation
    recomputes = getattr(type(model), "prepare_inputs_for_generation", usual) is not usual
    if recomputes and "longrope" in str(getattr(config, "rope_parameters", "")):
        return getattr(config, "original_max_position_embeddings", None)
    return None


def cache_resetter(model: transformers.PreTrainedModel) -> Callable[[], None]:
    """Dynamic RoPE caches the frequencies of the longest sequence so far. This undoes that."""
    fresh = [
        (
            module,
            dict(vars(module)),
            list(module.named_buffers(recurse=False, remove_duplicate=False)),
        )
        for module in model.modules()
        if "dynamic" in str(getattr(module, "rope_type", ""))
    ]

    def reset() -> None:
        for module, attributes, buffers in fresh:
            module.__dict__ = dict(attributes)
            for name, buffer in buffers:
                setattr(module, name, buffer)

    return reset
