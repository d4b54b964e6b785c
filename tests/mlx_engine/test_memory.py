"""Caches take the memory that they are counted for, and no graph grows with an answer."""

import gc
import io

import psutil
import pytest

from tests.mlx_engine.support import generate, load_model, request, start, text

pytestmark = pytest.mark.engine("mlx")

# The tiny Qwen3.5 in float32: three Gated DeltaNet layers, and one of full attention.
STATE_BYTES = 3 * (4 * 32 * 32 + 3 * 256) * 4
TOKEN_BYTES = 2 * 2 * 32 * 4


def active_memory():
    import mlx.core as mx
    from mlx_lm.generate import generation_stream

    gc.collect()
    mx.synchronize(generation_stream)
    mx.synchronize()
    return mx.get_active_memory()


def admitted(engine, prompt, length):
    count = 0
    while engine.has_room(next_ := request(count, prompt, length)):
        engine.add(next_)
        count += 1
    return count


def test_a_kept_prefix_holds_its_own_state_and_not_its_batch():
    engine = start(load_model("qwen3_5"))
    before = active_memory()
    engine.add(request(0, text(40, 0), 2))
    for other in range(1, 8):  # Too short to be kept.
        engine.add(request(other, text(2, other), 10))
    answered = 0
    while answered < 2:
        answered += sum(token.request_id == 0 for token in engine.step())
    for id_ in range(8):
        engine.remove(id_)
    kept = 2 * STATE_BYTES + 42 * TOKEN_BYTES
    assert kept <= active_memory() - before < 1.2 * kept


@pytest.mark.parametrize("kind", ["qwen3_5", "lfm2", "gemma4", "llama4"])
def test_the_prefix_cache_stays_within_its_share(kind):
    engine = start(load_model(kind), cache_bytes=4 * 700_000)
    before = active_memory()
    generate(engine, [text(100, seed) for seed in range(14)], 2)
    assert 300_000 < active_memory() - before < 700_000 + 30_000


def test_the_caches_get_half_of_what_metal_allows_beside_the_weights(monkeypatch):
    model = load_model("qwen3_5")
    limit = active_memory() + 8 * 2**20
    monkeypatch.setattr("mlx.core.device_info", lambda: {"max_recommended_working_set_size": limit})
    assert start(model)._budget == pytest.approx(3 * 2**20, rel=0.1)
    limit = 2**60  # The machine's free memory is the lesser.
    assert start(model)._budget < psutil.virtual_memory().total / 2


def test_recurrent_state_is_counted_once_however_long_the_answer():
    each = STATE_BYTES + 1024 * TOKEN_BYTES
    for room, count in [(5 * each, 5), (5 * each - 9, 4)]:
        engine = start(load_model("qwen3_5"), cache_bytes=room * 4 // 3 + 1)
        assert admitted(engine, [3], 1023) == count


def test_a_sliding_window_is_counted_up_to_its_size():
    each = (1024 + 8 + 32) * TOKEN_BYTES  # A full layer, and a window with a chunk of prefill.
    engine = start(load_model("sliding"), cache_bytes=5 * each * 4 // 3 + 1)
    assert admitted(engine, [3], 1023) == 5


def test_completion_batch_size_holds_below_the_prefill_batch_size():
    assert admitted(start(load_model("parrot"), completion_batch_size=2), [3], 1) == 2


@pytest.mark.parametrize("kind", ["qwen3_5", "granitemoehybrid", "lfm2"])
def test_the_unevaluated_graph_does_not_grow_with_the_answer(kind, monkeypatch):
    import mlx.core as mx

    from sdk._engines.mlx.caches import arrays

    model, seen = load_model(kind), []
    engine, forward = start(model), type(model).__call__

    def spy(self, inputs, cache):
        seen[:] = [cache]
        return forward(self, inputs, cache=cache)

    def nodes():
        mx.export_to_dot(graph := io.StringIO(), *arrays(seen[0]))
        return graph.getvalue().count("shape=rectangle")

    monkeypatch.setattr(type(model), "__call__", spy)
    engine.add(request(0, text(5, 0), 999))
    counts = []
    for _ in range(200):
        engine.step()
        counts.append(nodes())
    assert 0 < max(counts[100:]) <= max(counts[:100])
