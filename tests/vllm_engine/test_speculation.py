"""With speculative decoding a step gives several tokens, and a call still means the same."""

import asyncio
import json
import shutil
from typing import Literal

import pytest

import sdk
from tests.models import tiny
from tests.models.script import CHATS
from tests.support.faults import Faults

pytestmark = pytest.mark.engine("vllm")

SPECULATION = {"method": "ngram", "num_speculative_tokens": 4, "prompt_lookup_min": 1}
# The second "script>" is drafted from the first. Each of its letters is a token.
PROMPT, ANSWER = "markup", CHATS["markup"]
POISON = "Z"


@pytest.fixture(scope="module")
def speculating(load, tmp_path_factory):
    """The parrot, with NaN in the embedding of `POISON`, and a count of the engine's steps."""
    from safetensors.numpy import load_file, save_file

    folder = shutil.copytree(tiny("parrot"), tmp_path_factory.mktemp("speculation") / "model")
    vocabulary = json.loads((folder / "tokenizer.json").read_text())["model"]["vocab"]
    weights = load_file(folder / "model.safetensors")
    weights["model.embed_tokens.weight"][vocabulary[POISON], 0] = float("nan")
    save_file(weights, folder / "model.safetensors", {"format": "pt"})
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("NUMBA_NUM_THREADS", "1")
        faults = Faults(folder.parent, patch)
        model = load(folder, context_length=512, options={"speculative_config": SPECULATION})
    with model:
        yield model, lambda: faults.journal().count("step")


@pytest.fixture
def model(speculating):
    return speculating[0]


def together(model, calls):
    async def run():
        replies = (model.aio.chat(prompt, **options) for prompt, options in calls)
        return await asyncio.gather(*replies, return_exceptions=True)

    return asyncio.run(run())


def test_fewer_steps_give_the_same_tokens_and_log_probabilities(speculating, local_parrot):
    model, steps = speculating
    before = steps()
    reply, plain = (each.chat(PROMPT, logprobs=2) for each in (model, local_parrot))
    assert steps() - before <= len(reply.token_ids) - 4
    assert (reply.text, reply.finish_reason, reply.token_ids) == (ANSWER, "stop", plain.token_ids)
    for ours, theirs in zip(reply.logprobs, plain.logprobs, strict=True):
        assert [entry.token_id for entry in ours.top] == [entry.token_id for entry in theirs.top]
        values = [[entry.logprob for entry in (place, *place.top)] for place in (ours, theirs)]
        assert values[0] == pytest.approx(values[1], abs=1e-3)
    assert model.chat(PROMPT, max_tokens=2).logprobs is None


def test_limits_and_stops_hold_inside_a_step(model, local_parrot):
    limits = [{"max_tokens": count} for count in range(18, 26)]
    stops = [{"stop": "</script>"[:end]} for end in range(3, 10)]
    others = [{"repetition_penalty": 1.8, "max_tokens": 30}]
    calls = [(PROMPT, options) for options in limits + stops + others]
    replies, plain = (
        [(r.text, r.token_ids, r.finish_reason, r.usage) for r in together(each, calls)]
        for each in (model, local_parrot)
    )
    assert replies == plain
    assert [usage.completion_tokens for *_, usage in replies[:8]] == list(range(18, 26))
    assert {text for text, *_ in replies[8:15]} == {"<script>alert(1)"}


def test_a_grammar_takes_some_drafts_and_refuses_others(model):
    text = "abcdef abcdef abcdeX abcdef"
    assert model.chat(PROMPT, output=Literal[text], thinking=False).parsed == text


def test_the_rate_is_that_of_the_tokens_after_the_first_step(model):
    reply = model.chat(PROMPT, max_tokens=26)
    seconds = reply.metrics.total_time - reply.metrics.time_to_first_token
    assert reply.metrics.generation_tokens_per_second == pytest.approx(25 / seconds, rel=0.1)
    assert reply.metrics.peak_memory > 0


def test_an_option_that_vllm_cannot_honour_fails_alone(model):
    with pytest.raises(sdk.InvalidRequestError, match=r"min_p.*speculative decoding"):
        model.chat(PROMPT, temperature=1, min_p=0.1)
    assert model.health().ok


def test_nan_fails_its_own_request_while_another_has_drafts(model):
    text = "ab" * 40
    with model.stream(PROMPT, output=Literal[text], thinking=False) as stream:
        pieces = stream.text()
        begun = "".join(next(pieces) for _ in range(6))
        for failure in together(model, [(POISON, {"max_tokens": 1})] * 2):
            assert "logits are NaN" in str(failure)
        assert json.loads(begun + "".join(pieces)) == text
    assert model.chat("colours").text == CHATS["colours"]


def test_a_job_does_not_resume_with_other_speculation(model, tmp_path):
    path = tmp_path / "checkpoint"
    model.batch(["colours"], checkpoint=path, max_tokens=1)
    header, row = map(json.loads, path.read_text().splitlines())
    assert [key for key in header["model"] if "." in key] == ["options.speculative_config"]
    del header["model"]["options.speculative_config"]
    path.write_text(f"{json.dumps(header, separators=(',', ':'))}\n{json.dumps(row)}\n")
    with pytest.raises(sdk.InvalidRequestError, match="speculative_config was unset and is now"):
        model.batch(["colours", "space"], checkpoint=path, max_tokens=1)


def test_reasoning_is_closed_inside_a_step(model, local_parrot):
    typed = {"thinking": True, "output": Literal["a", "b"]}
    calls = [("ponder", {**typed, "max_reasoning_tokens": count}) for count in range(1, 7)]
    replies, plain = (
        [(r.reasoning, r.parsed, r.token_ids) for r in together(each, calls)]
        for each in (model, local_parrot)
    )
    assert replies == plain
