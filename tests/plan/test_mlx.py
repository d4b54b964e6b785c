"""A plan for a Mac has the weights and the cache that the MLX engine then holds."""

import pytest

import sdk
from tests.plan.checkpoints import UNDERSTOOD, checkpoint, lengthened

pytestmark = pytest.mark.engine("mlx")

# mlx-lm loads only the makers' own files of these, so they are built from the config and its keys.
YARN = {"type": "yarn", "factor": 1, "original_max_position_embeddings": 1024}
MAKERS_KEYS = {
    "deepseek_v2": {"rope_scaling": YARN},
    "gpt2": {},
    "gpt_oss": {},
    "qwen3_vl_moe": {"num_experts": 4, "norm_topk_prob": True},
}
# mlx-lm needs a regular order of layers, which `gemma3` has.
FAMILIES = [family for family in UNDERSTOOD if family != "gemma3_text"]


def loaded(folder):
    from sdk._engines.interface import EngineConfig
    from sdk._engines.mlx.loading import load_model

    config = EngineConfig(
        path=folder,
        dtype="bfloat16",
        context_length=256,
        may_shrink_context=False,
        trust_remote_code=False,
        options={},
    )
    return load_model(config)[0]


def built(folder, keys):
    import mlx.core as mx
    from mlx_lm import utils

    from sdk._engines.mlx import config_keys

    config = config_keys.translate(utils.load_config(folder))
    config.get("text_config", config).update(keys)
    model_class, arguments = utils._get_classes(config)
    model = model_class(arguments.from_dict(config))
    model.set_dtype(mx.bfloat16)
    return model


def weight_bytes(model):
    from mlx.utils import tree_flatten

    return sum(array.nbytes for _, array in tree_flatten(model.parameters()))


@pytest.mark.parametrize("family", FAMILIES)
def test_a_requests_cache_is_that_of_mlx_lm(family, tmp_path):
    from sdk._engines.mlx.caches import CacheSize

    folder = checkpoint(family)
    model = built(folder, MAKERS_KEYS[family]) if family in MAKERS_KEYS else loaded(folder)
    longer = lengthened(folder, tmp_path / family)
    for length in (200, 1000 if family == "gpt2" else 5000):  # Its positions are weights.
        plan = sdk.plan(longer, gpu="mac-16GB", dtype="bfloat16", context_length=length)
        assert plan.kv_bytes_per_request == CacheSize(model, 512).of(length)
    held = weight_bytes(model)
    assert plan.memory["weights"] == pytest.approx(held, rel=0.002)  # It casts routers too.


@pytest.mark.parametrize(("family", "mode"), [("llama", "affine"), ("mixtral", "mxfp4")])
def test_quantised_weights_are_those_that_mlx_holds(family, mode, tmp_path):
    from mlx_lm import convert

    folder = tmp_path / "quantised"
    convert(str(checkpoint(family)), str(folder), quantize=True, q_mode=mode)
    plan, whole = (sdk.plan(each, gpu="mac-16GB") for each in (folder, checkpoint(family)))
    assert plan.fits
    assert plan.weight_bytes == weight_bytes(loaded(folder)) < whole.weight_bytes / 2
