"""`model.vllm` and `embed`, on real vLLM servers."""

import asyncio
import json
import math
from concurrent.futures import ThreadPoolExecutor

import pytest

import sdk
from tests.models import tiny
from tests.models.script import CHATS
from tests.support.calls import user
from tests.support.servers import vllm_server

pytestmark = pytest.mark.engine("vllm")

KEY = "sk-the-right-key"


@pytest.fixture
def vllm(served_parrot):
    return served_parrot.vllm


@pytest.fixture(scope="module")
def closed_url(tmp_path_factory):
    """A server of embeddings that wants a key, and has no optional route."""
    flags = ["--runner=pooling", "--convert=embed", f"--api-key={KEY}", "--max-model-len=256"]
    with vllm_server(tiny("parrot"), tmp_path_factory.mktemp("closed") / "log", *flags) as url:
        yield url


def test_version(vllm):
    assert vllm.version().startswith("0.32.")


def test_tokens_go_there_and_back(vllm, local_parrot):
    assert vllm.detokenize(vllm.tokenize(CHATS["emoji"])) == CHATS["emoji"]
    assert len(vllm.tokenize(user("colours"))) == local_parrot.count_tokens(user("colours"))
    info = vllm.tokenizer_info()
    assert info.config["tokenizer_class"] == info.tokenizer_class != ""


def test_tokens_in_and_tokens_out(vllm, served_parrot):
    prompt = vllm.tokenize(user("colours"))
    answer = vllm.generate(prompt, temperature=0)
    assert answer.token_ids == served_parrot.chat("colours", temperature=0).token_ids
    assert (answer.finish_reason, answer.usage.prompt_tokens) == ("stop", len(prompt))
    assert vllm.generate(prompt, max_tokens=2).finish_reason == "length"


def test_counters_give_throughput(vllm, served_parrot):
    before = vllm.metrics()
    usage = served_parrot.chat("emoji", temperature=0).usage
    after = vllm.metrics()
    assert after.generation_tokens - before.generation_tokens == usage.completion_tokens
    assert after.prompt_tokens - before.prompt_tokens == usage.prompt_tokens
    assert (after.requests_running, after.requests_waiting) == (0, 0)
    assert 0 <= after.kv_cache_usage <= 1
    assert 0 < after.since(before).generation_tokens_per_second < math.inf
    assert after.since(after).generation_tokens_per_second is None


def test_resetting_caches(vllm, served_parrot):
    def cached():
        return served_parrot.complete("q" * 300, max_tokens=1).usage.cached_tokens

    cached()
    assert cached() > 0
    assert vllm.reset_prefix_cache() is True
    vllm.reset_mm_cache()
    assert not cached()


def test_a_pause_holds_requests(vllm, served_parrot):
    with ThreadPoolExecutor() as pool:
        vllm.pause("keep")
        try:
            assert vllm.is_paused()
            held = pool.submit(served_parrot.chat, "colours", temperature=0)
            with pytest.raises(TimeoutError):
                held.result(1)
        finally:
            vllm.resume()
        assert held.result().text == CHATS["colours"]
    assert not vllm.is_paused()


def test_sleep_and_wake(vllm, served_parrot):
    vllm.sleep(0)  # The deeper levels move weights off a GPU.
    try:
        assert vllm.is_sleeping()
    finally:
        vllm.wake_up()
    assert not vllm.is_sleeping()
    assert served_parrot.health().ok


def test_collective_rpc(vllm):
    assert vllm.collective_rpc("get_supported_tasks") == [["generate"]]


def test_the_profiler_writes_a_trace(vllm, served_parrot, tmp_path_factory):
    vllm.start_profile()
    served_parrot.chat("colours", max_tokens=1)
    vllm.stop_profile()
    assert list(tmp_path_factory.getbasetemp().glob("server*/traces/*trace*"))


def test_a_lora_adapter_changes_the_answer_until_it_is_unloaded(vllm, server_url, tmp_path):
    import torch
    from safetensors.torch import save_file

    random = torch.Generator().manual_seed(0)
    layer = "base_model.model.model.layers.0.self_attn.o_proj"
    shapes = {f"{layer}.lora_A.weight": (8, 128), f"{layer}.lora_B.weight": (128, 8)}
    weights = {name: torch.randn(shape, generator=random) for name, shape in shapes.items()}
    save_file(weights, tmp_path / "adapter_model.safetensors")
    config = {"r": 8, "lora_alpha": 8, "target_modules": ["o_proj"]}
    (tmp_path / "adapter_config.json").write_text(json.dumps(config))

    vllm.load_lora("noisy", tmp_path)
    with sdk.connect(server_url, "noisy") as tuned:
        try:
            assert tuned.chat("colours", temperature=0, max_tokens=8).text != CHATS["colours"]
            with pytest.raises(sdk.InvalidRequestError, match=r"lists 2 models.*'noisy'"):
                sdk.connect(server_url)
        finally:
            vllm.unload_lora("noisy")
        for call in (lambda: tuned.chat("colours"), lambda: vllm.unload_lora("noisy")):
            with pytest.raises(sdk.ServerError, match="noisy"):
                call()


@pytest.mark.parametrize(
    ("call", "arguments", "setting"),
    [
        ("tokenizer_info", [], "--enable-tokenizer-info-endpoint"),
        ("generate", [[1]], "--enable-scale-out"),
        ("load_lora", ["a", "b"], "VLLM_ALLOW_RUNTIME_LORA_UPDATING=1"),
        ("unload_lora", ["a"], "VLLM_ALLOW_RUNTIME_LORA_UPDATING=1"),
        ("start_profile", [], "--profiler-config"),
        ("stop_profile", [], "--profiler-config"),
        ("collective_rpc", ["a"], "VLLM_SERVER_DEV_MODE=1"),
        *[
            (name, [], "VLLM_SERVER_DEV_MODE=1")
            for name in ["reset_prefix_cache", "reset_mm_cache", "pause", "resume", "is_paused"]
        ],
        *[(name, [], "VLLM_SERVER_DEV_MODE=1") for name in ["sleep", "wake_up", "is_sleeping"]],
    ],
)
def test_a_route_that_is_off_names_its_setting(closed_url, call, arguments, setting):
    with (
        sdk.connect(closed_url, api_key=KEY) as model,
        pytest.raises(sdk.ServerError, match=setting),
    ):
        getattr(model.vllm, call)(*arguments)


def test_vectors_come_in_the_order_of_the_texts(closed_url):
    texts = [f"text {n}" for n in range(130)]
    with sdk.connect(closed_url, api_key=KEY) as model:
        vectors = model.embed(texts)
        for index in (0, 77, 129):
            (alone,) = asyncio.run(model.aio.embed(texts[index]))
            assert vectors[index] == pytest.approx(alone, abs=1e-4)
    assert len({tuple(vector) for vector in vectors}) == 130


def test_a_wrong_key_is_refused_and_the_right_one_is_read_from_the_variable(
    closed_url, monkeypatch
):
    with pytest.raises(sdk.ServerError, match="SDK_API_KEY") as refusal:
        sdk.connect(closed_url, api_key="sk-wrong")
    assert refusal.value.status == 401
    monkeypatch.setenv("SDK_API_KEY", KEY)
    with sdk.connect(closed_url) as model:
        assert len(model.embed(["a"])[0]) == 128
