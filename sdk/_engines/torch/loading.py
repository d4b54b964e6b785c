"""Put a transformers model on a device."""

from typing import cast

import torch
import transformers

from sdk._engines.interface import EngineConfig
from sdk._types.errors import EngineUnavailableError, InvalidRequestError, ModelLoadError


def choose_device(name: str | None) -> torch.device:
    available = {
        "cuda": torch.cuda.device_count(),
        "mps": int(torch.backends.mps.is_available()),
        "cpu": 1,
    }
    present = [kind for kind, count in available.items() if count]
    try:
        device = torch.device(name or present[0])
    except RuntimeError:
        raise InvalidRequestError(
            f'device must be like "cpu", "cuda", "cuda:1" or "mps", not {name!r}'
        ) from None
    if (device.index or 0) >= available.get(device.type, 0):
        raise EngineUnavailableError(
            f"torch {torch.__version__} finds no device {name!r} on this machine; "
            f"choose from {', '.join(present)}"
        )
    return device


def load_model(config: EngineConfig, device: torch.device) -> transformers.PreTrainedModel:
    loaded = _auto_class(config).from_pretrained(
        config.folder,
        dtype=config.dtype,
        trust_remote_code=config.trust_remote_code,
        output_loading_info=True,
    )
    # Its annotation leaves out the pair that `output_loading_info` gives.
    model, report = cast(tuple[transformers.PreTrainedModel, dict[str, set[str]]], loaded)
    # transformers would fill these with random numbers, and the model would talk nonsense.
    if missing := sorted(report["missing_keys"]):
        raise ModelLoadError(
            f"the weights in {config.folder} lack {len(missing)} of the model's tensors, such as "
            f"{missing[0]}; download or save the model again"
        )
    torch.nn.Module.to(model, device)
    return model


def _auto_class(
    config: EngineConfig,
) -> type[transformers.AutoModelForCausalLM] | type[transformers.AutoModelForImageTextToText]:
    described = transformers.AutoConfig.from_pretrained(
        config.folder, trust_remote_code=config.trust_remote_code
    )
    kind = type(described)
    if kind not in transformers.MODEL_FOR_CAUSAL_LM_MAPPING and (
        kind in transformers.MODEL_FOR_IMAGE_TEXT_TO_TEXT_MAPPING
    ):
        return transformers.AutoModelForImageTextToText
    return transformers.AutoModelForCausalLM
