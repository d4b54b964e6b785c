"""A config's RoPE settings, as transformers reads them. Every engine is held to this reading."""

import math
from collections.abc import Mapping
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from sdk._types.errors import ModelLoadError

KEYS = ("rope_parameters", "rope_scaling")
"""To transformers, two names of one value."""

_Positive = Annotated[float, Meta(gt=0, le=1e30)]
_Length = Annotated[int, Meta(gt=1, le=2**53)]

# Each family's own code reads these, in every engine. The last only says how it was trained.
_OF_A_FAMILY = (
    *("mrope_section", "mrope_interleaved", "interleaved", "llama_4_scaling_beta"),
    *("short_mscale", "long_mscale", "type", "finetuned"),
)


class Rope(Struct, frozen=True, kw_only=True):
    rope_type: str = "default"
    rope_theta: _Positive | None = None
    partial_rotary_factor: float | None = None
    factor: _Positive | None = None
    max_position_embeddings: _Length | None = None
    original_max_position_embeddings: _Length | None = None
    attention_factor: float | None = None
    beta_fast: float | None = None
    beta_slow: float | None = None
    mscale: float | None = None
    mscale_all_dim: float | None = None
    truncate: bool = True
    short_factor: list[_Positive] = []
    long_factor: list[_Positive] = []
    low_freq_factor: _Positive = 1
    high_freq_factor: _Positive = 4
    alpha: float | None = None
    """Hunyuan's. With it, dynamic RoPE only raises the base."""
    rotates_halves: bool = False
    """In a family that otherwise rotates neighbours. Only transformers reads this key of theirs."""
    layer_type: str | None = None
    """If it is not for every layer."""
    unknown: list[str] = []
    """The keys that are none of the above."""

    @property
    def original_length(self) -> int:
        return self.original_max_position_embeddings or self.max_position_embeddings or 2

    @property
    def stretched_length(self) -> int:
        """How far the scaling reaches, if that may be beyond `max_position_embeddings`."""
        stretches = self.rope_type in ("linear", "dynamic") or self.rope_type.endswith("yarn")
        return int(self.original_length * (self.factor or 1)) if stretches else 0

    @property
    def fixed_length(self) -> int | None:
        """Beyond this, transformers changes the frequencies as a sequence grows."""
        if self.rope_type == "longrope" and self.short_factor != self.long_factor:
            return self.original_length
        is_dynamic = self.rope_type == "dynamic" and not self.alpha
        return self.max_position_embeddings if is_dynamic else None

    @property
    def scale(self) -> float:
        """Of the rotated part of each query and key."""
        if self.rope_type not in ("yarn", "longrope"):
            return 1
        if self.attention_factor is not None:
            return self.attention_factor
        if self._factor <= 1:
            return 1
        log = math.log(self._factor)
        if self.rope_type == "longrope":
            return math.sqrt(1 + log / math.log(self.original_length))
        if self.mscale and self.mscale_all_dim:
            return (0.1 * self.mscale * log + 1) / (0.1 * self.mscale_all_dim * log + 1)
        return 0.1 * log + 1

    def slowdowns(self, dims: int, theta: float) -> list[float] | None:
        """What each frequency is divided by, up to `fixed_length`. `None` for another type."""
        pairs, factor = range(dims // 2), self._factor

        def blend(share: float) -> float:
            """Of the scaled frequency, beside the plain one."""
            share = min(max(share, 0), 1)
            return 1 / (share / factor + 1 - share)

        def pair_that_turns(times: float) -> float:
            return dims * math.log(self.original_length / (times * math.tau), theta) / 2

        match self.rope_type:
            case "linear":
                return [factor for _ in pairs]
            case "longrope":
                return self.short_factor
            case "llama3":
                turns = [self.original_length / math.tau / theta ** (2 * n / dims) for n in pairs]
                low, high = self.low_freq_factor, self.high_freq_factor
                return [blend((high - each) / (high - low or 1e-9)) for each in turns]
            case "yarn":
                low, high = map(pair_that_turns, (self.beta_fast or 32, self.beta_slow or 1))
                if self.truncate:
                    low, high = math.floor(low), math.ceil(high)
                low, high = max(low, 0), min(high, dims - 1)
                return [blend((n - low) / (high - low or 0.001)) for n in pairs]
        return None

    @property
    def _factor(self) -> float:
        return self.factor or (self.max_position_embeddings or 0) / self.original_length


def read(config: Mapping[str, object]) -> list[Rope]:
    """A text model's: one, or one for each type of layer, or none."""
    stated = config.get("rope_scaling") or config.get("rope_parameters")
    if not isinstance(stated, dict):
        return [_one(config, {}, None)] if _rotates_halves(config) else []
    by_layer = {name: each for name, each in stated.items() if isinstance(each, dict)}
    if not by_layer and str(config.get("model_type")).startswith(("gemma3", "olmo3")):
        by_layer = {"full_attention": stated}
    return [_one(config, each, name) for name, each in (by_layer or {None: stated}).items()]


def gguf_fixed_length(scaling_type: object, original_length: int) -> int | None:
    """With more cells than this, llama.cpp takes LongRoPE's long factors for every sequence."""
    return original_length if original_length and scaling_type in (None, "longrope") else None


def _rotates_halves(config: Mapping[str, object]) -> bool:
    families = ("deepseek_v3", "glm4_moe_lite", "kimi_k2", "youtu")
    return config.get("rope_interleave") is False and config.get("model_type") in families


def _one(config: Mapping[str, object], stated: Mapping[str, object], layer: str | None) -> Rope:
    kind = stated.get("rope_type", stated.get("type"))
    if kind == "su" or (kind == "yarn" and "long_factor" in stated):  # Phi-3's older names.
        kind = "longrope"
    outer = ("max_position_embeddings", "original_max_position_embeddings")
    values = (
        {"rope_theta": config.get("rope_theta")}
        | {key: value for key, value in stated.items() if value is not None}
        | {key: config[key] for key in outer if isinstance(config.get(key), int)}
        | {"rope_type": kind or "default", "layer_type": layer}
        | {"rotates_halves": _rotates_halves(config)}
        | {"unknown": sorted(stated.keys() - {*Rope.__struct_fields__, *_OF_A_FAMILY})}
    )
    try:
        return msgspec.convert(values, Rope)
    except msgspec.ValidationError as error:
        raise ModelLoadError(f"in config.json's RoPE settings: {error}; fix that file") from None
