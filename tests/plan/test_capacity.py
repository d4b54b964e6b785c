"""A load that plainly cannot fit says so before it downloads the weights."""

import contextlib
import os

import pytest

import sdk
from sdk._engines.selection import Machine
from sdk._models.sizing import capacity
from sdk._models.sizing.model_files import ModelFiles
from sdk._types.request import LoadRequest
from tests.plan.support import GIB, LLAMA_8B, LLAMA_70B, hollow, llama_tensors
from tests.support import hub

HUGE = LLAMA_70B | {"num_hidden_layers": 3000}  # 5 TB


@contextlib.contextmanager
def serving(files, tmp_path, monkeypatch):
    downloads = []
    with hub.holding("org/huge", files, downloads, []) as url:
        monkeypatch.setenv("HF_ENDPOINT", url)
        monkeypatch.setenv("HF_HOME", str(tmp_path / "home"))
        monkeypatch.delenv("HF_HUB_CACHE", raising=False)
        yield downloads


@pytest.mark.engine("torch", "mlx", "vllm")
def test_a_checkpoint_larger_than_the_machine_is_not_downloaded(engine, tmp_path, monkeypatch):
    files = {path.name: path for path in hollow(tmp_path / "model", HUGE).iterdir()}
    refusal = r"at least 4,7\d\d\.\d GiB of weights, and .*memory.*not downloaded.*sdk plan"
    with (
        serving(files, tmp_path, monkeypatch) as downloads,
        pytest.raises(sdk.ModelLoadError, match=refusal),
    ):
        sdk.load("org/huge", engine=engine)
    assert downloads == []


@pytest.mark.engine("llamacpp")
def test_nor_is_such_a_gguf_file(tmp_path, monkeypatch):
    (path := tmp_path / "huge-Q8_0.gguf").touch()
    os.truncate(path, 5000 * GIB)
    with (
        serving({path.name: path}, tmp_path, monkeypatch) as downloads,
        pytest.raises(sdk.ModelLoadError, match=r"at least 5,000\.0 GiB of weights"),
    ):
        sdk.load("org/huge:Q8_0")
    assert downloads == []


@pytest.fixture
def is_refused(tmp_path, monkeypatch):
    """Of a model with 15 GiB of 16-bit weights, on four GPUs of 8 GiB and a host of 20 GiB."""
    machine = Machine(("GPU",) * 4, apple_silicon=False, installed=frozenset())
    monkeypatch.setattr(Machine, "detect", lambda: machine)
    monkeypatch.setattr(capacity, "_gpu_memory", lambda: [8 * GIB] * 4)
    monkeypatch.setattr(capacity, "_host_memory", lambda: 20 * GIB)
    monkeypatch.setattr(ModelFiles, "on_hub", lambda _: ModelFiles.in_folder(tmp_path))

    def is_refused(engine, stored="BF16", more=(), **settings):
        hollow(tmp_path, LLAMA_8B, llama_tensors(LLAMA_8B, stored) | dict(more))
        try:
            capacity.require_room(LoadRequest(model="org/not-cached", **settings), engine)
        except sdk.ModelLoadError:
            return True
        return False

    return is_refused


def test_only_the_devices_that_a_load_would_use_count(is_refused):
    assert is_refused("vllm")
    assert not is_refused("vllm", options={"tensor_parallel_size": 2})
    assert not is_refused("vllm", options={"pipeline_parallel_size": 2})
    assert not is_refused("vllm", options={"prefill_context_parallel_size": 2})
    assert is_refused("torch", options={"device": "cuda:1"})
    assert not is_refused("torch", options={"device_map": "auto"})
    assert not is_refused("torch", options={"device": "cpu"})
    assert is_refused("torch", options={"device": "cpu"}, dtype="float32")


def test_what_may_make_the_weights_smaller_lets_a_load_go_on(is_refused):
    assert not is_refused("vllm", options={"quantization": "fp8"})
    assert not is_refused("vllm", options={"cpu_offload_gb": 10})
    assert not is_refused("vllm", "F32", options={"tensor_parallel_size": 2})


def test_what_an_engine_may_leave_out_or_narrow_lets_a_load_go_on(is_refused):
    router = {"model.layers.0.mlp.gate.weight": ("F32", [2**14, 2**17])}  # 4 GiB in 16 bits.
    assert not is_refused("torch", more=router, options={"device": "cpu"})
    two_gpus = {"tensor_parallel_size": 2}
    for stack, expected in [("model.layers", True), ("talker.layers", False)]:
        more = {f"{stack}.0.fc.weight": ("BF16", [2**14, 2**17])}
        assert is_refused("vllm", more=more, options=two_gpus) == expected
