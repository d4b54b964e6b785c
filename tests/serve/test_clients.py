"""Clients that others wrote, on real models."""

import json
import os
import subprocess
from pathlib import Path

import pytest

from tests.models import SMOL
from tests.models.vision import SMOL_VLM
from tests.support.environments import python_of
from tests.support.serving import serving

pytestmark = pytest.mark.engine("torch")


def client(*arguments):
    command = [python_of("clients"), "-P", Path(__file__).with_name("clients.py"), *arguments]
    # Everything is on this machine, and `datasets` would count each load on its own host.
    offline = os.environ | {"HF_HUB_OFFLINE": "1", "HF_UPDATE_DOWNLOAD_COUNTS": "0"}
    run = subprocess.run(command, capture_output=True, text=True, env=offline)
    assert run.returncode == 0, run.stderr[-4000:]
    return json.loads(run.stdout.splitlines()[-1])


@pytest.fixture(scope="module")
def granite(load):
    with load("ibm-granite/granite-4.0-350m") as model, serving(model) as url:
        yield url


@pytest.fixture(scope="module")
def smolvlm(load, tmp_path_factory):
    """It sees a picture whole, which is far less work than seeing it in tiles."""
    from transformers.utils import cached_file

    folder = tmp_path_factory.mktemp("smolvlm")
    for file in Path(cached_file(SMOL_VLM, "model.safetensors")).parent.iterdir():
        if file.name == "preprocessor_config.json":
            settings = json.loads(file.read_text()) | {"do_image_splitting": False}
            (folder / file.name).write_text(json.dumps(settings))
        else:
            (folder / file.name).symlink_to(file)
    with load(folder) as model, serving(model) as url:
        yield url


@pytest.mark.parametrize(
    ("api", "passed", "others"),
    [
        # It skips its tests of reasoning, by the model's name. We let `model` be left out.
        ("openai-chat", 7, {"chat-reasoning-summary": "skipped", "chat-error-handling": "failed"}),
        (
            "open-responses",
            10,
            # We have no compaction, which it allows with a warning.
            {
                "reasoning-summary": "skipped",
                "error-handling": "failed",
                "compact-response": "passed",
            },
        ),
        ("anthropic", 8, {"anth-thinking-display": "skipped"}),
    ],
)
def test_llm_comply(granite, smolvlm, api, passed, others):
    results = client("comply", api, granite, smolvlm)
    left = [result for result in results if result["status"] != "passed" or "warnings" in result]
    assert {result["id"]: result["status"] for result in left} == others, left
    assert len(results) - len(left) == passed


def test_openai_python_parses_streams_and_is_refused(granite):
    assert client("openai_python", granite) == {
        "city": "Oslo",
        "call": "Paris",
        "usage": True,
        "refusal": "the body's modalities=['audio'] cannot be honoured; remove it",
    }


def test_anthropics_client_parses_counts_runs_a_tool_and_is_refused(granite):
    assert client("anthropic_python", granite) == {
        "city": "Oslo",
        "uncounted": 0,
        "stopped": [" 3, 4, ", "stop_sequence", "5"],
        "asked": ["Paris"],
        "reasons": ["tool_use", "end_turn"],
        "has_result": True,
        "errors": [
            ["NotFoundError", "not_found_error"],
            ["BadRequestError", "invalid_request_error"],
        ],
    }


def test_instructor_gets_partial_results(granite):
    for api, (*partials, last) in client("instructor_partials", granite).items():
        assert last == ["Ada Lovelace", 36], api
        assert any(name and name != last[0] for name, _ in partials), (api, partials)


def test_openai_agents_streams_a_tool_loop_and_goes_on_to_a_typed_result(granite):
    found = client("openai_agents", granite)
    streamed, final = found.pop("texts")
    assert (streamed, "21.5" in final) == (final, True)
    assert found == {"asked": ["Paris"], "typed": {"city": "Paris", "celsius": 21.5}}


def test_pydantic_ai_calls_a_tool_and_gets_a_typed_result(granite):
    found = client("pydantic_ai", granite)
    assert found == {"output": {"city": "Paris", "celsius": 21.5}, "asked": ["Paris"]}


def test_lm_evaluation_harness_gets_what_its_transformers_back_end_does(smol, tmp_path):
    with serving(smol) as url:
        found = client("harness", url, SMOL, tmp_path)
    (served, is_greedy), (own, is_own_greedy) = (zip(*each, strict=True) for each in found.values())
    assert (len(served), set(is_greedy)) == (9, {True, False})
    assert (served, is_greedy) == (pytest.approx(own, abs=1e-3), is_own_greedy)
