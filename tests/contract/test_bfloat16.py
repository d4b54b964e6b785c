"""The bfloat16 runs are what a user gets, and their tolerances can fail."""

import shutil

import pytest

from tests.models import reference, tiny
from tests.support.processes import worker_of

pytestmark = pytest.mark.engine


def test_the_worker_has_bfloat16_and_chooses_its_own_threads(bfloat16_models):
    model = bfloat16_models("sliding")
    variables = worker_of(model).environ()
    assert model.info.dtype == "bfloat16"
    assert "VLLM_HOST_IP" in variables  # The rest of the suite's settings do reach it.
    assert not [name for name in variables if name.endswith(("_NUM_THREADS", "_THREADS_BIND"))]


@pytest.mark.parametrize(
    ("check", "scale", "message"),
    [("assert_logprobs", 1.1, "off by"), ("assert_greedy", 1.5, "below the best")],
)
def test_one_wrong_matrix_is_noticed(
    bfloat16_models, reference_model, tmp_path, check, scale, message
):
    from safetensors.numpy import load_file, save_file

    # The difference is the same whichever side has the fault, and this side needs no new worker.
    wrong = shutil.copytree(tiny("sliding"), tmp_path / "sliding")
    weights = load_file(wrong / "model.safetensors")
    weights["model.layers.1.mlp.down_proj.weight"][:, :128] *= scale
    save_file(weights, wrong / "model.safetensors", {"format": "pt"})

    prompt = reference("sliding")[0]["prompt"]
    reply = bfloat16_models("sliding").complete(prompt, temperature=0, max_tokens=40, logprobs=3)
    getattr(reference_model, check)(tiny("sliding"), prompt, reply)
    with pytest.raises(AssertionError, match=message):
        getattr(reference_model, check)(wrong, prompt, reply)
