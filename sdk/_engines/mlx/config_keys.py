"""A config that transformers 5 saved, in the older keys that mlx-lm reads.

mlx-lm fills some missing keys with defaults, so without this a fine-tuned Llama would load, and
then run with the wrong `rope_theta`.
"""

import copy
from collections.abc import Callable
from typing import Any, TypeAlias

from sdk._types.errors import ModelLoadError

Config: TypeAlias = dict[str, Any]

# mlx-lm's model of the multimodal type also takes its text model alone.
_MODEL_TYPES = {"qwen3_5_text": "qwen3_5", "qwen3_5_moe_text": "qwen3_5_moe"}

LLAMA_INSIDE = ("idefics3", "smolvlm")
"""Multimodal types that mlx-lm lacks, and whose text model is a Llama."""


def with_rope_settled(config: Config) -> Config:
    """As transformers would save it, since mlx-lm has other defaults and prefers other keys."""
    from transformers import AutoConfig

    try:
        known = AutoConfig.for_model(**copy.deepcopy(config)).get_text_config()
        parameters = dict(known.rope_parameters)
    except Exception:  # It has no RoPE, or only mlx-lm knows the model.
        return config
    settled: Config = {"rope_parameters": parameters}
    if all(isinstance(each, dict) for each in parameters.values()):
        settled["layer_types"] = getattr(known, "layer_types", None)
    if isinstance(text := config.get("text_config"), dict):
        return config | {"text_config": text | settled}
    return config | settled


def translate(config: Config) -> Config:
    kind = config.get("model_type", "")
    if kind in LLAMA_INSIDE:
        if (inner := config["text_config"].get("model_type", "llama")) != "llama":
            raise ModelLoadError(f'mlx-lm has no {kind} model around {inner!r}; use engine="torch"')
        outer = {
            "model_type": kind,
            "tie_word_embeddings": config.get("tie_word_embeddings", False),
        }
        return _with_older_keys(config["text_config"], "llama") | outer
    if kind == "llama4_text" and config.get("moe_layers"):
        # mlx-lm's model of this type has no experts.
        return config | {"model_type": "llama4", "text_config": _with_older_keys(config, kind)}
    if isinstance(text := config.get("text_config"), dict):
        # Gemma's outer `vocab_size`, or its default, overwrites the text model's.
        outer = {"vocab_size": text["vocab_size"]} if "vocab_size" in text else {}
        return (
            outer | config | {"text_config": _with_older_keys(text, text.get("model_type") or kind)}
        )
    return _with_older_keys(config, kind) | {"model_type": _MODEL_TYPES.get(kind, kind)}


def sliding_window(config: Config) -> int | None:
    """That of some layer, as transformers reads the config."""
    text = config.get("text_config") or config
    slides = "sliding_attention" in (text.get("layer_types") or ["sliding_attention"])
    window = text.get("sliding_window") if slides and text.get("use_sliding_window", True) else None
    return window if isinstance(window, int) and window > 0 else None


def _with_older_keys(config: Config, kind: str) -> Config:
    family = _FAMILIES.get(kind.removesuffix("_text"))
    completed = _with_rope(config, config.get("rope_parameters") or {})
    return family(completed) if family else completed


def _with_rope(config: Config, parameters: Config) -> Config:
    if "rope_theta" not in parameters:
        return config
    kind = parameters.get("rope_type", parameters.get("type", "default"))
    moved = {k: parameters[k] for k in ("rope_theta", "partial_rotary_factor") if k in parameters}
    scaling = None if kind == "default" else parameters | {"type": kind}
    return config | moved | {"rope_scaling": config.get("rope_scaling") or scaling}


def _full_attention_interval(config: Config, key: str) -> Config:
    """mlx-lm takes the interval, and ignores `layer_types`."""
    is_full = [kind == "full_attention" for kind in config.get("layer_types") or ()]
    if not is_full:
        return {}
    interval = [*is_full, True].index(True) + 1
    if is_full != [(index + 1) % interval == 0 for index in range(len(is_full))]:
        raise ModelLoadError(
            "mlx-lm needs this model's full attention layers at a regular interval, but its "
            f'layer_types are {config["layer_types"]}; use engine="torch"'
        )
    return {key: interval}


def _full_attention_rope(config: Config) -> Config:
    return _with_rope(config, (config.get("rope_parameters") or {}).get("full_attention") or {})


def _window_pattern(config: Config) -> Config:
    return config | _full_attention_interval(config, "sliding_window_pattern")


def _gemma3(config: Config) -> Config:
    by_layer = config.get("rope_parameters") or {}
    if theta := (by_layer.get("sliding_attention") or {}).get("rope_theta"):
        config = config | {"rope_local_base_freq": theta}
    return _window_pattern(_full_attention_rope(config))


def _gemma4(config: Config) -> Config:
    if "per_layer_config" not in config:
        return config
    # Only its full attention layers have settings of their own.
    own = config | next(iter((config["per_layer_config"] or {}).values()), {})
    names = {"head_dim": "global_head_dim", "num_key_value_heads": "num_global_key_value_heads"}
    return {older: own[name] for name, older in names.items() if name in own} | config


def _qwen3_next(config: Config) -> Config:
    return config | _full_attention_interval(config, "full_attention_interval")


def _qwen3_moe(config: Config) -> Config:
    return {"num_experts": config.get("num_local_experts")} | config


def _glm_moe_dsa(config: Config) -> Config:
    return {"topk_method": "noaux_tc", "scoring_func": "sigmoid", "moe_layer_freq": 1} | config


def _granitemoehybrid(config: Config) -> Config:
    names = {"linear_attention": "mamba", "full_attention": "attention"}
    return config | {"layer_types": [names.get(kind, kind) for kind in config["layer_types"]]}


def _kimi_linear(config: Config) -> Config:
    if "linear_attn_config" in config:
        return config
    layers = enumerate(config["layer_types"], start=1)
    linear = {
        "kda_layers": [number for number, kind in layers if kind == "linear_attention"],
        "num_heads": config["linear_num_heads"],
        "head_dim": config["linear_head_dim"],
        "short_conv_kernel_size": config["linear_conv_kernel_dim"],
    }
    return {
        "linear_attn_config": linear,
        "first_k_dense_replace": config["mlp_layer_types"].count("dense"),
        "rope_theta": None,  # Required, though it has no rotary embedding.
    } | config


def _lfm2(config: Config) -> Config:
    return {"block_dim": config["hidden_size"]} | config


def _minimax_m2(config: Config) -> Config:
    head_dim = config.get("head_dim") or config["hidden_size"] // config["num_attention_heads"]
    rotary_dim = int(head_dim * config.get("partial_rotary_factor", 1))
    return {"rotary_dim": rotary_dim, "shared_intermediate_size": 0} | config


_FAMILIES: dict[str, Callable[[Config], Config]] = {
    "cohere2": _window_pattern,
    "gemma3": _gemma3,
    "gemma4": _gemma4,
    "glm_moe_dsa": _glm_moe_dsa,
    "granitemoehybrid": _granitemoehybrid,
    "kimi_linear": _kimi_linear,
    "lfm2": _lfm2,
    "minimax_m2": _minimax_m2,
    "olmo3": _full_attention_rope,
    "qwen3_5": _qwen3_next,
    "qwen3_5_moe": _qwen3_next,
    "qwen3_moe": _qwen3_moe,
    "qwen3_next": _qwen3_next,
}
