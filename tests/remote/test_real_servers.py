"""What the contract suite does not cover, on vLLM's and mlx-lm's own servers."""

import asyncio
import math
import subprocess
import sys
from typing import Literal

import httpx
import pytest

import sdk
from tests.models import tiny
from tests.models.script import CHATS
from tests.support.calls import user
from tests.support.processes import wait_until

pytestmark = pytest.mark.engine("vllm", "mlx")
on_vllm = pytest.mark.engine("vllm")


@pytest.mark.parametrize("ending", ["", "/", "/v1", "/v1/", "/v1/chat/completions"])
def test_any_form_of_the_url_finds_the_only_model(server_url, ending):
    with sdk.connect(server_url + ending) as model:
        assert model.info.name == str(tiny("parrot"))
        assert model.health().ok


def test_a_server_says_what_the_local_engine_says(served_parrot, local_parrot):
    for prompt in ("colours", "emoji"):
        served, local = (m.chat(prompt, temperature=0) for m in (served_parrot, local_parrot))
        assert (served.text, served.finish_reason) == (local.text, "stop")
        assert served.usage.prompt_tokens == local.usage.prompt_tokens
        assert served.usage.completion_tokens == local.usage.completion_tokens
    options = {"max_tokens": 3, "temperature": 0}
    assert served_parrot.complete("blue", **options).text == (
        local_parrot.complete("blue", **options).text
    )


def test_times_are_measured_and_what_is_unknown_is_none(served_parrot):
    metrics = served_parrot.chat("emoji", temperature=0).metrics
    assert 0 < metrics.time_to_first_token < metrics.total_time < math.inf
    assert 0 < metrics.generation_tokens_per_second < math.inf
    assert (metrics.queue_time, metrics.peak_memory) == (None, None)


def test_a_real_server_gets_both_rates(served_parrot):
    """A busy machine may read some answer in one burst, which rightly has no rates."""
    found = [served_parrot.chat("colours", temperature=0).metrics for _ in range(10)]
    assert any(m.prompt_tokens_per_second and m.generation_tokens_per_second for m in found)


def test_a_batch_comes_back_in_order(served_parrot):
    prompts = ["colours", "emoji", ""] * 20
    results = served_parrot.batch(prompts, temperature=0, progress=False)
    assert [r.text if isinstance(r, sdk.Reply) else "" for r in results] == [
        CHATS.get(prompt, "") for prompt in prompts
    ]


@pytest.mark.parametrize("kind", [httpx.Client, httpx.AsyncClient])
def test_a_users_own_client_is_used_and_left_open(server_url, kind):
    seen = []

    def note(request):
        seen.append((request.url.path, request.headers["x-team"]))

    async def anote(request):
        note(request)

    hooks = {"request": [note if kind is httpx.Client else anote]}
    client = kind(event_hooks=hooks, limits=httpx.Limits(max_keepalive_connections=0))
    with sdk.connect(server_url, http_client=client, headers={"X-Team": "a"}) as model:
        assert model.chat("colours", temperature=0).text == CHATS["colours"]
    assert seen == [("/v1/models", "a"), ("/v1/chat/completions", "a")]
    assert not client.is_closed


def test_the_command_line_takes_a_url(server_url):
    command = [sys.executable, "-m", "sdk", "chat", "--url", server_url, "--temperature=0"]
    done = subprocess.run([*command, "colours"], capture_output=True, text=True, check=True)
    assert done.stdout == CHATS["colours"] + "\n"


@on_vllm
def test_a_prompt_that_is_too_long_and_an_unknown_model(served_parrot, server_url):
    with pytest.raises(sdk.ContextLengthError, match="8192"):
        served_parrot.chat("z" * 9000)
    with sdk.connect(server_url, "nobody") as model, pytest.raises(sdk.ServerError) as refusal:
        model.chat("a")
    assert refusal.value.status == 404
    assert "nobody" in str(refusal.value)


@on_vllm
def test_an_unset_length_is_the_room_in_the_context(served_parrot):
    reply = served_parrot.complete("z" * 8150, ignore_eos=True)
    assert (reply.usage.completion_tokens, reply.finish_reason) == (42, "length")


@on_vllm
@pytest.mark.parametrize("call", ["chat", "complete"])
def test_tokens_and_logprobs_are_the_local_engines(served_parrot, local_parrot, call):
    options = {"max_tokens": 10, "ignore_eos": True, "logprobs": 1, "temperature": 0}
    served, local = (getattr(m, call)("colours", **options) for m in (served_parrot, local_parrot))
    assert [record.token_id for record in served.logprobs] == served.token_ids == local.token_ids
    assert [record.top[0].logprob for record in served.logprobs] == pytest.approx(
        [record.logprob for record in local.logprobs], abs=1e-3
    )


@on_vllm
def test_extra_body_reaches_the_server(served_parrot):
    reply = served_parrot.chat("colours", max_tokens=3, extra_body={"allowed_token_ids": [50]})
    assert reply.token_ids == [50] * 3


@on_vllm
def test_an_image_part_reaches_the_server(served_parrot):
    image = {"type": "image_url", "image_url": {"url": "data:image/png;base64,"}}
    with pytest.raises(sdk.ServerError, match="not a multimodal model"):
        served_parrot.chat(user([{"type": "text", "text": "What is it?"}, image]))


@on_vllm
def test_every_way_to_cancel_stops_the_work_on_the_server(served_parrot):
    endless = {"max_tokens": 8000, "ignore_eos": True}

    def leave():
        with served_parrot.stream("colours", **endless) as stream:
            next(stream)

    def time_out():
        with pytest.raises(sdk.RequestTimeoutError):
            served_parrot.chat("colours", timeout=0.5, **endless)

    async def cancel():
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(served_parrot.aio.chat("colours", **endless), 0.5)

    def stop():
        served_parrot.chat("colours", stop="green", temperature=0, **endless)

    for end in (leave, time_out, lambda: asyncio.run(cancel()), stop):
        before = served_parrot.vllm.metrics().generation_tokens
        end()
        wait_until(lambda: served_parrot.vllm.metrics().requests_running == 0)
        assert served_parrot.vllm.metrics().generation_tokens - before < 4000


def paint(colour: Literal["red", "blue"]) -> None:
    """Paint it."""


@on_vllm
def test_typed_output_and_forced_tools_are_enforced(served_parrot):
    options = {"temperature": 0, "max_tokens": 200}
    assert served_parrot.chat("a", output=Literal["yes", "no"], **options).parsed in ("yes", "no")
    # vLLM's grammar allows any white space, with which the parrot would fill its whole answer.
    blanks = {str(token): -100 for blank in " \t\r" for token in served_parrot.vllm.tokenize(blank)}
    blanks |= {str(token): -50 for token in served_parrot.vllm.tokenize("\n")}
    options["extra_body"] = {"logit_bias": blanks}
    reply = served_parrot.chat("a", tools=[paint], tool_choice="paint", **options)
    (call,) = reply.tool_calls
    assert (call.name, reply.finish_reason) == ("paint", "tool_calls"), call.raw_arguments
    assert call.arguments in ({"colour": "red"}, {"colour": "blue"}), call.raw_arguments


@pytest.mark.engine("mlx")
def test_what_the_server_ignores_is_an_error_that_keeps_the_text(served_parrot):
    for options in ({"output": bool}, {"tools": [paint], "tool_choice": "required"}):
        with pytest.raises(sdk.OutputError) as failure:
            served_parrot.chat("colours", **options)
        assert failure.value.partial.text == CHATS["colours"]
    with pytest.raises(sdk.ServerError, match="ignored logprobs"):
        served_parrot.chat("colours", logprobs=1)
