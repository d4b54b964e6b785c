"""A GGUF file's metadata, as the config that the same model would have in a folder."""

import ctypes
import re

import llama_cpp

from sdk._engines.llamacpp.model import LlamaModel
from sdk._models.gguf import encoders
from sdk._models.model_config import ModelConfig
from sdk._models.model_kind import wrong_kind
from sdk._models.pooling.config import EncoderConfig
from sdk._types.errors import ModelLoadError

_SAMPLING = {
    "temp": ("temperature", float),
    "top_k": ("top_k", int),
    "top_p": ("top_p", float),
    "min_p": ("min_p", float),
    "penalty_repeat": ("repetition_penalty", float),
}


def read(model: LlamaModel) -> tuple[ModelConfig, EncoderConfig | None]:
    _require_known_kind(model)
    config: dict[str, object] = {
        "model_type": model.architecture.replace("-", "_"),
        "vocab_size": model.vocab_size,
        "hidden_size": int(model.setting("embedding_length") or 0) or None,
        "max_position_embeddings": int(model.setting("context_length") or 0) or None,
    }
    if original := model.long_rope_length:  # The factors themselves are tensors.
        config["rope_parameters"] = {
            "rope_type": "longrope",
            "original_max_position_embeddings": original,
            "short_factor": [1.0],
        }
    return ModelConfig(model.path, config, _generation_config(model)), encoders.read(model)


def _generation_config(model: LlamaModel) -> dict[str, object]:
    config: dict[str, object] = {}
    for key, value in model.metadata.items():
        if (own := key.removeprefix("general.sampling.")) in _SAMPLING:
            name, kind = _SAMPLING[own]
            config[name] = kind(value)
        elif own != key and not re.fullmatch(r"0(\.0*)?", value):  # It is warned of.
            config[key] = value
    count = ctypes.c_int32()
    suppressed = llama_cpp.llama_vocab_get_suppress_tokens(model.vocab, ctypes.pointer(count))
    return config | {"suppress_tokens": [suppressed[n] for n in range(count.value)]}


def _require_known_kind(model: LlamaModel) -> None:
    kind = model.metadata.get("general.type", "model")
    if kind == "mmproj" or model.architecture == "clip":
        raise wrong_kind("a multimodal projector (mmproj)")
    if llama_cpp.llama_model_is_diffusion(model.pointer):
        raise wrong_kind(f"a diffusion model ({model.architecture})")
    if llama_cpp.llama_model_has_encoder(model.pointer):
        raise wrong_kind(f"an encoder-decoder model ({model.architecture})")
    if not model.vocab_size or model.metadata.get("tokenizer.ggml.model") in ("none", "no_vocab"):
        raise ModelLoadError(f"{model.path} has no tokenizer; convert it again with one")
