"""Models share a card: vLLM is given a share of what is free, and an idle engine gives back."""

import itertools
import json
import socket
import threading

import pytest

from sdk._engines.interface import EngineConfig
from sdk._engines.pooling import Pooling
from sdk._engines.vllm import memory
from sdk._worker import command_loop, wire
from sdk._worker.channel import Channel

GIB = 2**30
CUDA_CONTEXT = GIB // 2


def model(folder, weights, pooling=None):
    folder.mkdir()
    with (folder / "model.safetensors").open("wb") as file:
        file.truncate(int(weights * GIB))
    shape = {"num_hidden_layers": 12, "num_attention_heads": 12, "hidden_size": 768}
    (folder / "config.json").write_text(json.dumps(shape))
    return weights * GIB, EngineConfig(
        path=folder,
        dtype="auto",
        context_length=512,
        may_shrink_context=True,
        trust_remote_code=False,
        options={},
        pooling=pooling,
    )


@pytest.mark.parametrize("order", list(itertools.permutations(range(3))), ids=str)
def test_a_chat_model_an_embedder_and_a_reranker_fit_in_any_order(tmp_path, order):
    models = [
        model(tmp_path / "chat", 15),
        model(tmp_path / "embed", 0.4, Pooling("embed")),
        model(tmp_path / "rerank", 0.4, Pooling("rerank")),
    ]
    free = total = 80 * GIB
    for weights, config in (models[index] for index in order):
        free -= CUDA_CONTEXT
        asked = memory.share(config, free, total) * total
        assert weights + GIB / 2 < asked < free  # vLLM refuses to start otherwise.
        assert asked > 70 * GIB if config.pooling is None else asked < 3 * GIB
        free -= weights + GIB / 2 if config.pooling else asked


def test_a_users_own_setting_decides():
    assert memory.is_ours_to_set({"enforce_eager": True})
    assert not memory.is_ours_to_set({"kv_cache_memory_bytes": GIB})


def test_an_engine_gives_its_memory_back_once_after_its_last_step(monkeypatch):
    monkeypatch.setattr(command_loop, "_IDLE_SECONDS", 0.01)
    events, released = [], threading.Event()

    class Engine:
        def release_memory(self):
            events.append("release")
            released.set()

        def close(self):
            events.append("close")

    class TwoSteps(command_loop.CommandLoop):
        def _start_prepared(self): ...
        def _stop(self, id_): ...

        def _is_busy(self):
            return len(events) < 2

        def _step(self):
            events.append("step")

    ours, theirs = socket.socketpair()
    channel = Channel(theirs.detach())
    monkeypatch.setattr(command_loop, "_spare_the_collector", lambda: None)
    loop = threading.Thread(target=TwoSteps(Engine(), print).run, args=[channel])
    loop.start()
    with ours:
        channel.wake()
        assert released.wait(60)
        channel.wake()
        ours.sendall(wire.frame([wire.Shutdown()]))
        loop.join()
    channel._socket.close()
    assert events == ["step", "step", "release", "close"]
