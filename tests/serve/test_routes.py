"""OpenAI's routes give what the model gives when it is called directly, on every engine."""

import asyncio
import base64
import math
import re
import shutil
import struct

import pytest

import sdk
from benchmarks.serve.apis import APIS, Conversation
from sdk._backends.local import supervisor
from sdk._serve import slot
from tests.contract.test_images import messages
from tests.models import tiny, vision
from tests.models.operations import PROMPTS, made, reference
from tests.models.script import CHATS
from tests.serve.support import COMPLETE, chat, events, metric, refusal
from tests.support.calls import user
from tests.support.processes import wait_until, worker_of
from tests.support.serving import serving

pytestmark = pytest.mark.engine


def test_a_chat_whole_and_streamed(http, parrot):
    client, direct = http(parrot), parrot.chat("think", logprobs=2)
    fields = {"logprobs": True, "top_logprobs": 2, "n": 2}
    whole = chat(client, "think", **fields).json()
    *chunks, last = events(
        chat(client, "think", stream=True, stream_options={"include_usage": True}, **fields)
    )
    for index, choice in enumerate(whole["choices"]):
        own = [c for chunk in chunks for c in chunk["choices"] if c["index"] == index]
        for key, expected in (("content", direct.text), ("reasoning", direct.reasoning)):
            assert (
                "".join(c["delta"].get(key, "") for c in own) == choice["message"][key] == expected
            )
        assert [c["finish_reason"] for c in own] == [None] * (len(own) - 1) + ["stop"]
        streamed = [entry for c in own if c["logprobs"] for entry in c["logprobs"]["content"]]
        for entries in (streamed, choice["logprobs"]["content"]):
            assert [e["token"] for e in entries] == [record.token for record in direct.logprobs]
            assert [len(e["top_logprobs"]) for e in entries] == [2] * len(entries)
    for usage in (whole["usage"], last["usage"]):
        assert usage["prompt_tokens"] == direct.usage.prompt_tokens
        assert usage["completion_tokens"] == 2 * direct.usage.completion_tokens
    assert metric(client, "sdk_completion_tokens_total") == 4 * direct.usage.completion_tokens
    assert metric(client, "sdk_time_to_first_token_seconds_count") == 4


def test_echo_scores_a_text_or_its_tokens(http, parrot):
    client, text = http(parrot), "blue, green 🦜"
    score, direct = parrot.score(text), parrot.complete(text, max_tokens=1, logprobs=0)
    ids = [parrot.score("z", ["blue"])[0].tokens[0].token_id, *(t.token_id for t in score.tokens)]
    body = {"prompt": [text, ids], "echo": True, "logprobs": 1, "max_tokens": 1}
    expected = [record.logprob for record in (*score.tokens, *direct.logprobs)]
    for choice in client.post(COMPLETE, json=body).json()["choices"]:
        found = choice["logprobs"]
        assert (choice["text"], found["tokens"][0]) == (text + direct.text, "blue")
        assert (found["token_logprobs"][0], found["text_offset"][:3]) == (None, [0, 4, 5])
        assert found["token_logprobs"][1:] == pytest.approx(expected, abs=1e-3)
    only = client.post(COMPLETE, json=body | {"prompt": ids, "max_tokens": 0}).json()
    assert (only["choices"][0]["text"], only["usage"]["total_tokens"]) == (text, len(ids))
    assert "the model knows only" in refusal(client.post(COMPLETE, json={"prompt": [10**6]}))[1]


@pytest.mark.parametrize("max_tokens", [0, 1])
def test_echo_of_one_token_gives_it_no_log_probability(http, parrot, max_tokens):
    token, direct = parrot.score("z", ["blue"])[0].tokens[0], parrot.complete("blue", max_tokens=1)
    body = {"prompt": ["blue", [token.token_id]], "echo": True, "logprobs": 1}
    answer = http(parrot).post(COMPLETE, json=body | {"max_tokens": max_tokens}).json()
    for choice in answer["choices"]:
        found = choice["logprobs"]
        assert (choice["text"], found["tokens"][0]) == ("blue" + direct.text * max_tokens, "blue")
        assert [each is None for each in found["token_logprobs"]] == [True] + [False] * max_tokens
    assert answer["usage"]["prompt_tokens"] == 2


def test_hints_are_taken_but_not_from_the_sdks_client(http, smol):
    client, fields = http(smol), {"max_tokens": 2, "temperature": 0}
    hints = {"verbosity": "low", "keep_alive": "5m", "reasoning_effort": "xhigh"}
    hints |= {"chat_template_kwargs": {"enable_thinking": True}}
    plain, hinted = (chat(client, **fields, **each).json()["choices"] for each in ({}, hints))
    assert hinted == plain
    with sdk.connect(str(client.base_url)) as remote:
        for option in ({"reasoning_effort": "low"}, {"thinking": True}):
            with pytest.raises(sdk.InvalidRequestError, match="leave it out"):
                remote.chat("Hi", **option)
        assert chat(http(remote), **fields, **hints).json()["choices"] == plain


def test_a_calls_arguments_come_in_pieces_and_the_sdks_stream_has_it_whole(http, smol):
    schema = {"type": "object", "properties": {"colour": {"const": "blue, green"}}}
    tools = [{"name": "paint", "parameters": schema | {"required": ["colour"]}}]
    client, options = http(smol), {"tools": tools, "tool_choice": "paint", "temperature": 0}
    with smol.stream("colours", **options) as stream:
        (call,) = stream
    chunks = events(chat(client, "colours", stream=True, **options))
    deltas = [chunk["choices"][0]["delta"] for chunk in chunks]
    pieces = [c["function"]["arguments"] for each in deltas for c in each.get("tool_calls", [])]
    assert ("".join(pieces), len(pieces) > 4) == (call.raw_arguments, True)
    with sdk.connect(str(client.base_url)) as remote, remote.stream("colours", **options) as stream:
        assert [event.raw_arguments for event in stream] == [call.raw_arguments]


@pytest.mark.parametrize("api", APIS)
def test_each_turn_of_an_agent_computes_only_its_new_tokens(http, parrot, engine, api):
    client, conversation, before = http(parrot), Conversation(api, f"{api} " + "qj" * 140), 0
    for turn in range(3):
        prompt, cached = conversation.ask(client, "colours", reminder=f"red {turn}")[:2]
        # vLLM reuses whole blocks, of 128 tokens on a CPU.
        assert before - before % (128 if engine == "vllm" else 1) <= cached < prompt
        before = prompt


def test_the_sdks_client_gets_the_same_reply(parrot):
    with serving(parrot) as url, sdk.connect(url) as remote:
        for model_call in (
            lambda m: m.chat("emoji", stop="本").token_ids,
            lambda m: m.count_tokens(user("emoji")),
            lambda m: m.classify("colours", ["blue", "red"]).label,
            lambda m: (m.info.capabilities, m.info.context_length, m.info.dtype),
        ):
            assert model_call(remote) == model_call(parrot)


def test_a_client_that_leaves_stops_the_engine(http, parrot):
    client, before = http(parrot), parrot.stats()
    body = {"prompt": "blue", "ignore_eos": True, "max_tokens": 8000, "stream": True}
    with client.stream("POST", COMPLETE, json=body) as response:
        next(response.iter_lines())
    wait_until(lambda: parrot.stats().cancelled == before.cancelled + 1)
    assert 0 < metric(client, "sdk_completion_tokens_total") < 8000
    assert metric(client, "sdk_prefix_cache_queries_total") == 0


@pytest.mark.engine("llamacpp")  # It restarts soonest.
def test_a_request_that_kills_the_engine_fails_alone(http, faults, load):
    faults.set(poison={"666": "kill"})

    async def together(remote):
        calls = [remote.aio.chat("colours", seed=seed) for seed in (1, 666, 2, 3)]
        return await asyncio.gather(*calls, return_exceptions=True)

    with load(tiny("parrot")) as model:
        client = http(model)
        with sdk.connect(str(client.base_url)) as remote:
            first, poisoned, *rest = asyncio.run(together(remote))
        assert isinstance(poisoned, sdk.EngineCrashError)
        assert [reply.text for reply in (first, *rest)] == [CHATS["colours"]] * 3
        assert metric(client, "sdk_engine_restarts_total") == 2
        assert client.get("/health").status_code == 200


@pytest.mark.engine("llamacpp")
def test_no_answer_has_a_path_and_an_engine_that_was_given_up_comes_back(
    http, load, native, tmp_path, monkeypatch
):
    monkeypatch.setattr(supervisor, "BACK_OFF", (0.0,))
    monkeypatch.setattr(supervisor, "REST", 0)
    monkeypatch.setattr(slot, "_PROBE_SECONDS", 1)
    (folder := tmp_path / "private models").mkdir()
    with load(shutil.copy(native, folder), dtype="bfloat16") as model:
        client = http(model, name="public")
        assert refusal(client.post("/v1/embeddings", json={"input": "a"}))[1][:9] == "public on"
        away = folder.rename(tmp_path / "away")
        worker_of(model).kill()
        failed = [chat(client), client.get("/health")]
        assert [(each.status_code, "given up" in each.text) for each in failed] == [
            (500, True),
            (503, True),
        ]
        for response in (*failed, *map(client.get, ("/v1/models", "/metrics", "/v1/models/a"))):
            assert not re.search(f"private|{tmp_path}", f"{response.headers}{response.text}")
        away.rename(folder)
        wait_until(lambda: client.get("/health").json() == {"status": "ok"})
        assert (
            chat(client, "colours").json()["choices"][0]["message"]["content"] == CHATS["colours"]
        )


@pytest.mark.engine("torch")
def test_embeddings_and_rankings(http, load):
    texts = ["Bread needs flour.", "The library lends books."]
    with load("sentence-transformers/all-MiniLM-L6-v2") as model:
        client = http(model)
        data = client.post("/v1/embeddings", json={"input": texts, "encoding_format": "base64"})
        for entry, vector in zip(data.json()["data"], model.embed(texts), strict=True):
            assert (
                math.dist(struct.unpack("<384f", base64.b64decode(entry["embedding"])), vector)
                < 1e-5
            )
        for fields, message in (
            ({"dimensions": 64}, "are 384"),
            ({"input": [[1]]}, "must be text"),
        ):
            assert (
                message in refusal(client.post("/v1/embeddings", json={"input": "a"} | fields))[1]
            )
        assert "cannot generate text" in refusal(chat(client))[1]
        with sdk.connect(str(client.base_url)) as remote:
            assert len(remote.embed("a " * 999, truncate=True, prompt_name="query")[0]) == 384
            assert remote.health().ok
            assert remote.count_tokens("a " * 999, prompt_name="query") == 1001
            with pytest.raises(sdk.InvalidRequestError, match="no prompt 'topic'"):
                remote.count_tokens("a", prompt_name="topic")
    with load("cross-encoder/ms-marco-MiniLM-L6-v2") as model:
        body = {"query": "Who lends?", "documents": [texts[0], {"text": texts[1]}], "top_n": 1}
        (best,) = http(model).post("/v1/rerank", json=body).json()["results"]
        assert (best["index"], best["document"]) == (1, {"text": texts[1]})
        assert best["relevance_score"] == pytest.approx(model.rerank("Who lends?", texts)[0].score)


@pytest.mark.engine("torch")
def test_an_adapter_is_a_models_name(http, load):
    with load(tiny("sliding"), adapters={"plain": made("plain")}) as model:
        client, greedy = http(model), {"temperature": 0, "max_tokens": 12, "ignore_eos": True}
        assert [entry["id"] for entry in client.get("/v1/models").json()["data"]] == [
            "served",
            "plain",
        ]
        body = {"model": "plain", "prompt": PROMPTS[0], "return_token_ids": True} | greedy
        expected = reference("adapters")
        assert (
            client.post(COMPLETE, json=body).json()["choices"][0]["token_ids"]
            == expected["plain"][0]
        )
        with sdk.connect(str(client.base_url)) as remote:
            for name in (None, "plain"):
                reply = remote.complete(PROMPTS[0], adapter=name, **greedy)
                assert reply.token_ids == expected[name or "base"][0]


@pytest.mark.engine("torch")
def test_an_image_is_seen_and_no_url_or_path_is_opened(http, load, server):
    case = vision.reference("idefics")[0]
    with load(vision.made("idefics"), context_length=1024) as model:
        client = http(model)
        fields = {"messages": messages(case["chat"]), "temperature": 0, "max_tokens": 8}
        answer = chat(client, ignore_eos=True, return_token_ids=True, n=12, **fields).json()
        assert [each["token_ids"] for each in answer["choices"]] == [case["token_ids"]] * 12
        path = vision.made("one.png")
        for url in (f"{server.url}/a.png", path.as_uri(), str(path)):
            part = {"type": "image_url", "image_url": {"url": url}}
            assert "fetches no URL and opens no path" in refusal(chat(client, [part]))[1]
    assert server.seen == []


def test_parts_of_a_character_keep_their_bytes_offsets_and_own_entries(http, parrot):
    client, text = http(parrot), "🦜 blue"
    body = {"prompt": text, "echo": True, "logprobs": 5, "max_tokens": 0}
    found = client.post(COMPLETE, json=body).json()["choices"][0]["logprobs"]
    assert (found["tokens"][0], found["text_offset"][:5]) == (r"bytes:\xf0", [0, 0, 0, 0, 1])
    assert text[found["text_offset"][-1] :] == found["tokens"][-1]
    places = zip(found["tokens"], found["token_logprobs"], found["top_logprobs"], strict=True)
    assert all(top[token] == own and len(top) >= 5 for token, own, top in list(places)[1:])
    choice = chat(client, "emoji", logprobs=True).json()["choices"][0]
    *said, _ = choice["logprobs"]["content"]
    assert bytes(byte for entry in said for byte in entry["bytes"]).decode() == CHATS["emoji"]
