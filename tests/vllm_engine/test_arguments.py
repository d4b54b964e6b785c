"""What reaches vLLM, and what comes back when it gives a request up."""

import json
import subprocess
import sys

import pytest

from sdk._engines.interface import NOT_A_NUMBER
from tests.models import tiny
from tests.support.environments import ROOT

pytestmark = pytest.mark.engine("vllm")


@pytest.fixture(scope="module")
def run():
    command = [sys.executable, "-m", "tests.vllm_engine.observe", tiny("parrot")]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-4000:]
    return done


@pytest.fixture(scope="module")
def seen(run):
    return json.loads(run.stdout.partition("\nobserved ")[2].splitlines()[0])


def test_plain_values_arrive_as_vllms_own_types(seen):
    assert seen["options"] == [64, "{'experts'}", "mine", "CPU_ATTN", "O0"]


def test_a_name_a_choice_and_a_key_are_checked_against_the_installed_vllm(seen):
    assert seen["misspelt"].endswith("did you mean 'kv_cache_dtype'?")
    assert seen["choice"].endswith("did you mean 'priority'?")
    assert "vLLM refuses this compilation_config" in seen["key"]
    assert "mdoe" in seen["key"]


def test_batches_are_as_large_as_those_of_vllms_llm_class(seen):
    assert seen["batch"] == seen["llm_batch"]


def test_vllm_takes_text_alone_with_the_same_tokenizer_and_no_deprecated_input(run, seen):
    assert (seen["language_model_only"], seen["tokenizer_mode"]) == (True, "hf")
    assert "Passing raw prompts" not in run.stdout + run.stderr


def test_only_a_sampled_request_with_a_seed_sends_one_and_the_others_are_random(seen):
    assert seen["seeds"][:5] == [None, 7, 7, None, None]
    _, seeded, again, unseeded, other = seen["answers"]
    assert seeded == again != unseeded != other
    assert len(set(seen["engine_seeds"])) == 2


def test_a_request_that_vllm_ends_with_an_error_fails_alone(seen):
    assert seen["failures"] == ["vLLM ended the request with the reason 'error'"]
    assert seen["survivor"] == seen["answers"][0]


def test_an_aborted_request_goes_on_from_a_longer_prompt(seen):
    assert seen["continued"] == seen["answers"][0]


def test_infinite_logits_fail_their_request_whatever_token_is_sampled(seen):
    assert seen["infinite"] == NOT_A_NUMBER


def test_the_kv_cache_is_zeroed_only_once_the_prefix_cache_has_forgotten_it(seen):
    assert seen["not_reset"] == {"is_zero": False, "has_room": False}
    before, after = seen["logprobs"]
    assert after == pytest.approx(before, abs=1e-4)
    assert seen["reset"] == {"is_zero": True, "has_room": True}
