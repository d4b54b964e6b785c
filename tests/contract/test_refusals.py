"""Bad input is refused with its cause, and the model stays usable."""

import asyncio
import json
import re
import shutil
import sys
from typing import Literal

import pytest

import sdk
from tests.models import tiny
from tests.models.script import CHATS
from tests.support.calls import user

pytestmark = pytest.mark.engine

IMAGE = [{"type": "image_url", "image_url": {"url": "data:image/png;base64,"}}]


@pytest.mark.served
@pytest.mark.parametrize(
    ("prompt", "options", "message"),
    [
        ("", {}, "prompt is empty"),
        ("a", {"max_token": 3}, "unknown option 'max_token'; did you mean 'max_tokens'"),
        ("a", {"temperature": -1}, "temperature must be a number from 0 to 2, not -1"),
    ],
)
def test_a_bad_argument_is_refused_by_name(parrot, prompt, options, message):
    for call in (parrot.chat, parrot.complete):
        with pytest.raises(sdk.InvalidRequestError, match=message) as refusal:
            call(prompt, **options)
        assert refusal.value.partial is None
    assert parrot.chat("colours").text == CHATS["colours"]


@pytest.mark.parametrize(
    ("prompt", "options", "message"),
    [
        ("a", {"extra_body": {"n": 1}}, "extra_body"),
        ("a", {"reasoning_effort": "high"}, "no use for 'reasoning_effort'"),
        ("a", {"template_args": {"enable_thnking": True}}, "no use for 'enable_thnking'"),
        ("a", {"template_args": {"messages": []}}, "cannot set 'messages'"),
        (user(IMAGE), {}, "local engines take only text"),
        ([{"role": "tool", "content": "4"}], {}, "a tool result must follow a call"),
        ([{"role": "system", "content": "a"}], {}, "refused these messages: a system message"),
    ],
)
def test_a_refusal_names_its_cause(parrot, prompt, options, message):
    with pytest.raises(sdk.InvalidRequestError, match=message) as refusal:
        parrot.chat(prompt, **options)
    assert refusal.value.partial is None
    assert parrot.chat("colours").text == CHATS["colours"]


def test_an_over_long_prompt_fails_alone(parrot):
    async def run():
        calls = [parrot.aio.chat(prompt) for prompt in ("emoji", "z" * 9000, "space")]
        return await asyncio.gather(*calls, return_exceptions=True)

    before, refusal, after = asyncio.run(run())
    assert (before.text, after.text) == (CHATS["emoji"], CHATS["space"])
    assert isinstance(refusal, sdk.ContextLengthError)
    assert "9,008 tokens but the context holds 8,192" in str(refusal)


@pytest.mark.parametrize("text", ["z ", "<|im_end|>", "z"])
def test_a_huge_prompt_is_refused_from_its_first_part(parrot, text):
    for call in (parrot.chat, parrot.complete):
        with pytest.raises(sdk.ContextLengthError, match="at least") as refusal:
            call(text * (10**7 // len(text)))
        counted = re.search(r"at least ([\d,]+)", str(refusal.value))[1]
        assert int(counted.replace(",", "")) < 50_000


def test_the_advice_for_a_long_prompt_can_work(parrot, sliding):
    with pytest.raises(sdk.ContextLengthError, match=r"or use a model with a longer context$"):
        parrot.complete("z" * 9000)
    with pytest.raises(sdk.ContextLengthError, match="context_length, which can go up to 1,024"):
        sliding.complete("z" * 9000)


def test_a_schema_that_is_too_deep_fails_alone(parrot):
    schema = {"type": "null"}
    for _ in range(600):
        schema = {"properties": {"a": schema}}
    usual = sys.getrecursionlimit()
    sys.setrecursionlimit(20_000)
    try:
        with pytest.raises(sdk.InvalidRequestError, match="the limit is 64 levels"):
            parrot.chat("a", tools=[{"name": "f", "parameters": schema}])
    finally:
        sys.setrecursionlimit(usual)
    assert parrot.chat("colours").text == CHATS["colours"]


def test_a_schema_that_the_wire_could_not_carry_fails_alone_or_runs(parrot):
    restarts = parrot.stats().restarts
    assert parrot.chat("a", output=Literal[10**30]).parsed == 10**30

    def tool() -> None: ...

    tool.__doc__ = "Half a pair: \ud83d"
    with pytest.raises(sdk.InvalidRequestError, match="surrogate"):
        parrot.chat("a", tools=[tool])
    assert parrot.health().restarts == restarts


def parrot_with_nan(tmp_path, name, row):
    from safetensors.numpy import load_file, save_file

    folder = shutil.copytree(tiny("parrot"), tmp_path / "model")
    weights = load_file(folder / "model.safetensors")
    weights[name][row, 0] = float("nan")
    save_file(weights, folder / "model.safetensors", {"format": "pt"})
    return folder


def test_nan_logits_fail_their_own_request_and_no_other(load, tmp_path):
    vocabulary = json.loads((tiny("parrot") / "tokenizer.json").read_text())["model"]["vocab"]
    folder = parrot_with_nan(tmp_path, "model.embed_tokens.weight", vocabulary["a"])
    shared = "z" * 200

    async def run():
        poisoned = [{}, {"output": bool}, {"temperature": 1, "logprobs": 1}]
        calls = [model.aio.chat(f"{shared} a", max_tokens=9, **options) for options in poisoned]
        return await asyncio.gather(model.aio.chat("colours"), *calls, return_exceptions=True)

    with load(folder) as model:
        sound, *failures = asyncio.run(run())
        assert sound.text == CHATS["colours"]
        for failure in failures:
            assert isinstance(failure, sdk.SDKError)
            assert "NaN or infinite in float32; no dtype is wider" in str(failure)
        assert model.chat(shared, max_tokens=1).usage.completion_tokens == 1
        health = model.health()  # Its prompt has an "a".
        assert (health.ok, health.restarts, "NaN" in health.error) == (False, 0, True)


@pytest.mark.engine("torch", "mlx")
def test_nan_in_attention_alone_is_not_healthy_and_another_dtype_is_suggested(load, tmp_path):
    folder = parrot_with_nan(tmp_path, "model.layers.0.self_attn.q_proj.weight", 0)
    with load(folder, dtype="float16") as model:
        assert 'load it with dtype="bfloat16" or "float32"' in model.health().error


def test_the_longest_prompt_leaves_room_for_one_token(sliding):
    longest = "z" * 638
    assert sliding.count_tokens(longest) == 639
    assert sliding.complete(longest).usage.completion_tokens == 1
    with pytest.raises(sdk.ContextLengthError):
        sliding.complete(longest + "z")


def test_a_base_model_says_that_it_cannot_chat(gpt2):
    assert gpt2.info.has_chat_template is False
    with pytest.raises(sdk.InvalidRequestError, match=r"no chat template.*use complete\(\)"):
        gpt2.chat("Hello")
    assert gpt2.health().ok
