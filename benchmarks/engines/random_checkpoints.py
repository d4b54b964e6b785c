"""Checkpoints with real models' shapes and random bfloat16 weights, made on a GPU."""

import json
from pathlib import Path
from typing import Any, NamedTuple

import tokenizers
import torch
import transformers
from safetensors.torch import save_file
from tokenizers import decoders

DEVICE = "cuda"
_FP8_BLOCK = 128
_RANK = 16


class Shape(NamedTuple):
    vocab_size: int
    hidden_size: int
    intermediate_size: int
    num_hidden_layers: int
    num_attention_heads: int
    num_key_value_heads: int
    head_dim: int


class Checkpoint(NamedTuple):
    kind: str
    shape: Shape
    more: dict[str, Any] | None = None
    is_fp8: bool = False


_8B = Shape(128256, 4096, 14336, 32, 32, 8, 128)
_TIED = {"tie_word_embeddings": True}
_EXPERTS = {"num_experts": 128, "num_experts_per_tok": 8, "moe_intermediate_size": 768}
CHECKPOINTS = {
    "0.6B": Checkpoint("qwen3", Shape(151936, 1024, 3072, 28, 16, 8, 128), _TIED),
    "8B": Checkpoint("llama", _8B),
    "8B-fp8": Checkpoint("llama", _8B, is_fp8=True),
    "hybrid-9B": Checkpoint("qwen3_5_text", Shape(248320, 4096, 12288, 32, 16, 4, 256)),
    "moe-quarter": Checkpoint("qwen3_moe", Shape(151936, 2048, 6144, 12, 32, 4, 128), _EXPERTS),
}


def save(checkpoint: Checkpoint, folder: Path, adapter: Path) -> None:
    """Token n is `wn`, and 2 ends an answer. The adapter is for attention and the MLPs."""
    sizes = checkpoint.shape._asdict() | (checkpoint.more or {})
    config = transformers.AutoConfig.for_model(
        checkpoint.kind, max_position_embeddings=32768, eos_token_id=2, **sizes
    )
    torch.manual_seed(0)
    with torch.device(DEVICE):
        model = transformers.AutoModelForCausalLM.from_config(config, dtype=torch.bfloat16)
    weights = {
        name: module.weight.detach()
        for name, module in model.named_modules()
        if isinstance(module, torch.nn.Linear) and (".self_attn." in name or ".mlp." in name)
    }
    state = model.state_dict()
    if checkpoint.is_fp8:
        model.config.quantization_config = {
            "quant_method": "fp8",
            "weight_block_size": [_FP8_BLOCK] * 2,
        }
        for name, weight in weights.items():
            state[f"{name}.weight"], state[f"{name}.weight_scale_inv"] = _in_fp8(weight)
    model.save_pretrained(folder, state_dict=state)
    _save_adapter(weights, adapter)

    words = {f"▁w{number}": number for number in range(checkpoint.shape.vocab_size)}
    words["</s>"] = words.pop("▁w2")
    backend = tokenizers.Tokenizer(tokenizers.models.WordLevel(words, "▁w0"))
    backend.pre_tokenizer = tokenizers.pre_tokenizers.Metaspace()
    # A grammar needs a decoder of a kind that llguidance knows.
    backend.decoder = decoders.Sequence([decoders.Replace("▁", " "), decoders.ByteFallback()])
    tokenizer = transformers.PreTrainedTokenizerFast(tokenizer_object=backend, eos_token="</s>")
    tokenizer.chat_template = "{{ messages | map(attribute='content') | join(' ') }}"
    tokenizer.save_pretrained(folder)


def _in_fp8(weight: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    blocks = weight.float().view(len(weight) // _FP8_BLOCK, _FP8_BLOCK, -1, _FP8_BLOCK)
    scales = blocks.abs().amax((1, 3), keepdim=True) / torch.finfo(torch.float8_e4m3fn).max
    return (blocks / scales).to(torch.float8_e4m3fn).view_as(weight), scales[:, 0, :, 0].clone()


def _save_adapter(weights: dict[str, torch.Tensor], folder: Path) -> None:
    tensors = {}
    for name, weight in weights.items():
        outputs, inputs = weight.shape
        tensors[f"base_model.model.{name}.lora_A.weight"] = torch.randn(_RANK, inputs) / 100
        tensors[f"base_model.model.{name}.lora_B.weight"] = torch.randn(outputs, _RANK) / 100
    folder.mkdir()
    save_file(tensors, folder / "adapter_model.safetensors")
    settings = {"peft_type": "LORA", "r": _RANK, "lora_alpha": _RANK, "target_modules": [*weights]}
    (folder / "adapter_config.json").write_text(json.dumps(settings))
