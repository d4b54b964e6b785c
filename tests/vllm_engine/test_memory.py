"""What only a GPU's memory would show, held to the source of the vLLM that is installed."""

import importlib.util
from pathlib import Path
from types import SimpleNamespace

import pytest

from sdk._backends.local.backend import _add_memory_advice
from sdk._prompting.description import load_failure
from sdk._types.request import LoadRequest

pytestmark = pytest.mark.engine("vllm")


def source(*patterns):
    root = importlib.util.find_spec("vllm").submodule_search_locations[0]
    return "".join(path.read_text() for each in patterns for path in Path(root).glob(each))


def message_for(error):
    """As the worker explains it, with the advice that the caller's side adds."""
    _add_memory_advice(failure := load_failure(error, LoadRequest(model="m")), shorten="context")
    return str(failure)


@pytest.mark.parametrize(
    "words",
    [
        "Free memory on device",
        "No available memory for the cache blocks",
        "not enough GPU memory available",
        "larger than the available KV cache",
        "Available memory on node",
    ],
)
def test_a_load_that_lacks_memory_says_how_to_share_a_gpu(words):
    assert words in source("v1/worker/*.py", "v1/core/*.py")
    message = message_for(ValueError(f"{words} memory"))
    assert "To share a device" in message
    assert "gpu_memory_utilization" in message
    assert "files are whole" not in message


def test_torchs_error_is_one_of_memory_and_a_broken_file_is_not():
    import torch

    for error in (torch.OutOfMemoryError("Tried to allocate 2 GiB"), MemoryError()):
        assert "To share a device" in message_for(error)
    assert "files are whole" in message_for(ValueError("bad header"))


def test_an_extensible_kv_cache_is_counted_and_only_its_mapped_part_is_zeroed(monkeypatch):
    import torch

    from sdk._engines.vllm.worker_extension import WorkerExtension

    if not (upstream := source("**/extensible_*.py")):
        pytest.skip("this vLLM has no extensible KV cache")
    for name in ("def physical_bytes(", "def segment_view(", "def num_segments(", "self.buffer = "):
        assert name in upstream
    assert "self.extensible_kv_cache = " in source("v1/worker/gpu/model_runner.py")

    reserved = torch.ones(2, 4)
    buffer = SimpleNamespace(num_segments=2, segment_view=lambda index: reserved[index, :3])
    cache = SimpleNamespace(buffer=buffer, physical_bytes=60)
    worker = WorkerExtension()
    worker.model_runner = SimpleNamespace(kv_caches=[reserved], extensible_kv_cache=cache)
    worker.zero_kv_cache()
    assert reserved.tolist() == [[0, 0, 0, 1]] * 2
    monkeypatch.setattr(torch.cuda, "max_memory_allocated", lambda: 17)
    assert worker.peak_cuda_memory() == 77
