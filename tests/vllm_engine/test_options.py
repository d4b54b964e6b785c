"""vLLM's options, as far as they can be checked with no vLLM."""

import ast
import json
import os
import runpy
import sys
from pathlib import Path

import pytest

import sdk
from sdk._backends.local.process import Launch
from sdk._backends.protocol import Identity
from sdk._batch.identity import model_identity
from sdk._engines.vllm.option_rules import changing_answers, check_options, refusal
from sdk._models.model_config import ModelConfig
from tests.support.environments import ROOT

RELEASED = {
    "tensor_parallel_size": 2,
    "pipeline_parallel_size": 2,
    "enable_expert_parallel": True,
    "distributed_executor_backend": "mp",
    "gpu_memory_utilization": 0.5,
    "kv_cache_memory_bytes": 2**30,
    "quantization": "fp8",
    "enforce_eager": True,
    "enable_prefix_caching": False,
    "max_num_seqs": 8,
    "max_num_batched_tokens": 512,
}


def test_the_typed_dict_is_what_its_generator_writes():
    generator = runpy.run_path(str(ROOT / "scripts/vllm_options.py"))
    assert generator["TARGET"].read_text() == generator["source"](), "run scripts/vllm_options.py"


def test_each_argument_in_the_stubs_is_an_option_or_is_refused_with_its_reason():
    stub = ast.parse((ROOT / "typings/vllm/engine/arg_utils.pyi").read_text())
    (arguments,) = (node for node in stub.body if getattr(node, "name", "") == "EngineArgs")
    names = {node.target.id for node in arguments.body if isinstance(node, ast.AnnAssign)}
    options = sdk.VllmOptions.__optional_keys__
    assert len(options) > 200
    for name in names - options:
        with pytest.raises(sdk.InvalidRequestError, match=rf"'{name}' cannot be set: \w"):
            sdk.load("owner/model", engine="vllm", options={name: 1})
    assert options <= names
    assert not any(map(refusal, options))


@pytest.mark.parametrize("name", sdk.VllmOptions.__annotations__)
def test_each_option_names_its_type_when_it_refuses_a_value(name):
    with pytest.raises(sdk.InvalidRequestError, match=rf"^{name} must be (a|one|True) "):
        check_options({name: [[]]})


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"kv_cache_dtyp": "fp8"}, "did you mean 'kv_cache_dtype'"),
        ({"zzz": 1}, r"'zzz' .*; help\(sdk.VllmOptions\) lists the names$"),
        ({7: 1}, "name of a vllm option must be a string"),
        ({"max_model_len": 9}, "pass context_length= to load"),
        ({"data_parallel_size": 2}, "sdk.ray.batch"),
        ({"enforce_eager": "no"}, "True or False, not 'no'"),
        ({"block_size": True}, "a whole number, not True"),
        ({"max_num_seqs": 0}, "from 1 to"),
        ({"distributed_executor_backend": "external_launcher"}, "one of 'mp', 'ray', 'uni'"),
        ({"cpu_offload_params": "experts"}, r"a list \(each value a string\), not 'experts'"),
        ({"hf_overrides": lambda config: config}, "cannot hold a value of type function"),
        ({"compilation_config": {"cache_dir": Path("a")}}, "use strings, numbers, lists and dicts"),
        ({"speculative_config": {"rejection_sample_method": "synthetic"}}, "not be the model's"),
    ],
)
def test_a_wrong_option_is_refused_before_a_worker_starts(options, message):
    with pytest.raises(sdk.InvalidRequestError, match=message):
        sdk.load("owner/model", engine="vllm", options=options)


def test_values_become_plain_data_and_other_releases_names_and_choices_pass():
    given = {
        "cpu_offload_params": {"b", "a"},
        "cudagraph_capture_sizes": (1, 2),
        "spec_model": None,
    }
    newer = {"linear_backend": "newer", "newer": {"a": None}}
    plain = {"cpu_offload_params": ["a", "b"], "cudagraph_capture_sizes": [1, 2]}
    assert (
        json.loads(json.dumps(check_options(given | newer | RELEASED))) == plain | newer | RELEASED
    )


def identity(**options):
    changing = changing_answers(check_options(options))
    return model_identity(Identity(name="m", engine="vllm", options=changing))


def test_released_options_and_those_of_speed_leave_a_checkpoints_identity_alone():
    assert identity(**RELEASED, cpu_offload_gb=4, block_size=32) == {"name": "m", "engine": "vllm"}


@pytest.mark.parametrize(
    ("name", "one", "other"),
    [
        ("kv_cache_dtype", "fp8", "fp8_e5m2"),
        ("hf_overrides", {"rope_parameters": {"factor": 2}}, {"rope_parameters": {"factor": 4}}),
        ("speculative_config", {"num_speculative_tokens": 2}, {"num_speculative_tokens": 3}),
        ("load_format", "dummy", "pt"),
        ("logits_processors", ["a:B"], ["a:C"]),
        ("masked_token_ids", [1], [2]),
        ("watermark_config", {"key": 1}, {"key": 2}),
        ("disable_sliding_window", True, False),
        ("of_a_later_release", 1, 2),
    ],
)
def test_an_option_that_changes_answers_is_in_the_identity(name, one, other):
    assert identity() != identity(**{name: one}) != identity(**{name: other})


def test_a_dict_is_stored_as_a_digest_whatever_its_order():
    stored = identity(model_loader_extra_config={"key": "secret", "a": 1})
    assert stored == identity(model_loader_extra_config={"a": 1, "key": "secret"})
    assert "secret" not in str(stored)


PLAIN = {"max_position_embeddings": 100, "rope_parameters": {"rope_type": "default"}}
YARN = {"rope_type": "yarn", "factor": 4.0, "original_max_position_embeddings": 100}


@pytest.mark.parametrize(
    ("config", "overrides", "longest"),
    [
        (PLAIN, {"rope_parameters": YARN}, 400),
        (PLAIN, {"rope_scaling": YARN}, 400),
        (PLAIN, {"max_position_embeddings": 50}, 50),
        ({"text_config": PLAIN}, {"text_config": {"rope_parameters": YARN}}, 400),
        (PLAIN | {"rope_parameters": YARN}, {"rope_parameters": {"rope_type": "default"}}, 100),
    ],
)
def test_the_context_follows_hf_overrides(tmp_path, config, overrides, longest):
    (tmp_path / "config.json").write_text(json.dumps({"model_type": "llama", **config}))
    (tmp_path / "model.safetensors").touch()
    assert ModelConfig.read(tmp_path, overrides).longest_context == longest


def test_the_worker_finds_the_programs_of_its_own_environment_first(monkeypatch):
    monkeypatch.setenv("PATH", "/usr/bin:/opt/bin")
    assert Launch.here("/env/bin/python").environment["PATH"] == "/env/bin:/usr/bin:/opt/bin"
    assert Launch.here("/opt/bin/python").environment["PATH"] == "/usr/bin:/opt/bin"
    assert str(Path(sys.executable).parent) in os.get_exec_path(Launch.here(None).environment)
