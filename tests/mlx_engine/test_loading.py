"""What transformers 5 saves loads, and means what it means to transformers."""

import pytest

import sdk
from tests.mlx_engine.support import edited, load_model, logprobs_of, text
from tests.models.families import checkpoint

pytestmark = pytest.mark.engine("mlx")

LINEAR = {"rope_type": "linear", "factor": 4.0}


def scores(source):
    return logprobs_of(load_model(source), text(30, 0), [3])[0].tolist()


def older(**keys):
    def edit(config):
        del config["rope_parameters"]
        config.update(keys)

    return edit


@pytest.mark.parametrize(
    ("name", "parameters", "keys"),
    [
        ("parrot", {"rope_type": "default", "rope_theta": 50.0}, {"rope_theta": 50.0}),
        ("parrot", LINEAR | {"rope_theta": 1e4}, {"rope_scaling": LINEAR}),
        (
            "sliding",
            {
                "full_attention": LINEAR | {"rope_theta": 70.0},
                "sliding_attention": {"rope_type": "default", "rope_theta": 50.0},
            },
            {"rope_theta": 70.0, "rope_local_base_freq": 50.0, "rope_scaling": LINEAR},
        ),
    ],
)
def test_rope_parameters_are_read_as_the_older_keys_are(tmp_path, name, parameters, keys):
    new = edited(name, tmp_path / "new", lambda config: config.update(rope_parameters=parameters))
    assert scores(new) == scores(edited(name, tmp_path / "old", older(**keys))) != scores(name)


def test_gemmas_windows_follow_its_layer_types(tmp_path):
    folder = edited("sliding", tmp_path / "a", lambda config: config.pop("sliding_window_pattern"))
    assert scores(folder) == scores("sliding")
    kinds = ["full_attention", "sliding_attention"]
    folder = edited("sliding", tmp_path / "b", lambda config: config.update(layer_types=kinds))
    with pytest.raises(sdk.ModelLoadError, match="at a regular interval"):
        load_model(folder)


@pytest.mark.parametrize("name", ["qwen3_5", "qwen3_5_moe"])
def test_the_text_model_of_a_multimodal_family_loads_alone(tmp_path, name):
    folder = edited(
        name, tmp_path / "text", lambda config: config.update(config.pop("text_config"))
    )
    assert f'"{name}_text"' in (folder / "config.json").read_text()
    assert scores(folder) == scores(name)


def test_llama_4s_text_model_loads_alone_with_its_experts(tmp_path):
    from safetensors.numpy import load_file, save_file

    folder = edited(
        "llama4", tmp_path / "m", lambda config: config.update(config.pop("text_config"))
    )
    weights, outer = load_file(folder / "model.safetensors"), "language_model."
    weights = {name.removeprefix(outer): v for name, v in weights.items() if name.startswith(outer)}
    save_file(weights, folder / "model.safetensors")
    assert scores(folder) == scores("llama4")


def test_the_context_ends_at_a_window_that_mlx_lm_ignores(load, tmp_path):
    folder = edited(
        "parrot", tmp_path / "m", lambda c: c.update(model_type="mistral", sliding_window=16)
    )
    with load(folder) as model:
        assert model.info.context_length == 16
        with pytest.raises(sdk.InvalidRequestError, match="context_length"):
            model.complete("x y z " * 20)
    with load(folder, context_length=64) as model:
        assert model.info.context_length == 64


def test_a_key_that_mlx_lm_needs_is_named(tmp_path):
    folder = edited("parrot", tmp_path / "m", lambda config: config.pop("rms_norm_eps"))
    with pytest.raises(sdk.ModelLoadError, match=r"config.json lacks \('rms_norm_eps'\)"):
        load_model(folder)


def test_a_family_that_mlx_lm_lacks_is_named():
    with pytest.raises(
        sdk.ModelLoadError, match="mlx-lm has no causal language model of the type 'deepseek_v4'"
    ):
        sdk.load(checkpoint("deepseek_v4"), engine="mlx")


def test_smolvlms_text_model_runs_as_a_llama(tmp_path):
    from safetensors.numpy import load_file, save_file

    def wrap(config):
        inner = dict(config)
        config.clear()
        config.update(model_type="idefics3", text_config=inner)

    folder = edited("parrot", tmp_path / "model", wrap)
    weights = load_file(folder / "model.safetensors")
    weights = {name.replace("model.", "model.text_model."): v for name, v in weights.items()}
    weights["model.connector.modality_projection.proj.weight"] = weights["lm_head.weight"]
    save_file(weights, folder / "model.safetensors")
    assert scores(folder) == scores("parrot")


def test_experts_in_16_bits_on_a_cpu_fail_at_load_with_advice():
    from sdk._engines.mlx.engine import probe

    if probe()[1] != "cpu":
        pytest.skip("needs MLX on a CPU")
    with pytest.raises(
        sdk.ModelLoadError, match=r'experts in bfloat16; load it with dtype="float32"'
    ):
        sdk.load(checkpoint("glm4_moe"), engine="mlx", dtype="bfloat16")


def test_theta_is_found_where_transformers_finds_it(tmp_path):
    usual = edited("qwen3_moe", tmp_path / "usual", older(rope_theta=1e4))
    other = edited("qwen3_moe", tmp_path / "other", older(rope_theta=50.0))
    assert scores(edited("qwen3_moe", tmp_path / "none", older())) == scores(usual) != scores(other)
    inside = older(rope_scaling={"rope_type": "default", "rope_theta": 50.0})
    assert scores(edited("qwen3_moe", tmp_path / "inside", inside)) == scores(other)


def test_sliding_layers_have_their_own_scaling(tmp_path):
    def scaled(config):
        config["rope_parameters"]["sliding_attention"] |= LINEAR

    assert scores(edited("sliding", tmp_path / "scaled", scaled)) != scores("sliding")


def test_a_rotation_that_mlx_lm_ignores_is_refused(tmp_path):
    folder = edited("deepseek_v3", tmp_path / "a", lambda c: c.update(rope_interleave=False))
    with pytest.raises(sdk.ModelLoadError, match="rope_interleave"):
        load_model(folder)
