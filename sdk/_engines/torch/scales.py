"""Hold a checkpoint's 8-bit weights to their scales, which transformers may drop in silence."""

from pathlib import Path

import transformers
from transformers.quantizers.auto import AUTO_QUANTIZER_MAPPING

from sdk._engines.tensor_files import stored_tensors
from sdk._types.errors import ModelLoadError

_FP8 = ("F8_E4M3", "F8_E5M2")


def scale_renames(folder: Path, config: transformers.PreTrainedConfig) -> dict[str, str]:
    """transformers' `key_mapping`. Raises if a weight would lose its scale, or get a wrong one."""
    settings = getattr(config, "quantization_config", None) or {}
    method = settings.get("quant_method")
    is_fp8 = method in ("fp8", "mxfp8")
    if method in AUTO_QUANTIZER_MAPPING and not is_fp8:
        return {}
    tensors = {each.name: each for each in stored_tensors(folder, "model*.safetensors")}
    renames = {}
    for name, weight in tensors.items():
        scale = next((each for each in _scale_names(name) if each in tensors), None)
        if scale and not is_fp8 and weight.dtype in (*_FP8, "I8", "U8"):
            stated = f"the quant_method {method!r}" if method else "no quantization_config"
            raise ModelLoadError(
                f"{name} is quantised, but config.json has {stated}, so transformers would drop "
                f'its scale; use engine="vllm", or a checkpoint whose quant_method is "fp8"'
            )
        if not is_fp8 or weight.dtype not in _FP8 or "scale" in name.rpartition(".")[2]:
            continue
        if scale is None:
            raise ModelLoadError(
                f"{name} is in FP8, but {folder} has no scale for it; download or save the "
                "model again"
            )
        if scale.endswith(".weight_scale"):  # As AutoFP8 and vLLM name it.
            renames[r"\.weight_scale$"], settings["dequantize"] = ".weight_scale_inv", True
        blocks = zip(
            weight.shape[::-1], (settings.get("weight_block_size") or [])[::-1], strict=False
        )
        if settings.get("dequantize") and any(n > size and n % size for n, size in blocks):
            raise ModelLoadError(
                f"{name} has the shape {weight.shape}, which ends in part of a block of "
                f"{settings['weight_block_size']}, and transformers dequantises only whole blocks; "
                'use engine="vllm"'
            )
    return renames


def _scale_names(weight: str) -> tuple[str, ...]:
    module = weight.removesuffix(".weight")
    return f"{weight}_scale_inv", f"{weight}_scale", f"{module}.scale", f"{module}.qscale_weight"
