"""PEFT's adapters as vLLM's LoRA requests.

vLLM leaves out a layer that it does not know, and pads one that is too small. So it gets a copy of
each adapter, with every layer checked and named as in its own model, and with no settings to read.
"""

import json
import tempfile
import typing
from pathlib import Path

import torch
from safetensors.torch import save_file
from vllm import LLMEngine
from vllm.config.lora import MaxLoRARanks
from vllm.lora.request import LoRARequest
from vllm.lora.utils import parse_fine_tuned_lora_name
from vllm.model_executor.layers.linear import LinearBase
from vllm.model_executor.layers.vocab_parallel_embedding import VocabParallelEmbedding
from vllm.model_executor.models.interfaces import supports_lora
from vllm.platforms import current_platform

from sdk._engines.interface import EngineConfig
from sdk._engines.layer_names import ENCODER
from sdk._engines.lora import LoraLayer, Shapes
from sdk._engines.tensor_files import load_tensors
from sdk._engines.vllm.saved_tensors import require_unchanged
from sdk._types.errors import InvalidRequestError

_MOST_IN_A_BATCH = 8
_MISAPPLIED = {
    "lm_head": "to a text that it scores",
    "kv_b_proj": "where it folds that layer into the attention",
}


def lora_arguments(config: EngineConfig) -> dict[str, object]:
    if not (adapters := config.adapters):
        return {}
    targets, highest = set[str](), 1
    for adapter in adapters.values():
        for name, layer in adapter.used(adapter.layers, sees_images=config.sees_images).items():
            if reason := _MISAPPLIED.get(target := name.rpartition(".")[2]):
                raise adapter.refusal(f"changes {name}, which vLLM does not apply rightly {reason}")
            if ENCODER.search(name) and not config.options.get("enable_tower_connector_lora"):
                raise adapter.refusal(
                    f"changes {name}, which vLLM would leave out for images",
                    'use engine="torch", or for text alone options={"language_model_only": True}',
                )
            targets.add(target)
            highest = max(highest, layer.rank)
    slots = min(len(adapters), _MOST_IN_A_BATCH)
    if current_platform.is_cpu():
        # There, a request with no adapter gets the last slot's, so that one must stay empty.
        slots = len(adapters) + 1
        if "max_loras" in config.options:
            raise InvalidRequestError("on a CPU, adapters need the SDK's max_loras; leave it out")
    return {
        "enable_lora": True,
        # Or it wraps the head too, where scoring two texts at once kills its CPU build.
        "lora_target_modules": sorted(targets),
        "max_lora_rank": min(
            (n for n in typing.get_args(MaxLoRARanks) if n >= highest), default=highest
        ),
        "max_loras": slots,
        "max_cpu_loras": max(slots, len(adapters)),
    }


def add_adapters(engine: LLMEngine, config: EngineConfig) -> dict[str | None, LoRARequest]:
    """Now, so that one that does not fit fails the load, and not a step."""
    requests, model, sees = {}, engine.model_config, config.sees_images
    for number, (name, adapter) in enumerate(config.adapters.items(), 1):
        workers: list[Shapes] = engine.collective_rpc("lora_shapes", args=(list(adapter.layers),))
        shapes = {layer: tuple(shape) for each in workers for layer, shape in each.items()}
        layers = adapter.place(adapter.layers, shapes, sees_images=sees)
        if model.hf_text_config.model_type == "llama4_text":
            for layer in (each for each in layers if each.endswith(("q_proj", "k_proj"))):
                raise adapter.refusal(f"changes {layer}, whose rows vLLM reorders in Llama 4")
        assert isinstance(model.dtype, torch.dtype)  # vLLM has resolved "auto".
        is_tied = getattr(model.hf_config, "tie_word_embeddings", False)
        require_unchanged(adapter, config.path, model.dtype, is_tied=is_tied, sees_images=sees)
        with tempfile.TemporaryDirectory() as folder:
            _save(layers, load_tensors(adapter.weights), Path(folder))
            requests[name] = LoRARequest(f"adapter-{number}", number, folder)
            engine.add_lora(requests[name])
    if requests and len(engine.list_loras()) < len(requests):
        raise InvalidRequestError("max_cpu_loras must hold every adapter; raise it or leave it out")
    return requests


def lora_shapes(model: torch.nn.Module, names: list[str]) -> Shapes:
    """In a worker: the layers that take LoRA, by vLLM's names and by those of `names` it reads."""
    assert supports_lora(model)
    assert model.lora_manager is not None
    manager, shapes = model.lora_manager, dict[str, tuple[int, ...]]()
    for name, module in manager.modules.items():
        if isinstance(base := getattr(module, "base_layer", None), VocabParallelEmbedding):
            if name.rpartition(".")[2] in manager.supported_lora_modules:
                shapes[name] = base.embedding_dim, base.org_vocab_size
        elif isinstance(base, LinearBase):
            first, *others = getattr(base, "output_sizes", [base.output_size])
            sizes = [first, *(n // getattr(base, "num_kv_head_replicas", 1) for n in others)]
            parts = manager.packed_modules.get(name, [name])
            # The first of a fused layer's parts may have several slices.
            sizes[: len(sizes) - len(parts) + 1] = [sum(sizes[: len(sizes) - len(parts) + 1])]
            shapes |= {part: (n, base.input_size) for part, n in zip(parts, sizes, strict=False)}
    mapper = getattr(model, "hf_to_vllm_mapper", None)
    mapper = mapper and mapper.get_rename_mapper()
    read = {n: parse_fine_tuned_lora_name(_key(n, "A"), mapper)[0] for n in (*shapes, *names)}
    return {name: shapes[own] for name, own in read.items() if own in shapes}


def _key(layer: str, half: str) -> str:
    return f"base_model.model.{layer}.lora_{half}.weight"


def _save(layers: dict[str, LoraLayer], tensors: dict[str, torch.Tensor], folder: Path) -> None:
    copy = {}
    for name, layer in layers.items():
        copy[_key(name, "A")] = tensors[layer.a].clone(memory_format=torch.contiguous_format)
        copy[_key(name, "B")] = (tensors[layer.b].float() * layer.scale).contiguous()
    save_file(copy, folder / "adapter_model.safetensors")
    rank = max(layer.rank for layer in layers.values())
    settings = {"r": rank, "lora_alpha": rank, "target_modules": list(layers)}
    (folder / "adapter_config.json").write_text(json.dumps(settings))
