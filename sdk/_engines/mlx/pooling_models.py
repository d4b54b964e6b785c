"""mlx-vlm's encoders, held to transformers' reading of their config.

Its BERT and XLM-RoBERTa are right as they are. Of the others only the layers are used, since it
ignores most of their settings for RoPE and for what a token may attend to.
"""

import copy
import importlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import mlx.core as mx
import mlx.nn as nn
from mlx_lm import utils
from transformers import AutoConfig

from sdk._engines.interface import EngineConfig
from sdk._engines.mlx.config_keys import Config
from sdk._engines.mlx.weight_names import Weights
from sdk._engines.padded_batch import PaddedBatch
from sdk._engines.tensor_files import require_one_copy
from sdk._types.errors import ModelLoadError


class _Family(NamedTuple):
    package: str
    """In `mlx_vlm.models`."""
    allowed: Mapping[str, tuple[object, ...]]
    """The keys that it ignores or knows few values of, with the values that it is right for."""


_BERT = {
    "hidden_act": ("gelu", "gelu_new", "relu", "silu"),
    "is_decoder": (False,),
    "is_causal": (False,),
    "position_embedding_type": ("absolute",),
}
_ROBERTA = _Family("xlm_roberta", _BERT | {"pad_token_id": (0, 1)})
_FAMILIES = {
    "bert": _Family("bert", _BERT),
    "camembert": _ROBERTA,
    "roberta": _ROBERTA,
    "xlm-roberta": _ROBERTA,
    "modernbert": _Family("modernbert", {"hidden_activation": ("gelu",), "is_causal": (False,)}),
    "qwen3": _Family("qwen3_embedding", {"hidden_act": ("silu",), "attention_bias": (False,)}),
    "gemma3_text": _Family(
        "gemma3_embedding",
        {
            "hidden_activation": ("gelu_pytorch_tanh",),
            "attention_bias": (False,),
            "attn_logit_softcapping": (),
        },
    ),
}


class Encoder:
    def __init__(self, config: EngineConfig) -> None:
        assert config.pooling is not None
        require_one_copy(config.path, "model*.safetensors")
        self._ranks = config.pooling.task == "rerank"
        self.settings = settings = _settings(config.path)
        self._kind = settings["model_type"]
        # RoPE's base is set below, layer by layer.
        given = settings | {"num_labels": 1, "rope_theta": 1.0, "rope_scaling": None}
        try:
            self.model: Any = utils.load_model(
                config.path, lazy=True, model_config=given, get_model_classes=self._classes
            )[0]
        except (FileNotFoundError, ValueError) as error:
            raise _refusal(f"files ({' '.join(str(error).split()):.300})") from error
        if config.dtype != "auto":
            self.model.set_dtype(getattr(mx, config.dtype))
        if self._kind == "modernbert":
            for module in self.model.modules():
                if isinstance(module.get("act"), nn.GELU):  # It has tanh's approximation.
                    module.act = nn.GELU()
        for layer, kind in zip(self.model.layers, settings["layer_types"], strict=False):
            (rope,) = (each for each in layer.modules() if isinstance(each, nn.RoPE))
            rope.base = settings["rope_parameters"][kind]["rope_theta"]
        mx.eval(self.model.parameters())

    def run(self, batch: PaddedBatch) -> mx.array:
        """A cross-encoder's logits, or else the last layer's states."""
        for name, size in (("input_ids", "vocab_size"), ("token_type_ids", "type_vocab_size")):
            ids, count = batch.arguments.get(name), self.settings.get(size)
            if ids is not None and count and ids.max() >= count:  # MLX would read other memory.
                raise IndexError(f"the tokenizer's {name} go beyond the model's {size}, {count}")
        forward = self._decoder if self.settings["layer_types"] else self._bert
        output = (self._modernbert if self._kind == "modernbert" else forward)(batch)
        assert isinstance(output, mx.array)
        return output

    def _bert(self, batch: PaddedBatch) -> object:
        output = self.model(**{name: mx.array(each) for name, each in batch.arguments.items()})
        return output.logits if self._ranks else output.last_hidden_state

    def _modernbert(self, batch: PaddedBatch) -> object:
        model, settings = self.model, self.settings
        masks = _masks(batch, settings["local_attention"] // 2, is_causal=False)
        states = model.embeddings(mx.array(batch.tokens))
        for layer, kind in zip(model.layers, settings["layer_types"], strict=True):
            states = layer(states, masks[kind], masks[kind])
        states = model.final_norm(states)
        if not self._ranks:
            return states
        pooled = mx.array(batch.weights(settings["classifier_pooling"])) @ states
        return model.classifier(model.head(pooled[:, 0].astype(states.dtype)))

    def _decoder(self, batch: PaddedBatch) -> object:
        model, settings = self.model.model, self.settings
        states, window = model.embed_tokens(mx.array(batch.tokens)), settings["sliding_window"] or 0
        if self._kind == "gemma3_text":  # mlx-vlm rounds this to bfloat16.
            states *= settings["hidden_size"] ** 0.5
        if self._kind == "gemma3_text" and settings["use_bidirectional_attention"]:
            masks = _masks(batch, window // 2, is_causal=False)
        else:
            is_causal = settings.get("is_causal", True)
            masks = _masks(batch, window - 1 if is_causal else window, is_causal=is_causal)
        for layer, kind in zip(model.layers, settings["layer_types"], strict=True):
            states = layer(states, masks[kind], None)
        return model.norm(states)

    def _classes(self, config: Config) -> tuple[type[nn.Module], type]:
        package = importlib.import_module(f"mlx_vlm.models.{_FAMILIES[self._kind].package}")
        own = getattr(package, "SequenceClassificationModel" if self._ranks else "Model", None)
        if own is None:
            raise ModelLoadError(f'mlx-vlm has no {self._kind} cross-encoder; use engine="torch"')

        def sanitize(model: nn.Module, weights: Weights) -> Weights:
            model.pop("dense", None)  # It assumes EmbeddingGemma's. The modules' folders tell.
            kept = {
                name.replace("Norm.gamma", "Norm.weight").replace("Norm.beta", "Norm.bias"): value
                for name, value in weights.items()
                if not name.startswith("dense.")
            }
            sanitized: Weights = own.sanitize(model, kept)
            return sanitized

        return type("Model", (own,), {"sanitize": sanitize}), package.ModelConfig


def _settings(folder: Path) -> Config:
    """With transformers' defaults. A model with RoPE has parameters for each type of layer."""
    stated = {key: value for key, value in utils.load_config(folder).items() if value is not None}
    if (kind := stated.get("model_type")) not in _FAMILIES:
        raise ModelLoadError(
            f"MLX runs encoders of the types {', '.join(_FAMILIES)}, and this one is {kind!r}; "
            'use engine="torch"'
        )
    known = AutoConfig.for_model(**copy.deepcopy(stated)).to_dict()
    settings = stated | known
    if "sliding_window" in stated:  # Some releases halve that of a bidirectional Gemma.
        settings["sliding_window"] = stated["sliding_window"]
    for key, values in {"auto_map": (), "model_file": (), **_FAMILIES[kind].allowed}.items():
        if settings.get(key) not in (None, *values):
            raise _refusal(f"{key}, {settings[key]!r:.100}")
    ropes = known.get("rope_parameters") or {}
    layers = known["layer_types"] if ropes else []
    by_layer = {layer: ropes.get(layer, ropes) for layer in layers}
    for rope in by_layer.values():
        if rope["rope_type"] != "default":
            raise _refusal(f"RoPE scaling, of the type {rope['rope_type']!r}")
    return settings | {"layer_types": layers, "rope_parameters": by_layer}


def _masks(batch: PaddedBatch, reach: int, *, is_causal: bool) -> dict[str, mx.array | str]:
    """By the type of layer. In a sliding one, a token sees those at most `reach` away."""
    real = mx.array(batch.arguments["attention_mask"], mx.bool_)[:, None, None]
    keys = mx.arange(batch.tokens.shape[1])
    queries = keys[:, None]
    near = (keys >= queries - reach) & (keys <= queries + (0 if is_causal else reach))
    return {
        "full_attention": "causal" if is_causal else real,
        "sliding_attention": (near & real) | (keys == queries),  # Padding must see something.
    }


def _refusal(what: str) -> ModelLoadError:
    return ModelLoadError(f'mlx-vlm cannot run this model\'s {what}; use engine="torch"')
