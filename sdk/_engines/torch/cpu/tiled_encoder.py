"""Encode an image's tiles a few at a time, so that the activations stay in the CPU's cache."""

from typing import Any

import torch
import transformers

_TILED = ("idefics3", "smolvlm")  # Their towers treat each tile alone.
_TILES = 2


def install(model: transformers.PreTrainedModel) -> None:
    if model.config.model_type not in _TILED:
        return
    tower: torch.nn.Module = model.base_model.get_submodule("vision_model")
    whole = tower.forward

    def forward(pixel_values: torch.Tensor, patch_attention_mask: torch.Tensor, **more: Any) -> Any:
        pairs = zip(pixel_values.split(_TILES), patch_attention_mask.split(_TILES), strict=True)
        outputs = [whole(pixels, patch_attention_mask=mask, **more) for pixels, mask in pairs]
        outputs[0].last_hidden_state = torch.cat([each.last_hidden_state for each in outputs])
        return outputs[0]

    vars(tower)["forward"] = forward
