"""mlx-vlm's vision towers and projectors, held to transformers' reading of the config.

The language model stays mlx-lm's, so each family also says how that model reads an image.
"""

import importlib
from collections.abc import Mapping
from types import SimpleNamespace
from typing import Any, ClassVar, Literal, TypeAlias

import mlx.core as mx
import mlx.nn as nn
import numpy as np
from numpy.typing import NDArray

from sdk._engines.mlx.config_keys import Config

ImageInputs: TypeAlias = Mapping[str, NDArray[Any]]
"""What transformers' processor made of one image."""


class VisionEncoder(nn.Module):
    """A family's `tower` and, if that does not end in one, its `projector`."""

    activation: ClassVar[str] = "gelu_pytorch_tanh"
    """The one that mlx-vlm has built in."""
    embedding_scale = 1.0
    """The language model multiplies its input by this, which is right only for text."""
    bidirectional_layers: Literal["all", "sliding", "none"] = "none"
    """Those of the language model in which an image's tokens all see each other."""

    def __init__(self, config: Config) -> None:
        super().__init__()
        vision = config["vision_config"]
        if (stated := vision.get("hidden_act") or vision["hidden_activation"]) != self.activation:
            raise ValueError(f"it has the activation {stated!r}, and not {self.activation!r}")
        self.image_token: int = config.get("image_token_index") or config["image_token_id"]
        self.pad_token: int = config["text_config"].get("pad_token_id") or 0

    def __call__(self, inputs: ImageInputs) -> list[mx.array]:
        """A row for each image token: its embedding, and then what DeepStack adds to each layer."""
        raise NotImplementedError

    def grid(self, inputs: ImageInputs) -> tuple[int, int] | None:
        """The rows and columns of its tokens, if the language model has M-RoPE."""
        return None

    def rope_axes(self, head_size: int) -> list[int]:
        """For M-RoPE, the axis of each frequency: 0 for time, 1 for rows and 2 for columns."""
        raise NotImplementedError


class _Idefics3(VisionEncoder):
    def __init__(self, config: Config) -> None:
        super().__init__(config)
        self.tower, sizes = _tower("idefics3", config)
        self.tower.post_layernorm.eps = sizes.vision_config.layer_norm_eps
        self.projector = _import("idefics3.idefics3").Idefics3Connector(sizes)

    def __call__(self, inputs: ImageInputs) -> list[mx.array]:
        tiles, side = inputs["pixel_values"][0], self.tower.embeddings.image_size
        if tiles.shape[2:] != (side, side) or not np.all(inputs.get("pixel_attention_mask", 1)):
            raise ValueError(f"mlx-vlm takes only whole tiles of {side} by {side} pixels")
        # With a mask, rounding makes mlx-vlm misplace patches, unless a side has 2**n of them.
        hidden, _, _ = self.tower(_pixels(tiles, self.tower).transpose(0, 2, 3, 1))
        return [self.projector(hidden).flatten(0, 1)]


class _Gemma3(VisionEncoder):
    bidirectional_layers = "all"

    def __init__(self, config: Config) -> None:
        super().__init__(config)
        outer, sizes = _tower("gemma3", config)
        self.tower = outer.vision_model
        self.tower.post_layernorm.eps = sizes.vision_config.layer_norm_eps
        sizes.text_config.mm_tokens_per_image = config["mm_tokens_per_image"]
        self.projector = _import("gemma3.gemma3").Gemma3MultiModalProjector(sizes)
        root = mx.array(sizes.text_config.hidden_size**0.5, mx.bfloat16)  # As mlx-lm rounds it.
        self.embedding_scale = float(root)

    def __call__(self, inputs: ImageInputs) -> list[mx.array]:
        hidden, _, _ = self.tower(_pixels(inputs["pixel_values"], self.tower).transpose(0, 2, 3, 1))
        return [self.projector(hidden).flatten(0, 1)]


class _Gemma4(VisionEncoder):
    def __init__(self, config: Config) -> None:
        super().__init__(config)
        self.tower, sizes = _tower("gemma4", config)
        vision, text = sizes.vision_config, sizes.text_config
        for module in self.tower.modules():
            if hasattr(module, "eps"):
                module.eps = vision.rms_norm_eps
        self.projector = _import("gemma4.gemma4").MultimodalEmbedder(
            vision.hidden_size, text.hidden_size, vision.rms_norm_eps
        )
        self.embedding_scale = text.hidden_size**0.5
        if text.use_bidirectional_attention == "vision":
            self.bidirectional_layers = "sliding"

    def __call__(self, inputs: ImageInputs) -> list[mx.array]:
        if "scales" in self.tower.patch_embedder.input_proj:
            raise ValueError("mlx-vlm rounds pixels to integers if input_proj is quantised")
        patches, positions = inputs["pixel_values"][0], inputs["image_position_ids"][0]
        is_real = positions[:, 0] >= 0  # The others are padding.
        hidden = self.tower(mx.array(patches[is_real]), mx.array(positions[is_real]))
        return [self.projector(hidden)[0]]


class _Qwen(VisionEncoder):
    library: ClassVar[str]
    default_sections: ClassVar[tuple[int, int, int]]

    def __init__(self, config: Config) -> None:
        super().__init__(config)
        self.tower, _ = _tower(self.library, config)
        if stated := config["vision_config"].get("rope_parameters"):
            self.tower.rotary_pos_emb.theta = stated["rope_theta"]
        rope = config["text_config"]["rope_parameters"]
        self._sections = rope.get("mrope_section", self.default_sections)
        self._rotated_share = rope.get("partial_rotary_factor", 1)

    def grid(self, inputs: ImageInputs) -> tuple[int, int]:
        _, rows, columns = inputs["image_grid_thw"][0] // self.tower.spatial_merge_size
        return int(rows), int(columns)

    def _run_tower(self, inputs: ImageInputs) -> Any:
        pixels = _pixels(inputs["pixel_values"], self.tower)
        return self.tower(pixels, mx.array(inputs["image_grid_thw"]))


class _Qwen25(_Qwen):
    library, default_sections, activation = "qwen2_5_vl", (16, 24, 24), "silu"

    def __call__(self, inputs: ImageInputs) -> list[mx.array]:
        return [self._run_tower(inputs)]

    def rope_axes(self, head_size: int) -> list[int]:
        return [axis for axis, size in enumerate(self._sections) for _ in range(size)]


class _Qwen3(_Qwen):
    library, default_sections = "qwen3_vl", (24, 20, 20)

    def __call__(self, inputs: ImageInputs) -> list[mx.array]:
        embeddings, deepstack = self._run_tower(inputs)
        return [embeddings, *deepstack]

    def rope_axes(self, head_size: int) -> list[int]:
        pairs = range(int(head_size * self._rotated_share) // 2)
        return [n % 3 if n < 3 * self._sections[n % 3] else 0 for n in pairs]


class _Qwen35(_Qwen3):
    default_sections = (11, 11, 10)

    def __init__(self, config: Config) -> None:
        vision = config["vision_config"] | {"deepstack_visual_indexes": []}  # It has no DeepStack.
        super().__init__(config | {"vision_config": vision})


FAMILIES: dict[str, type[VisionEncoder]] = {
    "gemma3": _Gemma3,
    "gemma4": _Gemma4,
    "idefics3": _Idefics3,
    "qwen2_5_vl": _Qwen25,
    "qwen3_5": _Qwen35,
    "qwen3_5_moe": _Qwen35,
    "qwen3_vl": _Qwen3,
    "smolvlm": _Idefics3,
}
"""By `model_type`. A family is here only if a test holds its answers to transformers'."""


def _tower(family: str, config: Config) -> tuple[Any, SimpleNamespace]:
    """And the settings, in the form that mlx-vlm's projectors read."""
    module = _import(family)
    vision = module.VisionConfig.from_dict(config["vision_config"] | {"model_type": family})
    parts = {"vision_config": vision, "text_config": SimpleNamespace(**config["text_config"])}
    return module.VisionModel(vision), SimpleNamespace(**config | parts)


def _import(name: str) -> Any:
    """Importing a model would put mlx-vlm's processor in the place of transformers'."""
    from transformers import AutoProcessor

    original = vars(AutoProcessor)["from_pretrained"]
    try:
        return importlib.import_module(f"mlx_vlm.models.{name}")
    finally:
        AutoProcessor.from_pretrained = original  # type: ignore[method-assign]


def _pixels(values: NDArray[Any], tower: nn.Module) -> mx.array:
    """In the type of the convolution that reads them."""
    convolution = next(m for m in tower.modules() if isinstance(m, nn.Conv2d | nn.Conv3d))
    return mx.array(values).astype(convolution.weight.dtype)
