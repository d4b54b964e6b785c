"""The caches of a model in Hugging Face's format, and the ways to shard it.

transformers reads the config, since the makers' files leave out what equals its defaults.
"""

import functools
import json
import logging
import re
from collections.abc import Iterator, Mapping

from sdk._models.sizing.weights import DTYPE_BYTES
from sdk._plan.layers import Layer, NotUnderstoodError
from sdk._types.errors import ModelLoadError

MOST_LAYERS = 4096
_MOST_SIZE = 2**31

# Each is held to the engines' own caches by tests/plan. Another type may keep anything.
_ATTENTION = """
    cohere2 deepseek_v2 deepseek_v3 deepseek_v32 gemma gemma2 gemma3_text gemma4_text glm4 glm4_moe
    glm4_moe_lite glm_moe_dsa gpt2 gpt_oss granite granitemoe llama llama4_text minimax_m2
    ministral3 mistral mixtral olmo2 olmo3 phi3 qwen2 qwen2_5_vl_text qwen2_moe qwen3 qwen3_moe
    qwen3_vl_moe_text qwen3_vl_text seed_oss smollm3
"""
_MIXERS = {
    "qwen3_next": "gated_delta",
    "qwen3_5_text": "gated_delta",
    "qwen3_5_moe_text": "gated_delta",
    "kimi_linear": "kimi_delta",
    "granitemoehybrid": "mamba2",
    "nemotron_h": "mamba2",
    "lfm2": "convolution",
    "lfm2_moe": "convolution",
}
UNDERSTOOD = frozenset([*_ATTENTION.split(), *_MIXERS])
# Those that put encoders before such a model. Another's encoder may keep a cache of its own.
_MULTIMODAL = """
    gemma3 gemma4 idefics3 kimi_k25 llama4 llava mistral3 qwen2_5_vl qwen3_5 qwen3_5_moe qwen3_vl
    qwen3_vl_moe
"""
MULTIMODAL = frozenset(_MULTIMODAL.split())
_ALIASES = {"kimi_k2": "deepseek_v3"}  # As in vLLM.
_WINDOWED_ON_MLX = ("cohere2", "gemma3_text", "gemma4_text", "gpt_oss", "olmo3")
_LLAMA_ON_MLX = ("llama", "ministral3", "mistral")
_RECURRENT = ("linear_attention", "mamba", "conv")
_FULL = ("full_attention", "attention", "indexed_attention", "deepseek_sparse_attention")
_MAMBA2_KEYS = {
    "nemotron_h": "mamba_num_heads mamba_head_dim n_groups ssm_state_size conv_kernel",
    "granitemoehybrid": "mamba_n_heads mamba_d_head mamba_n_groups mamba_d_state mamba_d_conv",
}


class Architecture:
    """It raises `NotUnderstoodError` where it cannot tell."""

    def __init__(self, config: Mapping[str, object]) -> None:
        self._config, self.is_tied = _language_config(config)
        self.model_type = str(self.get("model_type"))
        self.layer_count = self.size("num_hidden_layers")
        self._kinds = self._layer_kinds()
        self._by_layer = list(getattr(self._config, "per_layer_config", None) or ())
        self.is_latent = self.model_type.startswith(
            ("deepseek", "kimi", "glm_moe_dsa", "glm4_moe_lite")
        )
        self.is_sparse = self.is_latent and self.get("index_topk") is not None

    def get(self, name: str, layer: int | None = None) -> object:
        config = self._by_layer[layer] if layer is not None and self._by_layer else self._config
        try:
            return getattr(config, name, None)
        except Exception as error:  # Such as a value that differs from layer to layer.
            raise NotUnderstoodError(f"its {name} is not one value") from error

    def size(self, name: str, layer: int | None = None, default: int | None = None) -> int:
        value = default if (stated := self.get(name, layer)) is None else stated
        if type(value) is not int or not 0 < value <= _MOST_SIZE:
            is_unusual = value in (None, 0) or isinstance(value, list)
            problem = f"its {name} is {str(value)[:40]}, which is no size"
            raise NotUnderstoodError(problem) if is_unusual else malformed(problem)
        return value

    def conflict(self, shapes: Mapping[str, tuple[int, ...]]) -> str | None:
        """A size that the weights contradict. Only those with the usual names can tell."""
        suffix, hidden = ".layers.0.input_layernorm.weight", self.size("hidden_size")
        if (norm := next((name for name in shapes if name.endswith(suffix)), None)) is None:
            return None
        if shapes[norm] != (hidden,):
            shape = list(shapes[norm][:4])
            return f"a hidden_size of {hidden:,}, and its {norm[:100]} the shape {shape}"
        stem, last = norm.removesuffix(suffix), self.layer_count - 1
        if not any(name.startswith(f"{stem}.layers.{last}.") for name in shapes):
            return f"{self.layer_count:,} layers, and its weights no layer {last:,}"
        match shapes.get(f"{stem}.layers.0.self_attn.k_proj.weight"):
            case (rows, columns) if columns == hidden and self._kinds[0].endswith("attention"):
                usual = hidden // self.size("num_attention_heads", 0)
                if rows != (stated := self._kv_heads(0) * self.size("head_dim", 0, usual)):
                    return f"keys of {stated:,} numbers, and its weights keys of {rows:,}"
        match shapes.get(f"{stem}.embed_tokens.weight"):
            case (rows, columns) if columns == hidden and rows < self.size("vocab_size"):
                return f"a vocab_size of {self.size('vocab_size'):,}, and only {rows:,} embeddings"
        return None

    def repeated_beyond(self, layer: int) -> int | None:
        """The most GPUs that share an attention layer's keys and values without repeating them."""
        is_attention = layer < self.layer_count and self._kinds[layer].endswith("attention")
        return self._kv_heads(layer) if is_attention and not self.is_latent else None

    def _kv_heads(self, layer: int) -> int:
        return self.size("num_key_value_heads", layer, self.size("num_attention_heads", layer))

    def layers(self, gpus: int, dtype: str, *, is_fp8: bool, is_mlx: bool) -> list[Layer]:
        """Those with a cache of their own, on one of `gpus`, which must divide the model."""
        found: list[Layer] = []
        for index, kind in self._cached_layers():
            if kind in _RECURRENT:
                found.append(self._recurrent(gpus, DTYPE_BYTES[dtype], is_mlx))
            elif self.is_latent:
                found += self._latent(index, DTYPE_BYTES[dtype], is_fp8, is_mlx)
            else:
                layer = self._attention(index, gpus, 1 if is_fp8 else DTYPE_BYTES[dtype])
                is_whole = is_mlx and self.window_that_mlx_ignores
                found.append(Layer(layer.token_bytes) if is_whole else layer)
        if not found:
            raise NotUnderstoodError("none of its layers keeps a cache")
        return found

    def undivided(self, gpus: int) -> str | None:
        """What vLLM cannot shard across so many GPUs, if anything."""
        counts = {}
        for heads, kv_heads in self._head_counts:
            counts[f"{heads} attention heads"] = heads
            if not self.is_latent and gpus % kv_heads:  # Fewer than the GPUs are repeated.
                counts[f"{kv_heads} KV heads"] = kv_heads
        for name in (
            "linear_num_key_heads",
            "linear_num_heads",
            "mamba_num_heads",
            "mamba_n_heads",
        ):
            if self.get(name) and self.model_type in _MIXERS:
                counts[f"{self.size(name)} recurrent heads"] = self.size(name)
        if keys := _MAMBA2_KEYS.get(self.model_type):
            groups = self.size(keys.split()[2])
            counts[f"{groups} Mamba groups"] = groups if groups > 1 else gpus
        for name in ("intermediate_size", "moe_intermediate_size"):
            if isinstance(size := self.get(name), int) and not self.model_type.startswith("lfm2"):
                counts[f"{name} of {size:,}"] = size
        padded = self.size("vocab_size") + -self.size("vocab_size") % 64
        counts[f"padded vocabulary of {padded:,}"] = padded
        return next((what for what, count in counts.items() if count % gpus), None)

    @functools.cached_property
    def window_that_mlx_ignores(self) -> int | None:
        is_listed = self.model_type in _LLAMA_ON_MLX and self.get("layer_types")
        if "sliding_attention" not in self._kinds or is_listed:
            return None
        return None if self.model_type in _WINDOWED_ON_MLX else self.size("sliding_window")

    @functools.cached_property
    def _head_counts(self) -> list[tuple[int, int]]:
        layers = [index for index, kind in self._cached_layers() if kind not in _RECURRENT]
        return sorted({(self.size("num_attention_heads", i), self._kv_heads(i)) for i in layers})

    def _layer_kinds(self) -> list[str]:
        kinds = self.get("layer_types") or self.get("layers_block_type")
        if kinds is None and self.model_type not in _MIXERS:
            is_sliding = self.get("sliding_window") is not None
            kinds = ["sliding_attention" if is_sliding else "full_attention"] * self.layer_count
        if not isinstance(kinds, list | tuple) or len(kinds) != self.layer_count:
            raise NotUnderstoodError("it does not give a type for each of its layers")
        known = [*_FULL, "sliding_attention", "chunked_attention"]
        known += [*_RECURRENT, "mlp", "moe"] if self.model_type in _MIXERS else []
        if others := [kind for kind in kinds if kind not in known]:
            raise NotUnderstoodError(f"it has layers of the type {str(others[0])[:40]!r}")
        return list(kinds)

    def _cached_layers(self) -> Iterator[tuple[int, str]]:
        """The last layers of Gemma 4 read the cache of earlier ones."""
        is_shared = self.model_type == "gemma4_text" and self.get("num_kv_shared_layers")
        own = self.layer_count - (self.size("num_kv_shared_layers") if is_shared else 0)
        kinds = enumerate(self._kinds[: max(own, 0)])
        return ((index, kind) for index, kind in kinds if kind not in ("mlp", "moe"))

    def _attention(self, index: int, gpus: int, width: int) -> Layer:
        if self.size("num_attention_heads", index) % self._kv_heads(index):
            raise malformed("its KV heads do not divide its attention heads")
        usual = self.size("hidden_size") // self.size("num_attention_heads", index)
        heads = max(self._kv_heads(index) // gpus, 1)
        token_bytes = 2 * heads * self.size("head_dim", index, usual) * width
        if self._kinds[index] == "chunked_attention":
            return Layer(token_bytes, self.size("attention_chunk_size", index), is_chunked=True)
        if self._kinds[index] == "sliding_attention":
            return Layer(token_bytes, self.size("sliding_window", index))
        return Layer(token_bytes)

    def _latent(self, index: int, width: int, is_fp8: bool, is_mlx: bool) -> Iterator[Layer]:
        """Every GPU holds the whole latent. An FP8 value's scale takes 4 bytes for each 128."""
        rank, rope = self.size("kv_lora_rank"), self.size("qk_rope_head_dim")
        if is_mlx and self.model_type == "deepseek_v2":  # mlx-lm keeps it expanded.
            head = self.size("qk_nope_head_dim") + rope + self.size("v_head_dim")
            yield Layer(self.size("num_attention_heads") * head * width)
        elif is_fp8 and self.is_sparse:  # vLLM's fp8_ds_mla, which is the largest of its layouts.
            yield Layer(rank + rank // 128 * 4 + rope * 2, is_latent=True)
        else:
            yield Layer((rank + rope) * (1 if is_fp8 else width), is_latent=True)
        indexers = self.get("indexer_types")
        is_shared = isinstance(indexers, list) and indexers[index : index + 1] == ["shared"]
        if self.is_sparse and not is_shared:
            keys = self.size("index_head_dim")
            yield Layer(2 * keys * width if is_mlx else keys + keys // 128 * 4, is_latent=True)

    def _recurrent(self, gpus: int, width: int, is_mlx: bool) -> Layer:
        """A convolution's last inputs, and a state that may be kept in more bits."""
        stated: object = "float32"
        match _MIXERS[self.model_type]:
            case "convolution":
                channels, kernel, state = self.size("hidden_size"), self.size("conv_L_cache"), 0
            case "gated_delta":
                keys, kernel = self.size("linear_key_head_dim"), self.size("linear_conv_kernel_dim")
                values = self.size("linear_num_value_heads") * self.size("linear_value_head_dim")
                channels = 2 * self.size("linear_num_key_heads") * keys + values
                state = values * keys
                stated = None if self.model_type == "qwen3_next" else self.get("mamba_ssm_dtype")
            case "kimi_delta":
                head, kernel = self.size("linear_head_dim"), self.size("linear_conv_kernel_dim")
                inner = self.size("linear_num_heads") * head
                channels, state = 3 * inner, inner * head
            case _:
                names = _MAMBA2_KEYS[self.model_type].split()
                heads, head, groups, size, kernel = map(self.size, names)
                channels = heads * head + 2 * max(groups, gpus) * size
                state = heads * head * size
                is_nemotron = self.model_type == "nemotron_h"
                stated = (self.get("mamba_ssm_cache_dtype") or "float32") if is_nemotron else None
        state_width = 4 if is_mlx else DTYPE_BYTES.get(str(stated), width)
        total = channels * (kernel - 1) * width + state * state_width
        return Layer(state_bytes=max(total // gpus, 1))


def malformed(problem: object) -> ModelLoadError:
    return ModelLoadError(
        f"this model's config.json is malformed ({' '.join(str(problem).split())[:300]}); download "
        "or save the model again, or if it is a new one upgrade transformers"
    )


def _language_config(config: Mapping[str, object]) -> tuple[object, bool]:
    """And whether the embeddings are tied. No code of the repository's is run."""
    log = logging.getLogger("transformers")
    log.addFilter(quiet := lambda record: "PyTorch was not found" not in record.getMessage())
    try:
        from transformers import CONFIG_MAPPING, __version__
    finally:
        log.removeFilter(quiet)

    kind = str(config.get("model_type"))[:100]
    if (known := _ALIASES.get(kind, kind)) not in CONFIG_MAPPING:
        raise NotUnderstoodError(f"transformers {__version__} has no model of the type {kind!r}")
    inner = config.get("text_config")
    inner_kind = str(inner.get("model_type", ""))[:100] if isinstance(inner, dict) else ""
    if known not in UNDERSTOOD | MULTIMODAL:
        raise NotUnderstoodError(f"the cache of the type {kind!r} is not known")
    if inner_kind not in ("", known, *UNDERSTOOD, *_ALIASES):
        raise NotUnderstoodError(f"the cache of the type {inner_kind!r} is not known")
    _require_few_layers(config)
    # An encoder's config can name a backbone, which transformers would look up on the hub.
    dropped = {*CONFIG_MAPPING[known].sub_configs, "quantization_config", "model_type"}
    kept = {key: value for key, value in config.items() if key not in dropped - {"text_config"}}
    whole = CONFIG_MAPPING[known](**json.loads(json.dumps(kept), object_hook=_with_floats))
    text = whole.get_text_config(decoder=True)
    if text.model_type not in UNDERSTOOD or getattr(whole, "is_encoder_decoder", False):
        name = kind if text.model_type in UNDERSTOOD else text.model_type
        raise NotUnderstoodError(f"the cache of the type {name!r} is not known")
    tied = getattr(whole, "tie_word_embeddings", getattr(text, "tie_word_embeddings", False))
    return text, bool(tied)


def _with_floats(value: dict[str, str]) -> object:
    """How transformers writes an infinity."""
    return float(value["__float__"]) if value.keys() == {"__float__"} else value


def _require_few_layers(config: Mapping[str, object]) -> None:
    """transformers makes a list as long as each of these."""
    for key, value in config.items():
        if isinstance(value, dict):
            _require_few_layers(value)
        elif not re.search("(layers?|labels|dense_replace|pattern|types?)$", key):
            continue
        count = len(value) if isinstance(value, str | list) else value
        if isinstance(count, int) and abs(count) > MOST_LAYERS:
            raise malformed(f"its {key[:40]} is over the limit of {MOST_LAYERS:,}")
