"""What a plan says of models of real sizes, and how it is shown."""

import ast
import dataclasses
import json
import os
import re
import subprocess
import sys
import tomllib

import pytest
from click.testing import CliRunner

import sdk
from sdk._cli import main
from sdk._engines.vllm import option_rules
from sdk._plan import vllm_support
from sdk._plan.hardware import CARDS
from tests.plan.support import (
    GIB,
    GPTQ,
    LLAMA_8B,
    LLAMA_70B,
    ONE_TENSOR,
    compressed,
    hollow,
    llama_tensors,
)
from tests.support.environments import ROOT

PARAMETERS_8B, PARAMETERS_70B = 8_030_261_248, 70_553_706_496


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    return hollow(tmp_path_factory.mktemp("8b"), LLAMA_8B)


@pytest.fixture(scope="module")
def large(tmp_path_factory):
    return hollow(tmp_path_factory.mktemp("70b"), LLAMA_70B)


def only_problem(plan, kind):
    (problem,) = plan.problems
    assert problem.kind == kind
    return problem


def test_a_model_that_fits_has_its_figures_and_a_call_to_load_it(large):
    plan = sdk.plan(large, gpu="H100", gpus=4, context_length=32768, kv_cache_dtype="fp8")
    assert (plan.fits, plan.problems, plan.engine) == (True, (), "vllm")
    assert plan.weight_bytes == 2 * PARAMETERS_70B
    assert plan.kv_bytes_per_token == 80 * 2 * 8 * 128
    assert plan.max_concurrency == 4 * plan.memory["kv_cache"] // (32768 * plan.kv_bytes_per_token)
    assert plan.max_context == 131072
    assert plan.tensor_parallel_sizes == (1, 2, 4, 8, 16, 32, 64)
    assert sum(plan.memory.values()) == plan.memory_bytes
    assert any("estimate" in note and "vllm-project/vllm" in note for note in plan.notes)

    call = ast.parse(plan.load_call, mode="eval").body
    settings = {keyword.arg: ast.literal_eval(keyword.value) for keyword in call.keywords}
    options = {"tensor_parallel_size": 4, "kv_cache_dtype": "fp8"}
    assert (ast.unparse(call.func), call.args[0].value) == ("sdk.load", str(large))
    assert settings == {"engine": "vllm", "context_length": 32768, "options": options}
    assert option_rules.check_options(options) == options


def test_the_longest_context_fits_and_one_token_more_does_not(small):
    plan = sdk.plan(small, gpu="L4")
    assert plan.fits
    assert 2048 < plan.context_length == plan.max_context < 131072
    assert "own context, 131,072 tokens, does not fit" in plan.notes[0]
    assert "context_length" not in plan.load_call  # The load measures it.
    assert sdk.plan(small, gpu="L4", context_length=plan.max_context).max_concurrency == 1
    over = sdk.plan(small, gpu="L4", context_length=plan.max_context + 1)
    assert (over.fits, over.max_concurrency, over.load_call) == (False, 0, None)


def test_each_remedy_for_too_little_memory_is_enough(small):
    settings = {"gpu": "L4", "context_length": 28_000, "gpu_memory_utilization": 0.9}
    remedy = only_problem(sdk.plan(small, **settings), "memory").remedy
    changes = {
        "gpus": int(re.search(r"use (\d+) GPUs", remedy)[1]),
        "context_length": int(re.search(r"length to ([\d,]+)", remedy)[1].replace(",", "")),
        "kv_cache_dtype": re.search(r"kv_cache_dtype to (\w+)", remedy)[1],
        "gpu_memory_utilization": float(re.search(r"utilization to ([\d.]+\d)", remedy)[1]),
    }
    for name, value in changes.items():
        assert sdk.plan(small, **settings | {name: value}).fits, name


def test_weights_that_do_not_fit_name_the_fewest_gpus_that_hold_them(large):
    plan = sdk.plan(large, gpu="A100-40GB")
    problem = only_problem(plan, "memory")
    assert (plan.fits, plan.max_context) == (False, 0)
    assert "weights take 131.4 GiB" in problem.message
    assert problem.remedy == "use 8 GPUs, or use a smaller or a quantised model"
    assert "estimated" not in problem.message
    assert sdk.plan(large, gpu="A100-40GB", gpus=4).fits is False


def test_a_verdict_that_rests_on_estimates_says_so_and_how_to_squeeze_the_model_in(large):
    settings = {"gpu": "H100", "gpus": 2, "context_length": 32768}
    problem = only_problem(sdk.plan(large, **settings, gpu_memory_utilization=0.9), "memory")
    length = re.search(r"utilization out and set context_length to ([\d,]+\d)", problem.remedy)[1]
    assert sdk.plan(large, **settings | {"context_length": int(length.replace(",", ""))}).fits
    problem = only_problem(sdk.plan(large, **settings), "memory")
    assert "only the estimated overhead" in problem.message
    assert "gpu_memory_utilization" not in problem.remedy  # Any share would leave less.


def test_vllm_takes_all_of_a_gpu_but_its_margin_or_the_room_for_other_models(small, large):
    plan = sdk.plan(small, gpu="L4")
    assert plan.memory["reserved"] == (plan.memory_bytes - plan.weight_bytes) // 4
    assert sdk.plan(small, gpu="H100").memory["reserved"] == 4 * GIB
    assert sdk.plan(small, gpu="L4", gpu_memory_utilization=0.99).memory["reserved"] == GIB
    assert sdk.plan(small, gpu="40GB", gpu_memory_utilization=0.75).memory["reserved"] == 10 * GIB
    # The activations are 1.26 GiB, doubled for the hidden size and again for the step.
    plan = sdk.plan(large, gpu="H100", gpus=2, context_length=8192)
    assert plan.memory["reserved"] == pytest.approx(0.75 * 4 * 1.26 * GIB)
    assert plan.fits
    assert not sdk.plan(
        large, gpu="H100", gpus=2, context_length=8192, gpu_memory_utilization=0.92
    ).fits


def test_a_context_above_the_limit_has_that_problem_alone_and_no_figures_for_a_request(small):
    for gpu in ("H200", "L4", "mac-192GB"):
        plan = sdk.plan(small, gpu=gpu, context_length=200_000)
        assert "at most 131,072" in only_problem(plan, "context").message
        assert (plan.kv_bytes_per_request, plan.max_concurrency) == (None, None)
        assert "longest context" in str(plan)


@pytest.mark.parametrize("gpu", ["H100", "mac-64GB"])
@pytest.mark.parametrize(
    ("rope", "limit"),
    [
        ({"rope_type": "dynamic", "factor": 4.0}, 8192),
        ({"rope_type": "longrope", "short_factor": [1.0] * 64, "long_factor": [2.0] * 64}, 4096),
        ({"rope_type": "llama3", "factor": 8.0, "low_freq_factor": 1, "high_freq_factor": 4}, 8192),
    ],
)
def test_the_context_ends_where_the_engines_rope_does(tmp_path, gpu, rope, limit):
    original = {} if "dynamic" in rope.values() else {"original_max_position_embeddings": 4096}
    config = LLAMA_8B | {"max_position_embeddings": 8192, "rope_parameters": rope | original}
    folder = hollow(tmp_path, config)
    assert sdk.plan(folder, gpu=gpu).max_context == limit
    only_problem(sdk.plan(folder, gpu=gpu, context_length=limit + 1), "context")


@pytest.mark.parametrize(
    ("changes", "settings", "kind", "words"),
    [
        (
            {},
            {"gpus": 3},
            "tensor_parallel",
            "3 GPUs do not divide.*32 attention heads.*1, 2, 4, 8",
        ),
        ({}, {"gpu": "T4", "gpus": 2, "dtype": "bfloat16"}, "dtype", "8.0, and the T4 has 7.5"),
        ({}, {"gpu": "T4", "gpus": 2, "kv_cache_dtype": "fp8"}, "dtype", "FP8 KV cache needs"),
        ({}, {"context_length": 131073}, "context", "at most 131,072"),
        ({"quantization": {"bits": 4}}, {}, "quantization", "quantised for MLX"),
        (
            {"quantization_config": {"quant_method": "mxfp4"}},
            {"gpu": "T4", "gpus": 2},
            "quantization",
            "mxfp4 weights need compute capability 8.0",
        ),
        ({"quantization_config": {"quant_method": "hqq"}}, {}, "quantization", "no quant.*'hqq'"),
        (
            {"quantization_config": {"quant_method": "awq", "group_size": 128}},
            {"gpus": 32},
            "tensor_parallel",
            "14,336 into whole quantisation groups of 128",
        ),
        (
            {"model_type": "gemma2", "head_dim": 128, "architectures": ["Gemma2ForCausalLM"]},
            {"dtype": "float16"},
            "dtype",
            "refuses float16 for gemma2",
        ),
    ],
)
def test_what_the_engine_would_refuse_is_named(tmp_path, changes, settings, kind, words):
    plan = sdk.plan(hollow(tmp_path, LLAMA_8B | changes), **{"gpu": "H100"} | settings)
    assert (plan.fits, plan.load_call, plan.max_concurrency) == (False, None, None)
    assert "requests at once" not in str(plan) + plan._repr_html_()
    assert re.search(words, str(only_problem(plan, kind)))


def test_the_gpus_must_divide_experts_into_the_finest_fp8_blocks(tmp_path):
    config = {"model_type": "qwen3_moe", "architectures": ["Qwen3MoeForCausalLM"]}
    fp8 = {"quantization_config": {"quant_method": "fp8", "weight_block_size": [128, 128]}}
    assert sdk.plan(hollow(tmp_path, config, ONE_TENSOR), gpu="H100", gpus=16).fits
    plan = sdk.plan(hollow(tmp_path, config | fp8, ONE_TENSOR), gpu="H100", gpus=16)
    assert plan.tensor_parallel_sizes == (1, 2, 4, 8)
    assert "768 into whole quantisation groups of 32" in str(only_problem(plan, "tensor_parallel"))


def test_sparse_attention_needs_a_newer_card(tmp_path):
    config = {"model_type": "deepseek_v32", "architectures": ["DeepseekV32ForCausalLM"]}
    folder = hollow(tmp_path, config, ONE_TENSOR)
    assert (
        "9.0, and the L40S has 8.9"
        in only_problem(sdk.plan(folder, gpu="L40S"), "hardware").message
    )
    assert sdk.plan(folder, gpu="H100").fits


def test_a_card_without_bfloat16_gets_the_dtype_that_vllm_falls_back_to(small, tmp_path):
    plan = sdk.plan(small, gpu="T4", gpus=2)
    assert (plan.fits, plan.dtype) == (True, "float16")
    gemma = hollow(
        tmp_path, LLAMA_8B | {"model_type": "gemma2", "head_dim": 128, "tie_word_embeddings": False}
    )
    assert sdk.plan(gemma, gpu="T4", gpus=4).weight_bytes == 4 * PARAMETERS_8B


def test_an_unregistered_architecture_has_figures_but_no_verdict(tmp_path):
    plan = sdk.plan(hollow(tmp_path, LLAMA_8B | {"architectures": ["MyLM"]}), gpu="H100")
    assert (plan.fits, plan.kv_bytes_per_token) == (None, 2**17)
    assert f"vLLM {vllm_support.RELEASE} does not" in only_problem(plan, "unregistered").message


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"model_type": "invented"}, "no model of the type 'invented'"),
        ({"model_type": "jamba"}, "type 'jamba' is not known"),
        ({"model_type": "voxtral_realtime", "text_config": LLAMA_8B}, "'voxtral_realtime' is not"),
        ({"layer_types": ["linear_attention"] * 32}, "layers of the type 'linear_attention'"),
        ({"quantization_config": {"kv_cache_quant_algo": "NVFP4"}}, "KV cache in nvfp4"),
        ({"quantization_config": {"kv_cache_scheme": {"num_bits": 4}}}, "KV cache in fp4"),
        ({"hidden_size": "wide", "auto_map": {}}, "which its own code may read"),
    ],
)
def test_what_is_not_understood_has_its_weights_and_no_guess(tmp_path, changes, words):
    folder = hollow(tmp_path, LLAMA_8B | changes, llama_tensors(LLAMA_8B))
    plan = sdk.plan(folder, gpu="H100")
    assert words in only_problem(plan, "not_understood").message
    assert plan.weight_bytes == 2 * PARAMETERS_8B
    unknown = plan.fits, plan.kv_bytes_per_token, plan.max_context, plan.max_concurrency
    assert unknown == (None,) * 4
    assert "may or may not fit" in str(plan)
    assert sdk.plan(folder, gpu="8GB").fits is False


def test_an_embedding_model_is_not_understood_and_nothing_else_is_claimed(tmp_path):
    folder = hollow(tmp_path, {"model_type": "bert", "architectures": ["BertModel"]}, ONE_TENSOR)
    (folder / "modules.json").write_text("[]")
    problem = only_problem(sdk.plan(folder, gpu="L4"), "not_understood")
    assert "an embedding model" in problem.message


def test_what_an_engine_does_not_load_is_not_counted(tmp_path):
    more = {
        "model.layers.32.eh_proj.weight": ("BF16", [4096, 8192]),
        "mtp.fc.weight": ("BF16", [4096, 8192]),
        "model.layers.0.self_attn.rotary_emb.inv_freq": ("F32", [64]),
    }
    config = LLAMA_8B | {"tie_word_embeddings": True, "num_nextn_predict_layers": 1}
    plan = sdk.plan(hollow(tmp_path, config, llama_tensors(LLAMA_8B) | more), gpu="H100")
    assert plan.weight_bytes == 2 * (PARAMETERS_8B - 128256 * 4096)


def test_a_vision_tower_takes_memory_only_where_it_is_loaded(tmp_path):
    config = {"model_type": "llava", "text_config": LLAMA_8B, "vision_config": {}}
    tower = {"vision_tower.encoder.layers.40.fc1.weight": ("BF16", [2**14, 2**15])}
    folder = hollow(tmp_path, config, llama_tensors(LLAMA_8B) | tower)
    text = 2 * PARAMETERS_8B
    assert [sdk.plan(folder, gpu=g).memory["weights"] for g in ("H100", "mac-64GB")] == [text] * 2
    (folder / "preprocessor_config.json").write_text("{}")
    on_gpu, on_mac = (sdk.plan(folder, gpu=gpu) for gpu in ("H100", "mac-64GB"))
    assert on_gpu.weight_bytes == on_gpu.memory["weights"] == text + GIB
    assert on_mac.weight_bytes == on_mac.memory["weights"] == text + GIB


def test_quantised_weights_and_their_scales_count_as_stored(tmp_path):
    tensors = {
        "model.embed_tokens.weight": ("BF16", [1000, 64]),
        "model.layers.0.mlp.up_proj.weight": ("F8_E4M3", [256, 128]),
        "model.layers.0.mlp.up_proj.weight_scale": ("F32", [256, 1]),
        "model.layers.0.mlp.gate_proj.qweight": ("I32", [128, 32]),
    }
    scheme = {"quant_method": "compressed-tensors", "kv_cache_scheme": {"num_bits": 8}}
    folder = hollow(tmp_path, LLAMA_8B | {"quantization_config": scheme}, tensors)
    plan = sdk.plan(folder, gpu="H100")
    assert plan.weight_bytes == (folder / "model.safetensors").stat().st_size - header_of(folder)
    assert plan.kv_bytes_per_token == 2**16
    assert sdk.plan(folder, gpu="mac-16GB").fits is None


def header_of(folder):
    with (folder / "model.safetensors").open("rb") as file:
        return 8 + int.from_bytes(file.read(8), "little")


def test_a_mac_plans_for_mlx_with_the_cache_that_its_call_sets(small):
    plan = sdk.plan(small, gpu="Mac 36GB", context_length=8192)
    assert (plan.fits, plan.engine, plan.memory_bytes) == (True, "mlx", 36 * GIB)
    caches = plan.memory["kv_cache"] + plan.memory["prefix_cache"]
    assert f'options={{"cache_bytes": {caches}}}' in plan.load_call
    assert sdk.plan(small, gpu="mac-18GB").fits is False


def test_on_a_mac_the_context_ends_at_a_window_that_mlx_lm_ignores(tmp_path):
    folder = hollow(tmp_path, LLAMA_8B | {"model_type": "mistral", "sliding_window": 4096})
    assert sdk.plan(folder, gpu="mac-64GB").context_length == 4096
    assert sdk.plan(folder, gpu="mac-64GB", context_length=8192).fits
    assert sdk.plan(folder, gpu="L4").context_length > 4096


@pytest.mark.parametrize(
    ("given", "name"),
    [
        ("h100", "H100"),
        ("NVIDIA L40S", "L40S"),
        ("rtx 4090", "RTX-4090"),
        ("A100 80GB", "A100-80GB"),
    ],
)
def test_a_card_is_named_as_people_write_it(small, given, name):
    assert sdk.plan(small, gpu=given).gpu == name


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"gpu": "H1000"}, "unknown gpu 'H1000'; give one of T4.*48GB"),
        ({"gpu": "A100"}, "two sizes"),
        ({"gpu": "0GB"}, "unknown gpu"),
        ({"gpu": 80}, "gpu must be a string"),
        ({"gpus": 0}, "gpus must be a whole number"),
        ({"gpus": True}, "gpus must be a whole number"),
        ({"gpu": "mac-16GB", "gpus": 2}, "a Mac has one GPU"),
        ({"gpu": "mac-16GB", "kv_cache_dtype": "fp8"}, "is for vLLM, and this plan is for MLX"),
        ({"kv_cache_dtype": "int4"}, "one of 'auto', 'fp8'"),
        ({"context_length": 0}, "context_length must be"),
        ({"dtype": "bf16"}, "dtype must be"),
        ({"gpu_memory_utilization": 90}, "at most 1"),
        ({"revision": "main"}, "revision is for a model on the hub"),
    ],
)
def test_a_wrong_argument_is_refused_by_name(small, settings, words):
    with pytest.raises(sdk.InvalidRequestError, match=words):
        sdk.plan(small, **{"gpu": "H100"} | settings)


def test_a_missing_package_names_the_extra(small, monkeypatch):
    monkeypatch.setitem(sys.modules, "transformers", None)
    with pytest.raises(sdk.EngineUnavailableError, match=r"needs transformers.*\[plan\] extra"):
        sdk.plan(small, gpu="H100")


def test_the_command_prints_the_plan_and_exits_with_its_verdict(small):
    def run(*flags):
        return CliRunner().invoke(main, ["plan", str(small), *flags])

    fitting, too_small = run("--gpu", "L4"), run("--gpu", "T4", "--json")
    assert (fitting.exit_code, fitting.stdout) == (0, f"{sdk.plan(small, gpu='L4')}\n")
    assert re.search(r"\[#{41}\+{6}={8}\.{5}\] 22.0 GiB", fitting.stdout)
    as_data = json.loads(json.dumps(dataclasses.asdict(sdk.plan(small, gpu="T4"))))
    assert (too_small.exit_code, json.loads(too_small.stdout)) == (1, as_data)
    assert run("--gpu", "L4", "--gpus", "5").exit_code == 1
    assert run("--gpu", "nothing").exit_code == 2


def test_a_notebook_draws_the_memory_to_scale_and_marks_what_is_over(small):
    plan = sdk.plan(small, gpu="L4")
    widths = [float(width) for width in re.findall(r"width:([\d.]+)%", plan._repr_html_())]
    shares = [100 * size / plan.memory_bytes for size in plan.memory.values() if size]
    assert widths == pytest.approx(shares, abs=0.01)
    assert "beyond the GPU" not in plan._repr_html_()
    assert "beyond the GPU" in sdk.plan(small, gpu="T4")._repr_html_()


def test_a_repositorys_text_stays_text(tmp_path):
    name = "<img src=x>\x1b[2J"
    plan = sdk.plan(hollow(tmp_path / name, LLAMA_8B | {"architectures": [name]}), gpu="H100")
    assert "<img" not in plan._repr_html_()
    assert "&lt;img" in plan._repr_html_()
    assert "\x1b" not in str(plan)


def test_the_manual_and_help_list_every_card():
    manual = (ROOT / "docs/plan.md").read_text()
    for name, (mebibytes, capability) in CARDS.items():
        assert f"| `{name}` | {mebibytes:,} | {capability / 10} |" in manual
        assert f'`"{name}"`' in sdk.plan.__doc__


def test_what_vllm_supports_is_that_of_the_release_in_the_stubs():
    stubs = tomllib.loads((ROOT / "typings/vllm/pyproject.toml").read_text())["project"]
    assert stubs["description"].endswith(f" {vllm_support.RELEASE}"), "run scripts/vllm_support.py"


@pytest.mark.slow
@pytest.mark.skipif(not os.environ.get("THOROUGH"), reason="it downloads vLLM; set THOROUGH=1")
def test_what_vllm_supports_is_what_the_script_writes():
    subprocess.run([sys.executable, ROOT / "scripts/vllm_support.py", "--check"], check=True)


@pytest.mark.parametrize(
    "quantization", [GPTQ, compressed(), compressed(block_structure=[128, 128], group_size=None)]
)
def test_no_quantisation_group_lies_across_two_gpus(tmp_path, quantization):
    config = LLAMA_70B | {"intermediate_size": 231 * 128, "quantization_config": quantization}
    assert sdk.plan(hollow(tmp_path, config), gpu="B200").tensor_parallel_sizes == (1,)


def test_gpus_that_do_not_divide_the_heads_are_told_the_fewest_that_fit(large):
    remedy = only_problem(sdk.plan(large, gpu="L40S", gpus=3), "tensor_parallel").remedy
    assert remedy.endswith("the fewest that fit are 4")


def test_notes_explain_a_windows_peak_and_a_context_that_must_be_asked_for(tmp_path):
    window = LLAMA_8B | {"model_type": "mistral", "sliding_window": 4096}
    plan = sdk.plan(hollow(tmp_path, window), gpu="H100")
    assert "with 32,768 tokens of prefill in flight. After that it holds 52" in str(plan.notes)
    rope = {"max_position_embeddings": 4096, "rope_scaling": {"type": "linear", "factor": 4.0}}
    plan = sdk.plan(hollow(tmp_path, LLAMA_8B | rope), gpu="H100")
    assert (plan.max_context, "limit is 16,384 tokens" in str(plan.notes)) == (4096, True)


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"num_hidden_layers": 40}, "40 layers"),
        ({"num_key_value_heads": 4}, "keys of 512 numbers"),
        ({"vocab_size": 10**6}, "vocab_size of 1,000,000"),
    ],
)
def test_a_config_that_its_weights_contradict_is_refused(tmp_path, change, named):
    with pytest.raises(sdk.ModelLoadError, match=named):
        sdk.plan(hollow(tmp_path, LLAMA_8B | change, llama_tensors(LLAMA_8B)), gpu="H100")


def test_files_that_are_not_one_whole_model_are_refused(tmp_path):
    folder = hollow(tmp_path, LLAMA_70B, llama_tensors(LLAMA_8B))
    with pytest.raises(sdk.ModelLoadError, match=r"hidden_size of 8,192.*\[4096\]"):
        sdk.plan(folder, gpu="H100")
    with pytest.raises(sdk.InvalidRequestError, match="give its folder"):
        sdk.plan(folder / "config.json", gpu="H100")
    (folder / "model.safetensors").rename(folder / "model-00001-of-00002.safetensors")
    with pytest.raises(sdk.ModelLoadError, match="1 of its 2 files"):
        sdk.plan(folder, gpu="H100")
