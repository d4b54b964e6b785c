"""Weights that transformers 5 saved, in the layout that mlx-lm reads."""

import re
from collections.abc import Callable
from typing import TypeAlias

import mlx.core as mx

Weights: TypeAlias = dict[str, mx.array]


VISION = "vision"
"""The vision encoder's name in the model. As a child, it gets the same dtype and adapters."""

_PARTS = {
    "tower": r"(vision_tower|vision_model|visual)(\.vision_model)?",
    "projector": r"(connector|multi_modal_projector|embed_vision)",
}


def encoder_name(name: str) -> str:
    """Our name for a vision encoder's weight or layer, from transformers' or mlx-vlm's."""
    for part, pattern in _PARTS.items():
        name = re.sub(rf"^(model\.)?(language_model\.)?{pattern}\.", f"{VISION}.{part}.", name)
    return name


def _qwen3_5_moe(weights: Weights) -> Weights:
    """From a matrix for each expert, to one for each layer."""
    weights = dict(weights)

    def stack(experts: str, projection: str) -> mx.array:
        matrices: list[mx.array] = []
        while (name := f"{experts}.{len(matrices)}.{projection}.weight") in weights:
            matrices.append(weights.pop(name))
        return mx.stack(matrices)

    first = ".0.gate_proj.weight"
    for experts in [
        name.removesuffix(first) for name in weights if name.endswith(f"experts{first}")
    ]:
        halves = [stack(experts, "gate_proj"), stack(experts, "up_proj")]
        weights[f"{experts}.gate_up_proj"] = mx.concatenate(halves, axis=-2)
        weights[f"{experts}.down_proj"] = stack(experts, "down_proj")
    return weights


def _renaming(pattern: str, new: str, *left_out: str) -> Callable[[Weights], Weights]:
    """`left_out` are the prefixes of an encoder's weights."""
    return lambda weights: {
        re.sub(pattern, new, name): value
        for name, value in weights.items()
        if not name.startswith(left_out)
    }


def _idefics3(weights: Weights) -> Weights:
    """From transformers' names, or from those that mlx-vlm converts them to."""
    encoder = ("model.vision_model.", "model.connector.", "vision_model.", "connector.")
    with_head = _renaming(r"^language_model\.(?=lm_head\.)", "", *encoder)(weights)
    return _renaming(r"^(model\.text_model|language_model)\.", "model.")(with_head)


CONVERSIONS: dict[str, Callable[[Weights], Weights]] = {
    "gemma4": _renaming(r"^(?=lm_head\.)", "language_model."),
    "gpt2": _renaming(r"^transformer\.", ""),
    "idefics3": _idefics3,
    "kimi_k25": _renaming(
        r"(?<=language_model\.model\.)blocks\.",
        "layers.",
        "model.mm_projector.",
        "model.vision_tower.",
    ),
    "kimi_linear": _renaming(r"block_sparse_moe(?=\.(gate|up|down)_proj\.)", "mlp"),
    "llama4": _renaming(r"^(?=model\.|lm_head\.)", "language_model."),
    "qwen3_5_moe": _qwen3_5_moe,
    "smolvlm": _idefics3,
}
"""By `model_type`. Each leaves alone what is already in that layout."""
