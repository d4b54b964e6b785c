"""A plan for a GGUF file has the weights and the cache that llama.cpp then holds."""

import json
import re
import shutil

import pytest

import sdk
from sdk._plan import gguf_architecture
from tests.models.gguf import converted
from tests.plan.checkpoints import checkpoint

pytestmark = pytest.mark.engine("llamacpp")

LENGTH = 64
BOOKKEEPING = 400  # The most bytes of a saved state that are no tensors.
# A family for each type of GGUF file, and two more layouts.
FAMILIES = {
    **{name: name for name in ("gemma", "gemma2", "gemma3", "gemma4", "glm4", "gpt2", "granite")},
    **{name: name for name in ("granitemoe", "lfm2", "llama", "llama4", "mistral3", "qwen2")},
    **{name: name for name in ("qwen3", "seed_oss", "smollm3", "cohere2", "phi3")},
    "deepseek_v3": "deepseek2",
    "gemma3_text": "gemma3",
    "gemma4_text": "gemma4",
    "glm4_moe": "glm4moe",
    "gpt_oss": "gpt-oss",
    "granitemoehybrid": "granitehybrid",
    "lfm2_moe": "lfm2moe",
    "minimax_m2": "minimax-m2",
    "nemotron_h-dense": "nemotron_h",
    "nemotron_h-moe": "nemotron_h_moe",
    "olmo3": "olmo2",
    "qwen2_5_vl": "qwen2vl",
    "qwen2_moe": "qwen2moe",
    "qwen3_5": "qwen35",
    "qwen3_5_moe": "qwen35moe",
    "qwen3_moe": "qwen3moe",
    "qwen3_next": "qwen3next",
    "qwen3_vl": "qwen3vl",
    "qwen3_vl_moe": "qwen3vlmoe",
}
# The converter reads the makers' keys, which it keeps only for a type that transformers lacks.
MAKERS_KEYS = {
    "cohere2": {"rotary_pct": 1.0},
    "minimax_m2": {"rotary_dim": 32, "scoring_func": "sigmoid"},
    "granitemoehybrid": {"layer_types": ["mamba", "attention", "mamba"], "model_type": "makers"},
    "nemotron_h-dense": {"hybrid_override_pattern": "M-*M", "model_type": "makers"},
    "nemotron_h-moe": {"hybrid_override_pattern": "ME*M", "model_type": "makers"},
    "qwen3_vl_moe": {"vision_config": {"deepstack_visual_indexes": [0]}},
}


def file_of(family):
    folder = checkpoint(family)
    if family in MAKERS_KEYS:
        config = json.loads((folder / "config.json").read_text()) | MAKERS_KEYS[family]
        folder = shutil.copytree(folder, folder.parent / "makers" / family, dirs_exist_ok=True)
        if family == "nemotron_h-dense":
            config = {k: v for k, v in config.items() if not re.search("expert|_group$", k)}
        if family == "qwen3_vl_moe":
            transpose_experts(folder / "model.safetensors")
        (folder / "config.json").write_text(json.dumps(config))
    flags = ["--model-name", "tiny"]  # llama.cpp mends some tokenizers by the model's name.
    return converted(folder, "float16", *flags, *["--no-mtp"] * (family == "qwen3_next"))


def transpose_experts(path):
    """Into the maker's shapes. The values are random, so the header is enough."""
    shapes = rb'(experts\.down_proj":\{"dtype":"BF16","shape":\[\d+),(\d+),(\d+)'
    path.write_bytes(re.sub(shapes, rb"\1,\3,\2", path.read_bytes()))


def saved_sizes(model, is_float32):
    """Of a sequence of one token, and of `LENGTH`."""
    from sdk._engines.llamacpp.context import LlamaContext, Segment, Settings

    context, sizes = LlamaContext(model, Settings(LENGTH, is_float32, flash_attn=False), 256, 1), []
    for start, count in [(0, 1), (1, LENGTH - 1)]:
        context.run([Segment(0, start, [5] * count, 1)], 1)
        sizes.append(context.state_size(0))
    context.close()
    return sizes


@pytest.mark.parametrize("family", FAMILIES)
def test_weights_and_caches_are_those_of_llama_cpp(family):
    import llama_cpp

    from sdk._engines.llamacpp.model import LlamaModel
    from sdk._models.sizing.model_files import ModelFiles
    from sdk._plan.gguf_header import read_header

    path = file_of(family)
    plan, model = sdk.plan(path, gpu="mac-16GB"), LlamaModel(path, n_gpu_layers=0)
    assert (model.architecture, plan.fits) == (FAMILIES[family], True)
    assert plan.weight_bytes == llama_cpp.llama_model_size(model.pointer)

    # Twice the bits add the keys and values once more, and nothing else.
    narrow, wide = saved_sizes(model, False), saved_sizes(model, True)
    model.close()
    settings = read_header(ModelFiles.in_folder(path.parent), path.name).settings
    layers = gguf_architecture.GgufArchitecture(settings).layers(2)
    held = sum(layer.token_bytes * min(LENGTH, layer.window or LENGTH) for layer in layers)
    assert (wide[0] - narrow[0], wide[1] - narrow[1]) == (plan.kv_bytes_per_token, held)
    states = sum(layer.state_bytes for layer in layers)
    assert 0 < narrow[0] - plan.kv_bytes_per_token - states < BOOKKEEPING


def test_every_type_that_a_plan_understands_has_a_file():
    assert set(FAMILIES.values()) == gguf_architecture.UNDERSTOOD


def test_quantised_weights_are_those_that_llama_cpp_holds():
    import llama_cpp

    from sdk._engines.llamacpp.model import LlamaModel

    path = converted(checkpoint("llama"), "Q8_0")
    model, whole = (
        LlamaModel(path, n_gpu_layers=0),
        sdk.plan(file_of("llama"), gpu="L4").weight_bytes,
    )
    held = llama_cpp.llama_model_size(model.pointer)
    model.close()
    assert sdk.plan(path, gpu="L4").weight_bytes == held < 0.6 * whole
