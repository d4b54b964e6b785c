"""A large request costs what it keeps, and takes turns with others."""

import gc
import tracemalloc
from pathlib import Path
from unittest.mock import Mock

import pytest

import sdk
from sdk._core.arguments import chat_request, sample_requests
from sdk._serve import app, operations
from sdk._types import limits
from sdk._types.request import LoadRequest
from sdk.testing import Response, model
from tests.models import tiny
from tests.serve.support import CHAT, COMPLETE, chat, metric, posted, refusal
from tests.support.calls import user
from tests.support.processes import wait_until

MEGABYTE = "word " * 200_000
on_llamacpp = pytest.mark.engine("llamacpp")  # It is the quickest.


@pytest.fixture
def peak():
    """Gives the most megabytes that this process has taken since."""
    tracemalloc.start()
    yield lambda: tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()


@on_llamacpp
@pytest.mark.parametrize(
    ("route", "body"),
    [
        (COMPLETE, {"prompt": MEGABYTE, "n": 512}),
        (COMPLETE, {"prompt": MEGABYTE, "n": 512, "echo": True, "logprobs": 1, "stream": True}),
        (COMPLETE, {"prompt": [*["a"] * 511, MEGABYTE], "stop": ["é" * 100] * 1000}),
        (
            CHAT,
            {"messages": user("a"), "n": 512, "tools": [{"name": "f", "description": MEGABYTE}]},
        ),
    ],
    ids=["prompt", "echo", "prompts", "tools"],
)
def test_a_prompt_that_is_too_long_is_not_copied_for_each_choice(http, parrot, peak, route, body):
    status, message = refusal(http(parrot).post(route, json=body))
    assert (status, "has at least" in message) == (400, True)  # It was not tokenised whole.
    assert peak() < 30


@on_llamacpp
def test_nor_for_each_sample(parrot, peak):
    with pytest.raises(sdk.ContextLengthError):
        parrot.sample(MEGABYTE, n=512)
    assert peak() < 30


@on_llamacpp
@pytest.mark.parametrize("many", [{"prompt": "blue", "n": 1024}, {"prompt": ["blue"] * 1024}])
def test_a_later_request_waits_for_few_of_an_earlier_ones_choices(http, load, faults, many):
    with load(tiny("parrot")) as parrot:
        client = http(parrot)
        faults.set(step=0.05)
        with posted(client, many | {"max_tokens": 20, "ignore_eos": True}, COMPLETE):
            wait_until(lambda: metric(client, "sdk_generations_running") >= 64)
            assert client.post(COMPLETE, json={"prompt": "a", "max_tokens": 1}).status_code == 200
            assert faults.journal().count("add") < 256


@on_llamacpp
def test_every_one_of_many_choices_is_answered_in_its_place(http, parrot):
    prompts = ["blue " * (1 + n % 7) for n in range(150)]
    body = {"prompt": prompts, "n": 2, "echo": True, "max_tokens": 1}
    choices = http(parrot).post(COMPLETE, json=body).json()["choices"]
    texts = {p: p + parrot.complete(p, max_tokens=1).text for p in set(prompts)}
    assert [(c["index"], c["text"]) for c in choices] == [
        (n, texts[prompts[n // 2]]) for n in range(300)
    ]


@pytest.mark.engine("torch")
def test_the_images_of_several_choices_are_read_once():
    from sdk._models.model_config import ModelConfig
    from sdk._prompting.prompt_encoder import PromptEncoder
    from sdk._prompting.tokenizers.hf import HfTokenizer
    from sdk._prompting.tokenizers.hf_files import load_tokenizer

    folder, reader = Path(tiny("parrot")), Mock(read=Mock(side_effect=lambda turns: ([], turns)))
    tokenizer, config = HfTokenizer(load_tokenizer(folder, False)), ModelConfig.read(folder, None)
    encoder = PromptEncoder(tokenizer, config, LoadRequest(model="a"), reader)
    for url in "ab":
        part = {"type": "image_url", "image_url": {"url": url}}
        for request in sample_requests(chat_request(user([part]), {}), 3):
            assert encoder.read_images(request)[1] == request.prompt
    assert reader.read.call_count == 2


def test_when_memory_is_short_a_large_request_waits_and_a_small_one_does_not(http, monkeypatch):
    monkeypatch.setattr(app, "spare_bytes", lambda: 100_000)
    client, large = http(model([Response("Late", delay=999), "a", "b"])), {"user": "a" * 200_000}
    with posted(client, {"messages": user("a")} | large):
        wait_until(lambda: metric(client, "sdk_generations_running") == 1)
        assert [chat(client, **large).status_code, chat(client).status_code] == [429, 200]
    wait_until(lambda: metric(client, "sdk_http_requests_total", status="499") == 1)
    assert chat(client, **large).status_code == 200


@on_llamacpp
def test_refused_prompts_are_freed_without_the_garbage_collector(http, parrot, peak):
    client, body = http(parrot), {"prompt": MEGABYTE}
    gc.disable()
    try:
        for _ in range(30):
            with posted(client, body, COMPLETE) as connection:
                assert connection.recv(12) == b"HTTP/1.1 400"
    finally:
        gc.enable()
    assert peak() < 20


def test_what_every_choice_repeats_has_a_limit(http):
    tools = [{"name": "f", "description": MEGABYTE * 3}]
    status, message = refusal(chat(http(model([])), tools=tools, tool_choice="none", n=1024))
    assert (status, "1,024 choices of 3,000," in message) == (400, True)


def test_a_prompt_is_scored_once_for_all_its_choices(http):
    body = {"prompt": ["a b", "c d e"], "n": 3, "echo": True, "logprobs": 1, "max_tokens": 1}
    assert len(http(fake := model()).post(COMPLETE, json=body).json()["choices"]) == 6
    assert sorted(r.text for r in fake.requests if r.kind == "score") == ["a b", "c d e"]


def test_an_answer_that_is_kept_whole_has_a_limit(http, monkeypatch):
    monkeypatch.setattr(limits, "ANSWER_BYTES", 10_000)
    client, body = http(fake := model()), {"prompt": "a" * 999, "echo": True, "max_tokens": 1}
    status, message = refusal(client.post(COMPLETE, json=body | {"n": 1024}))
    assert (status, "over the limit of 10,000 bytes" in message) == (400, True)
    assert len(fake.requests) < 512
    assert client.post(COMPLETE, json=body | {"n": 20, "stream": True}).status_code == 200


def test_many_texts_are_embedded_a_part_at_a_time(http, monkeypatch):
    monkeypatch.setattr(operations, "TEXTS_AT_A_TIME", 2)
    client, texts = http(fake := model(context_length=4)), ["a", "b", "c d", "e", "f"]

    def embed(given):
        return client.post("/v1/embeddings", json={"input": given})

    answer = embed(texts).json()
    assert [len(request.inputs) for request in fake.requests] == [2, 2, 1]
    assert [(e["index"], e["embedding"]) for e in answer["data"]] == [*enumerate(fake.embed(texts))]
    assert answer["usage"]["prompt_tokens"] == len(" ".join(texts).split())
    assert refusal(embed([*texts, "a " * 9]))[1].startswith("input[5] has")
    assert "the limit is 65,536" in refusal(embed(["a"] * 65_537))[1]
    monkeypatch.setattr(operations, "_MOST_BYTES", 1000)
    assert "send fewer texts" in refusal(embed(["a"] * 1000))[1]
