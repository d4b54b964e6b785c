"""Bad input is refused with its cause, and the model stays usable."""

import asyncio

import pytest

import sdk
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
