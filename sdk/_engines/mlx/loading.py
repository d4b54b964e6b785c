"""Load a checkpoint's weights into mlx-lm's model."""

import importlib
import sys
from collections.abc import Mapping
from typing import Any

import mlx.core as mx
import mlx.nn as nn
from mlx_lm import utils
from mlx_lm.models.cache import RotatingKVCache, make_prompt_cache

from sdk._engines.interface import EngineConfig
from sdk._engines.mlx import config_keys, rope, vision_loading
from sdk._engines.mlx.caches import flatten
from sdk._engines.mlx.lora import Loras
from sdk._engines.mlx.weight_names import CONVERSIONS, VISION, Weights
from sdk._engines.rope import read as read_rope
from sdk._engines.tensor_files import require_one_copy
from sdk._types.errors import ModelLoadError

_DTYPES = {"float32": mx.float32, "float16": mx.float16, "bfloat16": mx.bfloat16}


def load_model(config: EngineConfig) -> tuple[nn.Module, Loras, str | None]:
    """The model, its adapters, and how it is quantised."""
    require_one_copy(config.path, "model*.safetensors")
    stated = config_keys.with_rope_settled(utils.load_config(config.path))
    settings, text = config_keys.translate(stated), stated.get("text_config") or stated
    kind = settings.get("model_type", "")
    hooks: dict[str, Any] = (
        {"get_model_classes": _converting_classes} if kind in CONVERSIONS else {}
    )
    try:
        model, settings = utils.load_model(
            config.path,
            lazy=True,
            model_config=settings,
            trust_remote_code=config.trust_remote_code,
            **hooks,
        )
    except TypeError as error:
        if "Args.__init__() missing" not in str(error):
            raise
        raise ModelLoadError(
            f"mlx-lm's {kind} needs keys that config.json lacks "
            f'({str(error).rpartition(": ")[2]}); add them, or use engine="torch"'
        ) from error
    ropes = read_rope(text | {"rope_scaling": None}) or config.rope
    rope.apply(model, ropes, text.get("layer_types") or ())
    if config.sees_images:
        model[VISION] = vision_loading.load_encoder(config.path)
    if config.dtype != "auto":
        model.set_dtype(_DTYPES[config.dtype])
    loras = Loras(model)
    for name, adapter in config.adapters.items():
        loras.add(name, adapter, kind, _DTYPES[main_dtype(model)])
    loras.use(None)
    mx.eval(model.parameters())
    return model, loras, describe_quantization(settings.get("quantization"))


def usable_context(model: nn.Module, config: EngineConfig) -> int:
    """Some of mlx-lm's models ignore a sliding window, which is exact only up to its length."""
    window = config_keys.sliding_window(utils.load_config(config.path))
    if window is None or window >= config.context_length or _has_window(model):
        return config.context_length
    print(
        f"mlx-lm ignores this model's sliding window, so answers beyond {window:,} tokens differ "
        "from those of transformers. The context ends there unless context_length is given.",
        file=sys.stderr,
    )
    return window if config.may_shrink_context else config.context_length


def _has_window(model: nn.Module) -> bool:
    for module in model.modules():
        arguments = getattr(getattr(module, "args", None), "__dict__", {})
        kinds = arguments.get("layer_types") or ["sliding_attention"]
        if "sliding_attention" in kinds and any("window" in name for name in arguments):
            return True
    return any(isinstance(layer, RotatingKVCache) for layer in flatten(make_prompt_cache(model)))


def _converting_classes(config: config_keys.Config) -> tuple[type[nn.Module], type]:
    """mlx-lm's model and its arguments, with a conversion before the model's own."""
    kind = config["model_type"]
    name = "llama" if kind in config_keys.LLAMA_INSIDE else kind
    module = importlib.import_module(f"mlx_lm.models.{name}")

    def sanitize(model: nn.Module, weights: Weights) -> Weights:
        converted: Weights = module.Model.sanitize(model, CONVERSIONS[kind](weights))
        return converted

    return type("Model", (module.Model,), {"sanitize": sanitize}), module.ModelArgs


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


def describe_quantization(settings: object) -> str | None:
    if not isinstance(settings, Mapping):
        return None
    return f"{settings.get('bits')}-bit {settings.get('mode', 'affine')}"
