"""Whatever a config holds, `plan` gives a plan that is consistent, or `ModelLoadError`."""

import copy
import json
import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import sdk
from tests.plan.support import GPTQ, LLAMA_8B, ONE_TENSOR, compressed, hollow

TYPES = """
    llama gpt2 gpt_oss gemma3 gemma4 deepseek_v32 qwen3_5_moe nemotron_h kimi_linear llama4 mistral
"""
EXTRAS = [
    {},
    {"quantization_config": GPTQ | {"dynamic": {"a": {"bits": 4}}}},
    {"quantization_config": compressed() | {"kv_cache_scheme": {"num_bits": 8}}},
    {"per_layer_config": {"0": {"intermediate_size": 64}}},
    {"rope_parameters": {"rope_type": "linear", "factor": 2.0, "rope_theta": 1e4}},
]
VALUES = [None, True, 0, -1, 3, 2**31, 10**400, 0.5, math.nan, math.inf, "", "x", "\ud800"]
VALUES += [[], [[]], [0], ["x"], [{}], {}, {"type": []}, {"rope_type": "yarn"}, {"__float__": "x"}]
TENSORS = ONE_TENSOR | {"model.layers.1.self_attn.k_proj.weight": ("BF16", [8, 8])}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("model")


@pytest.fixture(scope="module")
def configs(folder):
    from transformers import CONFIG_MAPPING

    registered = {"architectures": LLAMA_8B["architectures"]}
    sound = [json.loads(CONFIG_MAPPING[k]().to_json_string()) | registered for k in TYPES.split()]
    for config in sound:
        assert sdk.plan(hollow(folder, config, TENSORS), gpu="H200").fits, config["model_type"]
    return sound


def places(holder):
    for key in holder if isinstance(holder, dict) else range(len(holder[:2])):
        yield holder, key
        if isinstance(holder[key], dict | list):
            yield from places(holder[key])


@pytest.mark.filterwarnings("ignore::FutureWarning")
@settings(max_examples=500)
@given(st.randoms(use_true_random=False))
def test_a_changed_config_gives_a_plan_or_a_load_error(folder, configs, rng):
    config = copy.deepcopy(rng.choice(configs) | rng.choice(EXTRAS))
    for holder, key in rng.sample(list(places(config)), rng.choice([1, 2])):
        holder[key] = rng.choice(VALUES)
    arguments = {"gpu": rng.choice(["H100", "T4", "mac-64GB"])}
    arguments["context_length"] = rng.choice([None, 4096, 10**7])
    try:
        plan = sdk.plan(hollow(folder, config, TENSORS), **arguments)
    except sdk.ModelLoadError:
        return
    assert plan.fits is not False or not plan.max_concurrency
    assert plan.fits is not True or plan.max_concurrency
    assert ("requests at once" in str(plan) + plan._repr_html_()) == bool(plan.max_concurrency)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"num_key_value_heads": -8}, "num_key_value_heads is -8"),
        ({"num_key_value_heads": 5}, "KV heads do not divide"),
        ({"hidden_size": "wide"}, "'hidden_size' expected int"),
        ({"num_hidden_layers": 10**12}, "over the limit of 4,096"),
        ({"num_labels": 10**12}, "over the limit of 4,096"),
        ({"text_config": {}}, "malformed"),
        ({"per_layer_config": {"0": {"intermediate_size": "x"}}}, "intermediate_size"),
        ({"rope_parameters": {"rope_type": "linear", "factor": "x"}}, "factor|malformed"),
    ],
)
@pytest.mark.parametrize("gpu", ["H100", "mac-64GB"])
def test_a_malformed_config_is_refused_with_its_fault(tmp_path, gpu, changes, words):
    with pytest.raises(sdk.ModelLoadError, match=words):
        sdk.plan(hollow(tmp_path, LLAMA_8B | changes, ONE_TENSOR), gpu=gpu)
