"""Load a checkpoint's weights into mlx-lm's model."""

from collections.abc import Mapping

import mlx.core as mx
import mlx.nn as nn
from mlx_lm import utils

from sdk._engines.interface import EngineConfig

_DTYPES = {"float32": mx.float32, "float16": mx.float16, "bfloat16": mx.bfloat16}


def load_model(config: EngineConfig) -> tuple[nn.Module, str | None]:
    """The model, and how it is quantised."""
    model, settings = utils.load_model(
        config.folder, lazy=True, trust_remote_code=config.trust_remote_code
    )
    if config.dtype != "auto":
        model.set_dtype(_DTYPES[config.dtype])
    mx.eval(model.parameters())
    return model, _describe_quantization(settings.get("quantization"))


def main_dtype(model: nn.Module) -> str:
    """The floating-point type that holds the most weights."""
    sizes = dict.fromkeys(_DTYPES, 0)
    for module in model.modules():
        for value in module.values():
            if isinstance(value, mx.array):
                name = str(value.dtype).rpartition(".")[2]
                if name in sizes:
                    sizes[name] += value.size
    return max(sizes, key=lambda name: sizes[name])


def _describe_quantization(settings: object) -> str | None:
    if not isinstance(settings, Mapping):
        return None
    return f"{settings.get('bits')}-bit {settings.get('mode', 'affine')}"
