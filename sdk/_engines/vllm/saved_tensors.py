"""vLLM cannot swap a tensor of the base model, so an adapter's copy of one must be unchanged."""

from pathlib import Path

import torch

from sdk._engines.layer_names import match_names
from sdk._engines.lora import Adapter
from sdk._engines.tensor_files import load_tensors

_FLOAT16_STEP = 2**-24  # The most that a copy in float16 loses of a small bfloat16.
_EMBEDDING = "embed_tokens.weight"


def require_unchanged(
    adapter: Adapter, base: Path, dtype: torch.dtype, *, is_tied: bool, sees_images: bool
) -> None:
    if not (left := adapter.used(adapter.saved, sees_images=sees_images)):
        return
    copies = load_tensors(adapter.weights)
    for path in [*base.glob("*.safetensors")] or base.glob("pytorch_model*.bin"):
        originals = load_tensors(path)
        if is_tied and (embedding := match_names([_EMBEDDING], originals).get(_EMBEDDING)):
            originals["lm_head.weight"] = originals[embedding]
        for name, own in match_names(left, originals).items():
            copy, original = copies[left[name].key].to(dtype), originals[own].to(dtype)
            if copy.shape == original.shape and copy.allclose(original, 0, _FLOAT16_STEP):
                del left[name]
    for saved in left.values():
        raise adapter.refusal(f"replaces a tensor of its base ({saved.key}), which vLLM cannot do")
