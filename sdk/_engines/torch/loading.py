"""Put a transformers model on its devices."""

import os
from typing import cast
from unittest import mock

import torch
import transformers
from transformers.utils.import_utils import is_accelerate_available

from sdk._engines.interface import EngineConfig, EngineFacts
from sdk._engines.memory import is_out_of_memory
from sdk._engines.torch import fp8
from sdk._engines.torch.scales import scale_renames
from sdk._types.errors import EngineUnavailableError, InvalidRequestError, ModelLoadError
from sdk._types.options import TorchOptions

_Loader = (
    type[transformers.AutoModelForCausalLM]
    | type[transformers.AutoModelForImageTextToText]
    | type[transformers.AutoModelForSequenceClassification]
    | type[transformers.AutoModel]
)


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


def choose_placement(options: TorchOptions) -> torch.device | str:
    """One device, or transformers' name for a way to spread the layers over the GPUs."""
    if "device_map" not in options:
        return choose_device(options.get("device"))
    if "device" in options:
        raise InvalidRequestError(
            "device names one device and device_map uses every GPU; give only one of them"
        )
    if not torch.cuda.device_count():
        raise EngineUnavailableError(
            f"device_map spreads a model over CUDA GPUs, and torch {torch.__version__} finds none "
            "on this machine; leave it out"
        )
    return options["device_map"]


def describe(model: transformers.PreTrainedModel, context_length: int) -> EngineFacts:
    return EngineFacts(
        version=str(torch.__version__),
        device=",".join(sorted({str(parameter.device) for parameter in model.parameters()})),
        dtype=str(model.dtype).removeprefix("torch."),
        context_length=context_length,
    )


def load_model(config: EngineConfig, placement: torch.device | str) -> transformers.PreTrainedModel:
    if config.trust_remote_code:
        return _load_model(config, placement)
    # transformers would fetch kernels from the hub, and run them. Not all of it heeds the variable.
    os.environ["USE_HUB_KERNELS"] = "0"
    with mock.patch("huggingface_hub.constants.HF_HUB_OFFLINE", True):
        return _load_model(config, placement)


def _load_model(
    config: EngineConfig, placement: torch.device | str
) -> transformers.PreTrainedModel:
    # Without accelerate, the weights reach one device by way of the host's memory.
    is_direct = isinstance(placement, str) or is_accelerate_available()
    described = transformers.AutoConfig.from_pretrained(
        config.path, trust_remote_code=config.trust_remote_code
    )
    if not config.trust_remote_code and "/" in str(getattr(described, "_attn_implementation", "")):
        described._attn_implementation = None  # config.json names a kernel on the hub.
    loader = _loader(described, config)
    fp8.choose_dequantizing(described, is_one_gpu=str(placement).startswith("cuda"))
    try:
        loaded = loader.from_pretrained(
            config.path,
            config=described,
            key_mapping=scale_renames(config.path, described) or None,
            dtype=config.dtype,
            device_map=placement if is_direct else None,
            use_kernels=False,  # The engine replaces attention itself, and checks the rest.
            trust_remote_code=config.trust_remote_code,
            output_loading_info=True,
            # With PEFT installed, transformers would add any adapter that it found in the folder.
            adapter_kwargs={"subfolder": "no-adapter"},
        )
        # Its annotation leaves out the pair that `output_loading_info` gives.
        model, report = cast(tuple[transformers.PreTrainedModel, dict[str, set[str]]], loaded)
        if not is_direct:
            torch.nn.Module.to(model, placement)
    except ImportError as error:
        cause = " ".join(str(error).split())
        raise ModelLoadError(f"this model needs a package that is missing: {cause}") from error
    except RuntimeError as error:
        if not is_out_of_memory(error):
            raise
        spread = ', or options={"device_map": "auto"}' * (torch.cuda.device_count() > 1)
        raise _too_large(f"the memory of {placement}", spread) from error
    unused = ("pooler.",) if loader is transformers.AutoModel else ()  # BERT's, for classifiers.
    _require_whole(
        model, sorted(k for k in report["missing_keys"] if not k.startswith(unused)), config
    )
    # transformers puts what the GPUs cannot hold on the host, and fetches it at every step.
    if isinstance(placement, str) and any(p.device.type != "cuda" for p in model.parameters()):
        raise _too_large("the GPUs' free memory", ", or more GPUs")
    fp8.replace_linears(model)
    return model


def _too_large(place: str, advice: str) -> ModelLoadError:
    return ModelLoadError(
        f"the model's weights do not fit in {place}; use a 16-bit dtype{advice}",
        code="out_of_memory",
    )


def _loader(described: transformers.PreTrainedConfig, config: EngineConfig) -> _Loader:
    """For a multimodal checkpoint, the causal class may leave out the vision encoder."""
    if config.pooling is not None and config.pooling.task == "rerank":
        return transformers.AutoModelForSequenceClassification
    if config.pooling is not None:
        return transformers.AutoModel
    kind = type(described)
    own = getattr(described, "auto_map", {}) if config.trust_remote_code else {}
    is_causal = kind in transformers.MODEL_FOR_CAUSAL_LM_MAPPING
    is_multimodal = kind in transformers.MODEL_FOR_IMAGE_TEXT_TO_TEXT_MAPPING
    # A quantised checkpoint lists its unquantised layers by their names in the whole model.
    is_quantized = bool(getattr(described, "quantization_config", None))
    needs_whole = is_quantized or config.sees_images or not is_causal
    if "AutoModelForCausalLM" not in own and (
        "AutoModelForImageTextToText" in own or (is_multimodal and needs_whole)
    ):
        return transformers.AutoModelForImageTextToText
    return transformers.AutoModelForCausalLM


def _require_whole(
    model: transformers.PreTrainedModel, missing: list[str], config: EngineConfig
) -> None:
    """transformers would fill these with random numbers, and the model would talk nonsense."""
    head = model.get_output_embeddings()
    names = tuple(f"{name}." for name, module in model.named_modules() if module is head)
    if missing and all(key.startswith(names) for key in missing):
        raise ModelLoadError(
            f"{config.path} has no language-model head ({missing[0]}), so it cannot generate "
            "text; give a causal language model"
        )
    if missing:
        raise ModelLoadError(
            f"the weights in {config.path} lack {len(missing)} of the model's tensors, such as "
            f"{missing[0]}; download or save the model again"
        )
