"""A plan's figures are those of vLLM's own models and cache specifications."""

import json
import subprocess
import sys

import pytest

import sdk
from tests.plan.checkpoints import LONG, UNDERSTOOD, checkpoint, lengthened
from tests.plan.support import GPTQ, LLAMA_70B, ONE_TENSOR, compressed, hollow
from tests.support.environments import ROOT

pytestmark = pytest.mark.engine("vllm")

IN_FLIGHT = 2 * 16_384  # On an H100.
LENGTHS = (1000, 100_000)
# transformers' defaults for these are the sizes of real models, here with fewer layers.
FULL_SIZE = {
    "qwen3_next": {"architectures": ["Qwen3NextForCausalLM"], "num_hidden_layers": 8},
    "deepseek_v32": {"architectures": ["DeepseekV32ForCausalLM"], "num_hidden_layers": 2}
    | {"index_topk": 2048, "index_head_dim": 128, "index_n_heads": 64},
    "gpt_oss": {"architectures": ["GptOssForCausalLM"], "num_hidden_layers": 4},
    "gemma4_text": {"architectures": ["Gemma4ForCausalLM"], "num_hidden_layers": 12},
}
# With one Mamba group, each GPU has all of B and C's projections: 3% of a model this small.
UNCOUNTED = {("granitemoehybrid", 2): 2 * (2 * 32 * 64 * 2) // 2}
SHARDED = ["llama", "gemma3_text", "deepseek_v3", "qwen3_5", "nemotron_h", "granitemoehybrid"]
CASES = list(
    dict.fromkeys(
        [
            *((family, gpus, "auto") for family in UNDERSTOOD for gpus in (1, 2)),
            *((family, gpus, "auto") for family in SHARDED for gpus in (3, 4, 6, 8)),
            *((family, 1, "fp8") for family in ("llama", "gemma4", "qwen3_5", "deepseek_v3")),
            *((f"full-{family}", gpus, "auto") for family in FULL_SIZE for gpus in (1, 8)),
            *(("70b", gpus, "auto") for gpus in (1, 8, 16)),
        ]
    )
)


@pytest.fixture(scope="module")
def folders(tmp_path_factory):
    root = tmp_path_factory.mktemp("full-size")
    found = {family: lengthened(checkpoint(family), root / family) for family in UNDERSTOOD}
    for family, config in FULL_SIZE.items():
        name = f"full-{family}"
        stated = config | {"model_type": family, "max_position_embeddings": LONG}
        found[name] = hollow(root / name, stated, ONE_TENSOR)
    return found | {"70b": hollow(root / "70b", LLAMA_70B | {"num_hidden_layers": 4})}


@pytest.fixture(scope="module")
def measured(folders, tmp_path_factory):
    requests = [(length, in_flight) for length in LENGTHS for in_flight in (IN_FLIGHT, 1)]
    cases = [
        {"folder": str(folders[name]), "gpus": gpus, "kv_cache_dtype": kind, "requests": requests}
        for name, gpus, kind in CASES
    ]
    asked, out = (tmp_path_factory.mktemp("vllm") / "cases.json" for _ in range(2))
    asked.write_text(json.dumps(cases))
    subprocess.run(
        [sys.executable, "-m", "tests.plan.vllm_cache", asked, out], cwd=ROOT, check=True
    )
    return dict(zip(CASES, json.loads(out.read_text()), strict=True))


@pytest.mark.parametrize(("name", "gpus", "kind"), CASES)
def test_a_plan_shards_and_caches_as_vllm_does(name, gpus, kind, folders, measured):
    own = measured[name, gpus, kind]
    settings = {"gpu": "H100", "gpus": gpus, "dtype": "bfloat16", "kv_cache_dtype": kind}
    plans = [sdk.plan(folders[name], context_length=length, **settings) for length in LENGTHS]
    assert (gpus in plans[0].tensor_parallel_sizes) == ("error" not in own), own.get("error")
    if "error" in own:
        assert any(words in own["error"] for words in ("divisible", "% ")), own["error"]
        return

    peaks, decoding = own["request_bytes"][::2], own["request_bytes"][1::2]
    for plan, peak, steady in zip(plans, peaks, decoding, strict=True):
        assert plan.kv_bytes_per_token == gpus * own["token_bytes"]
        if name == "gpt2" and plan is plans[-1]:  # Its positions are weights, and end sooner.
            assert (plan.kv_bytes_per_request, plan.max_concurrency) == (None, None)
            continue
        assert plan.kv_bytes_per_request == gpus * peak
        assert plan.max_concurrency == 1 + (plan.memory["kv_cache"] - peak) // steady
    if not name.startswith("full-"):
        weights = plans[0].memory["weights"] + UNCOUNTED.get((name, gpus), 0)
        assert weights == pytest.approx(own["weight_bytes"], rel=0.01)


@pytest.mark.filterwarnings("ignore::DeprecationWarning")  # torch's, as vLLM imports it.
def test_a_quantisations_settings_are_refused_where_vllm_refuses_them(tmp_path):
    from vllm.model_executor.layers.quantization import get_quantization_config

    changes = [{}, {"bits": 3}, {"bits": 8}, {"sym": False}, {"desc_act": True}]
    changes += [{"desc_act": True, "group_size": -1}]
    changes += [{"dynamic": {rule: {"desc_act": True}}} for rule in ("+:a", "-:a")]
    awq = {"quant_method": "awq", "group_size": 128, "zero_point": True}
    cases = [GPTQ | change for change in changes] + [awq | {"bits": bits} for bits in (4, 8)]
    cases += [compressed(actorder=order) for order in (None, "weight", "group", "dynamic")]
    refused = []
    for case in cases:
        plan = sdk.plan(
            hollow(tmp_path, LLAMA_70B | {"quantization_config": case}, ONE_TENSOR), gpu="H100"
        )
        try:
            get_quantization_config(case["quant_method"]).from_config(case)
        except ValueError:
            refused.append(case)
        assert [problem.kind for problem in plan.problems] == ["quantization"] * (
            case in refused
        ), case
    assert len(refused) == 7
