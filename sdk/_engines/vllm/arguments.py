"""The `EngineArgs` for a load: the SDK's own, and the user's options in vLLM's types."""

import dataclasses
import secrets
import typing
from collections.abc import Collection
from typing import Any

import sdk._engines.vllm.environment  # noqa: F401

# isort: split
import torch
import vllm
from vllm import EngineArgs
from vllm.config import StructuredOutputsConfig
from vllm.platforms import current_platform

from sdk._engines.interface import EngineConfig
from sdk._engines.tensor_files import require_one_copy
from sdk._engines.vllm import memory, option_rules
from sdk._engines.vllm.adapters import lora_arguments
from sdk._types import limits
from sdk._types.checking import suggest
from sdk._types.errors import InvalidRequestError

_AUTO_FIT_MAX_MODEL_LEN = -1


def check_names(names: Collection[str]) -> None:
    option_rules.check_names(names, _declared(), f"vLLM {vllm.__version__}")


def engine_arguments(config: EngineConfig, worker_extension: type, **more: object) -> EngineArgs:
    check_names(config.options)
    if not (config.path / "model.safetensors.index.json").is_file():  # It heeds an index.
        require_one_copy(config.path, "*.safetensors")
    declared = _declared()
    options: dict[str, Any] = {**more, **lora_arguments(config)}
    # An encoder that no prompt can use would only take memory, and time to profile.
    options["language_model_only"] = not config.sees_images
    if config.sees_images:
        options["limit_mm_per_prompt"] = {"image": limits.IMAGES, "video": 0, "audio": 0}
    if current_platform.is_cuda() and memory.is_ours_to_set(config.options):
        options["gpu_memory_utilization"] = memory.share(config, *torch.cuda.mem_get_info())
    for name, value in config.options.items():
        options[name] = _convert(name, value, declared[name])
    return EngineArgs(
        model=str(config.path),
        dtype=config.dtype,
        max_model_len=_AUTO_FIT_MAX_MODEL_LEN
        if config.may_shrink_context and config.pooling is None
        else config.context_length,
        trust_remote_code=config.trust_remote_code,
        # Grammars are compiled against it, so it must be the SDK's and not mistral-common's.
        tokenizer=str(config.tokenizer_folder or config.path),
        tokenizer_mode="hf",
        # Requests with no seed draw from this one. vLLM's default would repeat them at each load.
        seed=secrets.randbits(31),
        # The SDK reads the model's defaults itself, so that all engines agree on them.
        generation_config="vllm",
        logprobs_mode="raw_logprobs",
        # The SDK's grammars cover the reasoning too.
        structured_outputs_config=StructuredOutputsConfig(
            backend="guidance", enable_in_reasoning=True
        ),
        worker_extension_cls=f"{worker_extension.__module__}.{worker_extension.__name__}",
        **options,
    )


def _declared() -> dict[str, object]:
    return {field.name: field.type for field in dataclasses.fields(EngineArgs) if field.init}


def _convert(name: str, value: object, hint: object) -> object:
    """`EngineArgs` checks nothing, and makes only some of its config classes from a dict."""
    members = option_rules.union_members(hint)
    origins = [typing.get_origin(member) or member for member in members]
    if all(origin is typing.Literal for origin in origins):
        choices = [choice for member in members for choice in typing.get_args(member)]
        if value not in choices:
            remedy = suggest(value, list(map(str, choices)))
            raise InvalidRequestError(
                f"{name} cannot be {value!r} in vLLM {vllm.__version__}; {remedy}"
            )
    if isinstance(value, list) and set in origins:
        return set(value)
    if isinstance(value, dict) and dict not in origins:
        for kind in members:
            if isinstance(kind, type) and dataclasses.is_dataclass(kind):
                try:
                    return kind(**value)
                except (TypeError, ValueError) as error:
                    cause = " ".join(str(error).split())
                    raise InvalidRequestError(f"vLLM refuses this {name}: {cause}") from error
    return value
