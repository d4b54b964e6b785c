"""What `sdk.cached` answers from its file, and what it must not."""

import asyncio
import dataclasses
import json
import math
import time

import httpx
import msgspec
import pytest
from pydantic import BaseModel

import sdk
from sdk._api.model import client_of
from sdk._backends.cache import keys
from sdk._backends.protocol import Identity
from sdk._models.file_versions import file_versions
from sdk._types import operations
from sdk._types.request import PastCall, Request, ToolSpec, Turn
from sdk.testing import Response
from tests.models import tiny
from tests.support.scripted import Answer, Scripted, chunk, events, says


class City(BaseModel):
    name: str


def weather(city: str) -> str:
    """Look up the weather."""
    return "Rain."


def counting():
    """A fake that never gives the same answer twice."""
    return sdk.testing.model(f"answer {n}" for n in range(10**6))


def as_given(reply):
    return dataclasses.replace(reply, metrics=None, cached=None)


def picture(url):
    return [
        {"role": "user", "content": ["What?", {"type": "image_url", "image_url": {"url": url}}]}
    ]


def test_a_hit_is_the_whole_reply_and_reports_only_what_was_measured(path):
    call = sdk.testing.call(weather, city="Oslo")
    said = Response("Let me look é.", reasoning="It may rain.", tool_calls=[call], delay=0.01)
    model = sdk.cached(sdk.testing.model([said]), path)
    first = model.chat("Cold?", tools=[weather], logprobs=1)
    before = model.stats()
    second = model.chat("Cold?", tools=[weather], logprobs=1, timeout=5)
    assert (first.cached, second.cached) == (False, True)
    assert as_given(second) == as_given(first)
    assert second.metrics == sdk.Metrics(total_time=second.metrics.total_time)
    assert model.stats() == dataclasses.replace(before, requests=2, cached=1)
    assert sdk.Reply.from_dict(second.to_dict()) == second
    assert "from the cache" in second._repr_html_()


def test_a_stream_and_a_whole_reply_share_an_answer(path):
    model = sdk.cached(sdk.testing.model([Response("One two three.", reasoning="Hm, yes.")]), path)
    pieces = list(model.stream("Count."))
    assert list(model.stream("Count.")) == pieces
    assert model.chat("Count.").text == "One two three."
    with model.stream("Count.") as stream:
        next(stream)
    assert (stream.reply.cached, stream.reply.metrics.time_to_first_token) == (True, None)


def test_a_prefill_comes_once(path):
    model = sdk.cached(sdk.testing.model([" there."]), path)
    assert [model.chat("Hi", prefill="Well,").text for _ in "ab"] == ["Well, there."] * 2


def test_each_size_of_a_vector_is_kept_apart(path):
    with (
        sdk.serve({"m": (fake := sdk.testing.model())}) as served,
        sdk.cached(sdk.connect(served.url), path) as model,
    ):
        sizes = [len(model.embed("a", dimensions=size)[0]) for size in (None, 8, 16) * 2]
    assert (sizes, len(fake.requests)) == ([384, 8, 16] * 2, 3)


def test_every_operation_is_kept(path):
    def ask(model):
        return [
            model.embed(["a b", "c"]),
            model.rerank("a", ["b", "a"]),
            model.score("The sky is blue."),
            model.score("It is", [" red", " blue"], logprobs=1),
            model.classify("Good?", ["yes", "no"]),
            model.count_tokens("a b c"),
            model.complete("Once").text,
        ]

    with sdk.cached(sdk.testing.model(), path) as model:
        first = ask(model)
    model = sdk.cached(fake := sdk.testing.model(), path)
    assert ask(model) == first
    assert (fake.requests, model.stats().cached, model.stats().prompt_tokens) == ([], 6, 0)


def test_an_impossible_label_is_kept(path):
    model = sdk.cached(sdk.testing.model([[-math.inf, -1.0]]), path)
    first = model.score("It is", [" red", " blue"])
    assert model.score("It is", [" red", " blue"]) == first


@pytest.mark.parametrize(
    ("options", "is_hit"),
    [
        ({}, True),
        ({"temperature": 0}, True),
        ({"temperature": 1, "seed": 0}, True),
        ({"temperature": 0.5}, False),
        ({"top_p": 0.9}, False),
    ],
)
def test_only_a_greedy_or_seeded_call_is_answered(path, options, is_hit):
    model = sdk.cached(counting(), path)
    first, second = (model.chat("Hi", **options) for _ in "ab")
    assert (second.cached, second.text == first.text) == (is_hit, is_hit)


@pytest.mark.parametrize(
    ("prompt", "options", "is_hit"),
    [
        ("Hi", {}, False),
        ("Hi", {"temperature": 0}, True),
        ("Hi", {"seed": 1}, True),
        ("Hi", {"temperature": 0, "extra_body": {"temperature": 1}}, False),
        ("Hi", {"seed": 1, "extra_body": {"seed": -1}}, False),
        (picture("data:image/png;base64,AAAA"), {"temperature": 0}, True),
        (picture("http://127.0.0.1/camera.png"), {"temperature": 0}, False),
    ],
)
def test_a_server_is_not_taken_to_be_greedy(path, server, remote, prompt, options, is_hit):
    model = sdk.cached(remote, path)
    assert [model.chat(prompt, **options).cached for _ in "ab"] == [False, is_hit]
    assert len(server.seen) == 2 - is_hit


STRUCTS = [
    Request(prompt="a"),
    Turn("user"),
    PastCall("a", "f", "{}"),
    ToolSpec("f"),
    operations.CountTokens(Request(prompt="a")),
    operations.ScoreTexts(Request(prompt="a")),
    operations.Embed(["a"]),
    operations.Rerank("a", ["b"]),
]


@pytest.mark.parametrize("plain", STRUCTS, ids=lambda each: type(each).__name__)
def test_each_field_is_in_the_key_but_those_that_shape_no_answer(plain):
    def text(value):
        return keys.request_text(Request(prompt=[value]))

    same = {
        name
        for name in plain.__struct_fields__
        if text(msgspec.structs.replace(plain, **{name: {"7": 7}})) == text(plain)
    }
    assert same <= {"timeout", "group", "shares_prompt", "streams_calls"}


def test_the_key_follows_meaning_and_not_spelling(path):
    model = sdk.cached(sdk.testing.model(), path)
    model.chat("Hi", temperature=0, logit_bias={1: 1, 2: 2})
    auto = "".join(["au", "to"])
    assert model.chat("Hi", logit_bias={2: 2.0, 1: 1}, temperature=0.0, tool_choice=auto).cached
    for order in ("ab", "ba"):
        schema = {"type": "object", "properties": {name: {"type": "null"} for name in order}}
        assert not model.chat("Hi", output=schema).cached
    for data in ("AAAA", "AAAB"):
        assert not model.chat(picture(f"data:image/png;base64,{data}")).cached


def test_each_field_of_an_identity_is_in_the_key(path, tmp_path):
    def folder(text):
        (made := tmp_path / text).mkdir()
        (made / "config.json").write_text(text)
        return file_versions([made])[0]

    def is_hit(prompt="Hi", **changes):
        backend = client_of(fake := sdk.testing.model()).backend
        backend.identity = dataclasses.replace(plain, **changes)
        with sdk.cached(fake, path) as model:
            return model.chat(prompt, adapter="a").cached

    plain = Identity(name="m", engine="e", adapters={"a": "x"}, adapter_files={"a": folder("1")})
    other = folder("2")
    changed = {"files": other, "base": other, "options": {"x": 1}, "adapter_files": {"a": other}}
    names = {field.name for field in dataclasses.fields(plain)} - {"adapters", "projector"}
    assert not is_hit()
    assert [name for name in names if is_hit(**{name: changed.get(name, "other")})] == []
    assert is_hit(files=other, name="moved")
    assert is_hit(projector=other)
    image = {"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA"}}
    seeing = [{"role": "user", "content": [image]}]
    hits = [is_hit(seeing, projector=each) for each in (other, other, folder("3"))]
    assert hits == [False, True, False]
    assert is_hit(adapters={"a": "moved", "b": "y"})


def test_different_fakes_share_nothing(path):
    def ask(*replies, **settings):
        return sdk.cached(sdk.testing.model(*replies, **settings), path).chat("Hi")

    assert [ask([text]).text for text in "aba"] == ["a", "b", "a"]
    assert ask(["a"]).cached
    assert [ask(lambda _, text=text: text).text for text in "cd"] == ["c", "d"]
    assert [ask(seed=seed).cached for seed in (1, 2, 1)] == [False, False, True]
    assert not ask(seed=1, context_length=50).cached


def test_two_servers_with_one_name_share_nothing(path, server, remote):
    with Scripted() as other, sdk.connect(other.url) as second:
        server.queue, other.queue = [says("one")], [says("two")]
        texts = [sdk.cached(each, path).chat("Hi", seed=1).text for each in (remote, second)]
    assert texts == ["one", "two"]


@pytest.mark.parametrize("has_spare", [False, True])
def test_a_server_that_changes_its_model_stores_nothing_under_the_old_one(path, server, has_spare):
    def serve(length):
        server.listed, server.otherwise = {"max_model_len": length}, lambda _: says(str(length))

    def connect():
        model = sdk.connect(server.url, "scripted")
        return sdk.cached(sdk.fallback(model, counting()) if has_spare else model, path)

    def ask(model, prompt):
        reply = model.chat(prompt, seed=1)
        return reply.text, reply.cached

    serve(100)
    with connect() as model:
        assert [ask(model, "a") for _ in "ab"] == [("100", False), ("100", True)]
        late = model.stream("late", seed=1)
        next(late)
        serve(200)
        assert [ask(model, prompt) for prompt in "baa"] == [("200", False)] * 2 + [("200", True)]
        assert (late.reply.text, ask(model, "late")) == ("100", ("200", False))
    serve(100)
    with connect() as model:
        assert [ask(model, prompt) for prompt in "ab"] == [("100", True), ("100", False)]


@pytest.mark.slow
def test_an_answer_lasts_a_day_if_the_template_writes_the_date(path, monkeypatch):
    def hits():
        given = {"date_string": "1 May"}
        replies = [model.chat("Hi", seed=1), model.chat("Hi", seed=1, template_args=given)]
        return [reply.cached for reply in [*replies, model.complete("Hi", seed=1)]]

    source = "{{ date_string or strftime_now('%d %b') }} {{ messages[-1].content }}"
    twin = sdk.testing.model(lambda _: "Hi", like=tiny("parrot"), chat_template=source)
    model = sdk.cached(twin, path)
    monkeypatch.setattr(time, "strftime", lambda *_: "Monday")
    assert [hits(), hits()] == [[False] * 3, [True] * 3]
    monkeypatch.setattr(time, "strftime", lambda *_: "Tuesday")
    assert [hits(), hits()] == [[False, True, True], [True] * 3]
    assert sdk.testing.replay(path).chat("Hi", seed=1).text == "Hi"
    monkeypatch.undo()
    with sdk.serve({"m": twin}) as served, sdk.connect(served.url) as client:
        assert client.info.writes_date


def test_errors_and_cancelled_replies_are_not_kept(path):
    broken = Response("Half", error=sdk.EngineCrashError("gone"))
    model = sdk.cached(sdk.testing.model([sdk.TransportError, broken, "One two.", "Whole."]), path)
    for kind in (sdk.TransportError, sdk.EngineCrashError):
        with pytest.raises(kind):
            model.chat("Hi")
    with model.stream("Hi") as stream:
        next(stream)
    assert [model.chat("Hi").text for _ in "ab"] == ["Whole."] * 2


def test_a_hit_is_validated_again_and_its_retries_cost_nothing(path):
    model = sdk.cached(fake := sdk.testing.model([{"name": 7}, {"name": "Oslo"}]), path)
    for is_cached in (False, True):
        with pytest.raises(sdk.OutputError) as caught:
            model.chat("A city?", output=City)
        assert caught.value.partial.cached == is_cached
    replies = [model.chat("A city?", output=City, retries=1) for _ in "ab"]
    assert [(r.parsed.name, r.cached) for r in replies] == [("Oslo", False), ("Oslo", True)]
    assert len(fake.requests) == 2


def test_a_run_is_repeated_with_its_ids_and_its_signatures(path, server, remote):
    function = {"name": "weather", "arguments": '{"city": "Oslo"}'}
    call = {"index": 0, "id": "c1", "function": function, "extra_content": {"signature": "s"}}
    server.queue = [Answer(events(chunk(tool_calls=[call]), chunk("tool_calls"), "[DONE]"))]
    model = sdk.cached(remote, path)
    first, second = (model.run("Cold?", tools=[weather], temperature=0) for _ in "ab")
    assert (second.messages, second.reply.cached, len(server.seen)) == (first.messages, True, 2)
    assert "signature" in json.dumps(second.messages)


def test_health_asks_the_model_each_time(path):
    model = sdk.cached(sdk.testing.model([sdk.ServerError("no", 401)]), path)
    assert model.health().ok
    with pytest.raises(sdk.ServerError):
        model.chat("Hi")
    assert not model.health().ok


def test_a_batch_of_hits_has_no_speed(path):
    model, prompts = sdk.cached(counting(), path), [f"row {n}" for n in range(20)]
    first, second = model.batch(prompts), model.batch(prompts)
    assert [(reply.text, reply.cached) for reply in second] == [(r.text, True) for r in first]
    assert second.metrics.tokens_per_second is None
    model = sdk.cached(sdk.testing.model(), path)
    assert [model.batch(["a"], labels=["x", "y"])[0].cached for _ in "ab"] == [False, True]


def test_the_async_forms_share_the_file(path):
    async def ask():
        async with sdk.cached(fake, path) as model:
            first = await model.aio.chat("Hi")
            pieces = [piece async for piece in model.aio.stream("Hi").text()]
            assert "".join(pieces) == first.text
            assert await model.aio.embed(["a"]) == model.embed(["a"])

    fake = sdk.testing.model()
    asyncio.run(ask())
    assert len(fake.requests) == 2


def test_a_served_hit_gives_its_client_no_rate(path):
    fake = sdk.testing.model([Response("One two three four.", reasoning="Hm, yes.")])
    with sdk.serve({"m": sdk.cached(fake, path)}) as served, sdk.connect(served.url) as client:
        first, second = client.chat("Hi"), client.stream("Hi").reply
        page = httpx.get(served.url.replace("/v1", "/metrics")).text
    assert f"sdk_prompt_tokens_total {first.usage.prompt_tokens}.0" in page
    assert as_given(second) == as_given(first)
    assert second.metrics.generation_tokens_per_second is None
    assert second.metrics.prompt_tokens_per_second is None


def test_closing_closes_the_model_and_dropping_does_not(path):
    fake = sdk.testing.model()
    sdk.cached(fake, path).chat("Hi")
    with sdk.cached(fake, path) as model:
        assert model.chat("Hi").cached
    for closed in (model, fake):
        with pytest.raises(sdk.SDKError, match="closed"):
            closed.chat("Hi")
    assert [each.name for each in path.parent.iterdir()] == [path.name]


def test_wrong_arguments_are_refused(path):
    with pytest.raises(sdk.InvalidRequestError, match=r"model must be an sdk\.Model"):
        sdk.cached("org/model", path)
    with pytest.raises(sdk.InvalidRequestError, match="path"):
        sdk.cached(sdk.testing.model(), None)
