"""Weights that transformers 5 saved, in the layout that mlx-lm reads."""

import re
from collections.abc import Callable
from typing import TypeAlias

import mlx.core as mx

Weights: TypeAlias = dict[str, mx.array]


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


def _gpt2(weights: Weights) -> Weights:
    return {name.removeprefix("transformer."): value for name, value in weights.items()}


def _idefics3(weights: Weights) -> Weights:
    return {
        name.replace("model.text_model.", "model."): value
        for name, value in weights.items()
        if not name.startswith(("model.vision_model.", "model.connector."))
    }


def _kimi_k25(weights: Weights) -> Weights:
    return {
        name.replace("language_model.model.blocks.", "language_model.model.layers."): value
        for name, value in weights.items()
        if not name.startswith(("model.mm_projector.", "model.vision_tower."))
    }


def _kimi_linear(weights: Weights) -> Weights:
    dense = re.compile(r"block_sparse_moe(?=\.(gate|up|down)_proj\.)")
    return {dense.sub("mlp", name): value for name, value in weights.items()}


def _llama4(weights: Weights) -> Weights:
    return {
        re.sub(r"^(?=model\.|lm_head\.)", "language_model.", name): value
        for name, value in weights.items()
    }


CONVERSIONS: dict[str, Callable[[Weights], Weights]] = {
    "gpt2": _gpt2,
    "idefics3": _idefics3,
    "kimi_k25": _kimi_k25,
    "kimi_linear": _kimi_linear,
    "llama4": _llama4,
    "qwen3_5_moe": _qwen3_5_moe,
    "smolvlm": _idefics3,
}
"""By `model_type`. Each leaves alone what is already in that layout."""
