"""What a CPU can show of quantised checkpoints, and of loading onto one device or several."""

import json
import shutil

import pytest

import sdk
from sdk._engines.interface import EngineConfig
from tests.models import families, tiny
from tests.torch_engine.support import (
    drain,
    expected,
    kernel_device,
    make,
    request,
    runner_of,
    start,
)

pytestmark = pytest.mark.engine("torch")

PROMPT = [5, 9, 33, 7, 61, 20]


def settings(folder, dtype="float32", **options):
    return EngineConfig(
        path=folder,
        dtype=dtype,
        context_length=512,
        may_shrink_context=False,
        trust_remote_code=False,
        options=options,
    )


def load(folder, dtype="float32", **options):
    from sdk._engines.torch import engine

    return engine.load(settings(folder, dtype, **options))


def declare(folder, **quantization):
    path = folder / "config.json"
    path.write_text(
        json.dumps(json.loads(path.read_text()) | {"quantization_config": quantization})
    )


def save_in_fp8(source, folder, block=32, scale="_scale_inv"):
    """In blocks, or with one scale a tensor. `folder / "rounded"` has its values in float32."""
    import torch
    from safetensors.torch import load_file, save_file

    packed, rounded = (load_file(source / "model.safetensors") for _ in range(2))
    for name in [name for name in packed if ".mlp." in name and name.endswith("_proj.weight")]:
        rows, columns = packed[name].shape
        height, width = block or rows, block or columns
        blocks = packed[name].view(rows // height, height, columns // width, width)
        scales = blocks.abs().amax((1, 3), keepdim=True) / 448
        values = (blocks / scales).to(torch.float8_e4m3fn)
        packed[name] = values.view(rows, -1)
        packed[name + scale] = scales[:, 0, :, 0] if block else scales.reshape(())
        rounded[name] = (values.float() * scales).view(rows, -1)
    for name, tensors in (("fp8", packed), ("rounded", rounded)):
        shutil.copytree(source, folder / name)
        save_file(tensors, folder / name / "model.safetensors", {"format": "pt"})
    declare(folder / "fp8", quant_method="fp8", weight_block_size=block and [block, block])


@pytest.mark.parametrize("family", ["qwen3_5", "mistral3", "qwen3_moe"])
@pytest.mark.parametrize("layout", [(32, "_scale_inv"), (None, "_scale")], ids=str)
def test_an_fp8_checkpoint_gives_the_tokens_of_its_values(tmp_path, family, layout):
    import transformers

    from tests.models.families.build import auto_class

    save_in_fp8(families.checkpoint(family), tmp_path, *layout)
    config = transformers.AutoConfig.from_pretrained(tmp_path / "rounded")
    rounded = auto_class(config).from_pretrained(tmp_path / "rounded")
    engine = load(tmp_path / "fp8")
    assert runner_of(engine) == "BatchedRunner"
    assert drain(engine, [request(0, PROMPT, 12)]) == [expected(rounded, PROMPT, 12)]


@pytest.mark.parametrize(
    ("scale", "declared", "message"),
    [
        ("_scale", {"quant_method": "modelopt"}, "'modelopt', so transformers would drop"),
        ("_scale_inv", {}, "no quantization_config"),
        ("_lost", {"quant_method": "fp8"}, "has no scale for it"),
        ("_scale_inv", {"quant_method": "fp8", "weight_block_size": [48, 48]}, "part of a block"),
    ],
)
def test_fp8_weights_that_would_lose_their_scales_are_refused(tmp_path, scale, declared, message):
    save_in_fp8(families.checkpoint("olmo3"), tmp_path, scale=scale)
    declare(tmp_path / "fp8", **declared)
    with pytest.raises(sdk.ModelLoadError, match=message):
        load(tmp_path / "fp8")


@pytest.mark.parametrize("kernel", [False, pytest.param(True, marks=pytest.mark.triton)])
def test_on_a_gpu_a_dense_models_weights_stay_in_fp8(tmp_path, monkeypatch, capsys, kernel):
    import torch
    import transformers
    from transformers.quantizers.quantizer_finegrained_fp8 import FineGrainedFP8HfQuantizer

    from sdk._engines.torch import fast_paths, fp8, loading

    save_in_fp8(families.checkpoint("mistral3"), tmp_path)
    rounded = transformers.AutoModelForImageTextToText.from_pretrained(tmp_path / "rounded")
    apart = ["self_attn", "lm_head", "vision_tower", "multi_modal_projector"]
    declare(
        tmp_path / "fp8",
        quant_method="fp8",
        weight_block_size=[32, 32],
        modules_to_not_convert=[f".*{name}" for name in apart],
    )
    # Both would dequantise for want of a GPU.
    monkeypatch.setattr(FineGrainedFP8HfQuantizer, "validate_environment", lambda *_, **__: None)
    monkeypatch.setattr(fp8, "choose_dequantizing", lambda *_, **__: None)
    device = torch.device(kernel_device() if kernel else "cpu")
    model = loading.load_model(settings(tmp_path / "fp8"), device)
    layer = model.get_decoder().layers[0].mlp.up_proj
    assert layer.weight.dtype == torch.float8_e4m3fn
    if kernel:
        fast_paths.use_fp8_kernel(model)
        assert layer.multiply is not fp8.widened_multiply, capsys.readouterr().err
    assert drain(start(model), [request(0, PROMPT, 4)]) == [expected(rounded, PROMPT, 4)]


@pytest.mark.parametrize(
    ("method", "kind", "is_one_gpu", "is_dequantized"),
    [
        ("fp8", "llama", True, False),
        ("fp8", "llama", False, True),
        ("fp8", "qwen3_moe", True, True),
        ("mxfp4", "gpt_oss", True, True),
        ("awq", "qwen3_moe", False, False),
    ],
)
def test_what_would_need_a_kernel_from_the_hub_is_dequantized(
    method, kind, is_one_gpu, is_dequantized
):
    import transformers

    from sdk._engines.torch.fp8 import choose_dequantizing

    config = transformers.AutoConfig.for_model(kind, quantization_config={"quant_method": method})
    choose_dequantizing(config, is_one_gpu=is_one_gpu)
    assert config.quantization_config.get("dequantize", False) == is_dequantized


def test_transformers_fetches_no_kernel_for_a_model_that_is_not_trusted(monkeypatch):
    from transformers.integrations import hub_kernels

    monkeypatch.setenv("USE_HUB_KERNELS", "1")
    assert hub_kernels._kernels_enabled()
    load(tiny("parrot"))
    assert not hub_kernels._kernels_enabled()


def test_a_model_that_is_not_trusted_loads_with_the_hub_shut(tmp_path, monkeypatch):
    """Its config may name a kernel, and some of transformers' modules fetch one at import."""
    import huggingface_hub
    import transformers

    config = shutil.copytree(tiny("parrot"), tmp_path / "model") / "config.json"
    named = {"attn_implementation": "kernels-community/flash-attn"}
    config.write_text(json.dumps(json.loads(config.read_text()) | named))
    real, offline = transformers.AutoModelForCausalLM.from_pretrained, []

    def watched(*given, **named):
        offline.append(huggingface_hub.is_offline_mode())
        return real(*given, **named)

    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", False)
    monkeypatch.setattr(transformers.AutoModelForCausalLM, "from_pretrained", watched)
    assert runner_of(load(config.parent)) == "BatchedRunner"
    assert (offline, huggingface_hub.is_offline_mode()) == ([True], False)


def test_a_model_that_cannot_run_fails_as_it_loads():
    def fail(*_):
        raise RuntimeError("no kernel for this")

    model = make("bloom")
    model.lm_head.register_forward_hook(fail)
    with pytest.raises(RuntimeError, match="no kernel for this"):
        start(model)


@pytest.mark.parametrize("dtype", ["float32", "bfloat16"])
def test_an_mxfp4_checkpoint_gives_the_tokens_of_its_values(tmp_path, dtype):
    import torch
    from safetensors.torch import load_file, save_file

    model = make("gpt_oss", intermediate_size=32).to(getattr(torch, dtype))
    model.save_pretrained(tmp_path)
    tensors = load_file(tmp_path / "model.safetensors")
    sizes = torch.tensor([0, 0.5, 1, 1.5, 2, 3, 4, 6])
    for name in [name for name in tensors if ".experts." in name and name.endswith("_proj")]:
        codes = torch.randint(16, tensors.pop(name).mT.shape)  # A block is a row of 32.
        tensors[f"{name}_blocks"] = (codes[..., ::2] + 16 * codes[..., 1::2]).byte()[:, :, None]
        tensors[f"{name}_scales"] = torch.full((*codes.shape[:2], 1), 127 - 4, dtype=torch.uint8)
        model.get_parameter(name).data.copy_(torch.cat([sizes, -sizes])[codes].mT / 2**4)
    save_file(tensors, tmp_path / "model.safetensors", {"format": "pt"})
    declare(tmp_path, quant_method="mxfp4")
    answers = [drain(e, [request(0, PROMPT, 12)]) for e in (load(tmp_path, dtype), start(model))]
    assert answers[0] == answers[1]


def test_a_quantisation_whose_package_is_missing_names_it(tmp_path):
    folder = shutil.copytree(tiny("parrot"), tmp_path / "model")
    declare(folder, quant_method="awq", bits=4, group_size=32)
    with pytest.raises(sdk.ModelLoadError, match=r"a package that is missing.*gptqmodel"):
        load(folder)


@pytest.mark.parametrize("has_accelerate", [True, False])
def test_weights_go_straight_to_the_device_if_accelerate_is_there(monkeypatch, has_accelerate):
    import torch

    from sdk._engines.torch import loading

    moved, move = [], torch.nn.Module.to

    def spy(module, *arguments):
        moved.extend(parameter.device.type for parameter in module.parameters())
        return move(module, *arguments)

    monkeypatch.setattr(torch.nn.Module, "to", spy)
    if not has_accelerate:
        monkeypatch.setattr(loading, "is_accelerate_available", lambda: False)
    model = loading.load_model(settings(tiny("parrot")), torch.device("meta"))
    assert {tensor.device.type for tensor in (*model.parameters(), *model.buffers())} == {"meta"}
    assert ("cpu" in moved) != has_accelerate


def test_weights_that_do_not_fit_say_so(monkeypatch):
    import torch
    import transformers

    def run_out(*_, **__):
        raise torch.OutOfMemoryError("CUDA out of memory")

    monkeypatch.setattr(transformers.AutoModelForCausalLM, "from_pretrained", run_out)
    for gpus, advice in ((2, "device_map"), (0, "dtype$")):
        monkeypatch.setattr(torch.cuda, "device_count", lambda gpus=gpus: gpus)
        with pytest.raises(sdk.ModelLoadError, match=f"do not fit in the memory of .*{advice}"):
            load(tiny("parrot"), device="cpu")


def test_a_device_map_needs_gpus_that_hold_the_whole_model(monkeypatch):
    import torch

    from sdk._engines.torch.loading import load_model

    with pytest.raises(sdk.InvalidRequestError, match="only one of them"):
        load(tiny("parrot"), device_map="auto", device="cpu")
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 0)
    with pytest.raises(sdk.EngineUnavailableError, match="finds none"):
        load(tiny("parrot"), device_map="auto")
    with pytest.raises(sdk.ModelLoadError, match="do not fit in the GPUs' free memory"):
        load_model(settings(tiny("parrot")), "auto")


def test_weights_with_no_head_are_not_called_damaged(tmp_path):
    model = make("llama")
    model.model.save_pretrained(tmp_path)
    with pytest.raises(sdk.ModelLoadError, match="has no language-model head"):
        load(tmp_path)


def test_cudnn_attention_is_off():
    import torch

    torch.backends.cuda.enable_cudnn_sdp(True)
    load(tiny("parrot"))
    assert not torch.backends.cuda.cudnn_sdp_enabled()


@pytest.mark.parametrize("family", ["gemma3", "lfm2"])
def test_each_layers_cache_is_on_that_layers_device(family):
    """The later layers are on `meta`, with accelerate's hooks, and no call may mix devices."""
    import torch
    import transformers
    from accelerate.hooks import AlignDevicesHook, add_hook_to_module
    from torch.utils._pytree import tree_leaves

    from sdk._engines.scheduler import Sequence
    from sdk._engines.torch.attention import PackedAttention
    from sdk._engines.torch.batched_runner import BatchedRunner
    from sdk._engines.torch.device_memory import CacheBudget
    from sdk._engines.torch.loading import load_model
    from sdk._engines.torch.mixers import PackedMixers

    class OneDevice(torch.overrides.TorchFunctionMode):
        def __torch_function__(self, function, types, arguments=(), keywords=None):
            tensors = [t for t in tree_leaves((arguments, keywords)) if torch.is_tensor(t)]
            if function.__name__ == "__getitem__" and tensors[1:] and arguments[0].ndim == 3:
                tensors = [t for t in tensors if t.is_floating_point()]  # The row's last tokens.
            assert len({t.device for t in tensors if t.ndim}) <= 1, function
            return function(*arguments, **keywords or {})

    model = load_model(settings(families.checkpoint(family)), torch.device("cpu"))
    decoder = model.get_decoder()
    last_norm = decoder.norm if family == "gemma3" else decoder.embedding_norm
    for module in (*decoder.layers[1:], last_norm):
        add_hook_to_module(module.to("meta"), AlignDevicesHook("meta"))
    head = torch.nn.Linear(64, 320, device="meta")
    model.set_output_embeddings(head)
    with torch.inference_mode():
        mixers = PackedMixers(model, 2**22) if family == "lfm2" else None
        if mixers:
            mixers.install()
        attention = PackedAttention([8, None] if family == "gemma3" else [None])
        transformers.AttentionInterface.register("on_two_devices", attention)
        model.set_attn_implementation("on_two_devices")
        runner = BatchedRunner(model, attention, mixers, 512, CacheBudget(2**22, 2**20))
        sequences = [Sequence([5] * length) for length in (40, 3, 9)]
        with OneDevice():
            for _ in range(4):
                for sequence in runner.step(sequences, 30)[0]:
                    sequence.tokens.append(7)
    kept = runner.kv.tensors + (mixers.pool.tensors if mixers else [])
    devices = (
        ["cpu", "cpu", "meta", "meta"] if family == "gemma3" else ["meta", "meta", "cpu", "meta"]
    )
    assert [tensor.device.type for tensor in kept] == devices
    assert [len(sequence.tokens) for sequence in sequences] == [43, 6, 12]


@pytest.mark.cuda
def test_a_model_spread_over_the_gpus_gives_generates_tokens():
    cases = families.reference("qwen3_5")
    engine = load(families.checkpoint("qwen3_5"), device_map="auto")
    requests = [request(n, case["prompt_ids"], 12) for n, case in enumerate(cases)]
    assert drain(engine, requests) == [case["token_ids"] for case in cases]
