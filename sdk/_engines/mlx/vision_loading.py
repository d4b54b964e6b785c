"""Load a checkpoint's vision encoder, and only that. mlx-lm has read the rest."""

import re
from pathlib import Path

import mlx.core as mx
import mlx.nn as nn
from mlx.utils import tree_flatten
from mlx_lm import utils

from sdk._engines.mlx.lora import load_arrays
from sdk._engines.mlx.vision_encoders import FAMILIES, VisionEncoder
from sdk._engines.mlx.weight_names import VISION, Weights, encoder_name

# transformers ignores these too: SigLIP's pooling head, and bounds where nothing is clipped.
_UNUSED = re.compile(r"^tower\.head\.|(position_ids|put_min|put_max)$")


def image_refusal(folder: Path) -> str | None:
    """Why this multimodal model can take only text. It reads no weights."""
    if (kind := utils.load_config(folder).get("model_type")) not in FAMILIES:
        return (
            f"mlx takes images for {', '.join(FAMILIES)}, but this model's type is {kind}; "
            'use engine="torch"'
        )
    try:
        load_encoder(folder)
    except Exception as error:  # A broken mlx-vlm may raise anything.
        cause = " ".join(str(error).split())[:300]
        return (
            f"mlx-vlm cannot load this model's vision encoder ({type(error).__name__}: {cause}); "
            'use engine="torch"'
        )
    return None


def load_encoder(folder: Path) -> VisionEncoder:
    """Its weights are read when they are evaluated."""
    from transformers import AutoConfig

    config = AutoConfig.for_model(**utils.load_config(folder)).to_dict()  # With every default.
    encoder, weights = FAMILIES[config["model_type"]](config), _read_weights(folder)
    for name, module in encoder.named_modules():
        is_convolution = isinstance(module, nn.Conv2d | nn.Conv3d)
        if is_convolution and weights[key := f"{name}.weight"].shape != module.weight.shape:
            weights[key] = mx.moveaxis(weights[key], 1, -1)  # torch has the channels first.
    nn.quantize(
        encoder,
        class_predicate=lambda name, module: (
            f"{name}.scales" in weights and utils.infer_quant_config(name, module, weights)
        ),
    )
    own = dict(tree_flatten(encoder.parameters()))
    encoder.load_weights([(n, w) for n, w in weights.items() if n in own or not _UNUSED.search(n)])
    encoder.eval()
    return encoder


def _read_weights(folder: Path) -> Weights:
    weights = {}
    for file in folder.glob("model*.safetensors"):
        for name, value in load_arrays(file).items():
            child, _, inner = encoder_name(name).partition(".")
            if child == VISION:
                weights[inner] = value
    return weights
