"""RoPE settings give transformers' scores on every engine, or the context ends sooner."""

import json
import shutil

import pytest

import sdk
from sdk._engines import rope
from sdk._engines.vllm.rope import require_applied
from sdk._models.model_config import ModelConfig
from tests.models.settings import LONG_ROPE, ROPES, checkpoint, reference

LLAMA3 = ROPES["llama3"][1] | {"original_max_position_embeddings": 8192}
LINEAR = {"rope_type": "linear", "factor": 8.0}


@pytest.mark.parametrize(
    ("config", "longest", "fixed"),
    [
        ({"rope_scaling": LLAMA3}, 131_072, None),
        ({"rope_parameters": LONG_ROPE | {"factor": 1024}}, 131_072, 256),
        ({"rope_scaling": LONG_ROPE, "original_max_position_embeddings": 4096}, 131_072, 4096),
        ({"rope_scaling": LONG_ROPE | {"rope_type": "su"}}, 131_072, 256),
        ({"rope_scaling": LONG_ROPE | {"short_factor": LONG_ROPE["long_factor"]}}, 131_072, None),
        ({"rope_scaling": {"type": "linear", "factor": 2}}, 262_144, None),
        ({"rope_scaling": {"type": "dynamic", "factor": 2}}, 262_144, 131_072),
        ({"rope_scaling": {"type": "dynamic", "factor": 1, "alpha": 1000}}, 131_072, None),
        ({"rope_scaling": LINEAR, "model_type": "gemma3_text"}, 131_072, None),
        ({"rope_parameters": {"full_attention": LINEAR, "other": None}}, 131_072, None),
        ({"rope_parameters": {"rope_type": "proportional", "factor": 4}}, 131_072, None),
        ({"rope_parameters": {"rope_type": "newest", "factor": 4}}, 131_072, None),
    ],
)
def test_only_a_scaling_that_stretches_the_context_raises_its_limit(
    tmp_path, config, longest, fixed
):
    read = ModelConfig(tmp_path, {"max_position_embeddings": 131_072} | config, {})
    assert (read.longest_context, read.fixed_rope_context) == (longest, fixed)
    with pytest.raises(sdk.InvalidRequestError, match=f"at most {longest:,}"):
        read.context_length(longest + 1, None)


@pytest.mark.parametrize("factor", ["8", -1, float("inf"), float("nan"), [2]])
def test_a_malformed_setting_is_named(factor):
    with pytest.raises(sdk.ModelLoadError, match=r"RoPE.*factor"):
        rope.read({"rope_scaling": LINEAR | {"factor": factor}})


@pytest.mark.parametrize(
    ("settings", "key"),
    [
        (LONG_ROPE | {"factor": 32.0}, "factor"),
        (LONG_ROPE | {"attention_factor": 1.4}, "attention_factor"),
        ({"rope_type": "proportional", "factor": 2.0}, "factor"),
    ],
)
def test_what_vllm_would_ignore_is_refused(settings, key):
    def read(settings):
        return rope.read({"max_position_embeddings": 1024, "rope_parameters": settings})

    require_applied(read(LONG_ROPE | {"factor": 4.0}))
    with pytest.raises(sdk.ModelLoadError, match=f"vLLM ignores {key} "):
        require_applied(read(settings))


@pytest.mark.engine("torch")
def test_each_of_transformers_keys_and_types_is_known_and_tried():
    from transformers.modeling_rope_utils import ROPE_INIT_FUNCTIONS, RopeParameters

    (read,) = rope.read(
        {"rope_parameters": dict.fromkeys([*RopeParameters.__annotations__, "new"])}
    )
    assert read.unknown == ["new"]
    assert {settings["rope_type"] for _, settings in ROPES.values()} == ROPE_INIT_FUNCTIONS.keys()


@pytest.mark.engine("mlx")
@pytest.mark.parametrize("name", ROPES)
def test_mlx_scores_as_transformers_does(name):
    from tests.mlx_engine.support import load_model, logprobs_of

    first, *rest = reference("tokens")
    rows = logprobs_of(load_model(checkpoint(name)), [first], rest).tolist()
    scores = [row[token] for row, token in zip(rows, rest, strict=True)]
    assert scores == pytest.approx(reference(name)["logprobs"], abs=1e-3)


@pytest.mark.engine("mlx")
@pytest.mark.parametrize("kind", ["proportional", "newest"])
def test_a_type_that_an_mlx_model_would_ignore_is_refused(tmp_path, kind):
    from tests.mlx_engine.support import load_model

    folder = shutil.copytree(checkpoint("yarn-ignored"), tmp_path / "model")
    config = json.loads((folder / "config.json").read_text())
    config["rope_parameters"]["rope_type"] = kind
    (folder / "config.json").write_text(json.dumps(config))
    with pytest.raises(sdk.ModelLoadError, match=f"RoPE scaling, of the type '{kind}'"):
        load_model(folder)
