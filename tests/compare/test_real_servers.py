"""Planted causes, between a local engine and vLLM's or mlx-lm's own server."""

import pytest

import sdk
from tests.compare import planted
from tests.compare.planted import PROMPTS, causes, thorough
from tests.models import tiny
from tests.models.script import TEMPLATE
from tests.support.environments import python_of

pytestmark = pytest.mark.engine("vllm", "mlx")


@pytest.fixture
def laptop(engine):
    """vLLM is slow to start, so its server is compared with another engine."""
    python = python_of("mlx") if engine == "vllm" else None
    return lambda model, **more: sdk.load(
        model, engine="mlx", dtype="float32", python=python, **more
    )


@pytest.mark.usefixtures("few_checks")
def test_the_same_model_agrees_but_for_what_the_server_ignores(engine, local_parrot, served_parrot):
    comparison = sdk.compare(local_parrot, served_parrot, PROMPTS)
    assert causes(comparison) == [None] * 3
    assert all(row.drift < 0.001 for row in comparison.rows)
    assert comparison.tolerance == 0.005  # The server follows float32 too closely to be less.
    assert {local for local, _ in comparison.options.values()} == {None}
    found = {name: served for name, (_, served) in comparison.options.items()}
    expected = dict.fromkeys(found, "honoured")
    if engine == "mlx":
        expected |= dict.fromkeys(["output", "tool_choice", "ignore_eos", "logprobs"], "ignored")
        expected["min_tokens"] = "refused"
    assert found == expected
    assert comparison.causes == {"vllm": [], "mlx": ["options"]}[engine]


@pytest.mark.usefixtures("few_checks")
def test_a_changed_template(laptop, served_parrot):
    with laptop(tiny("parrot"), chat_template="Be brief.\n" + TEMPLATE) as model:
        comparison = sdk.compare(model, served_parrot, PROMPTS, probe=False)
    assert (comparison.causes, causes(comparison)) == (["template"], ["template"] * 3)
    assert {a - b for a, b in (row.prompt_tokens for row in comparison.rows)} == {10}


@pytest.mark.engine("vllm")
@pytest.mark.usefixtures("few_checks")
def test_a_changed_token_of_the_template_shows_under_any_tolerance(laptop, served_parrot):
    template = TEMPLATE.replace("{{ message.role }}\n", "{{ message.role }}\t")
    with laptop(tiny("parrot"), chat_template=template) as model:
        options = {"probe": False, "tolerance": 100, "system": "Hi"}
        comparison = sdk.compare(model, served_parrot, ["colours"], **options)
    assert comparison.causes == ["template"]
    assert "is '\\t' on A and id " in comparison.rows[0].detail


@pytest.mark.usefixtures("few_checks")
def test_a_changed_weight_gives_the_first_token_that_differs_and_its_gap(
    laptop, local_parrot, served_parrot, tmp_path
):
    with laptop(planted.with_weight(tmp_path, -1)) as changed:
        comparison = sdk.compare(served_parrot, changed, PROMPTS, probe=False, max_tokens=8)
        options = {"max_tokens": 8, "logprobs": 5}
        replies = [[m.chat(p, **options) for m in (local_parrot, changed)] for p in PROMPTS]
    rows = comparison.rows
    assert comparison.causes == ["weights"]
    assert any(row.gap for row in rows)
    for row, (a, b) in zip(rows, replies, strict=True):
        assert (row.cause, row.answers) == ("weights", (a.text, b.text))
        assert a.token_ids[: row.position] == b.token_ids[: row.position]
        one, other = a.logprobs[row.position], b.logprobs[row.position]
        assert one.token_id != other.token_id
        assert row.tokens == (one.token, other.token)
        leads = [
            own.logprob - listed.logprob
            for own, rival in ((one, other), (other, one))
            for listed in own.top
            if listed.token_id == rival.token_id
        ]
        assert row.gap == (pytest.approx(max(leads), abs=1e-3) if leads else None)


@pytest.mark.engine("mlx")
@pytest.mark.usefixtures("few_checks")
@thorough
def test_a_change_as_small_as_rounding_says_how_to_settle_it(laptop, served_parrot, tmp_path):
    with laptop(planted.with_weight(tmp_path, 1.02)) as changed:
        lenient, strict = (
            sdk.compare(changed, served_parrot, ["colours"], probe=False, tolerance=tolerance)
            for tolerance in (None, 0.005)
        )
    assert (lenient.agree, strict.causes) == (True, ["weights"])
    assert "if both run float32, they differ" in str(lenient)


@pytest.mark.engine("mlx")
def test_mlx_lms_logprobs_are_the_generated_tokens_or_an_error(local_parrot, served_parrot):
    whole = {"logprobs": 5, "extra_body": {"stream": False}}
    local = local_parrot.chat("emoji", logprobs=5).logprobs
    served = served_parrot.chat("emoji", temperature=0, **whole).logprobs
    assert [(r.token, r.token_id) for r in served] == [(r.token, r.token_id) for r in local]
    assert [r.logprob for r in served] == pytest.approx([r.logprob for r in local], abs=1e-3)
    with pytest.raises(sdk.ServerError, match="ignored logprobs"):
        served_parrot.chat("emoji", temperature=0.1, **whole)


def test_a_default_temperature_matters_only_if_the_caller_sets_none(
    engine, laptop, served_parrot, tmp_path
):
    with laptop(planted.with_defaults(tmp_path, do_sample=True, temperature=1.5)) as model:
        comparison = sdk.compare(model, served_parrot, ["colours"], probe=False)
        assert (comparison.causes, causes(comparison)) == (["sampling"], [None])
        if engine == "vllm":
            comparison = sdk.compare(model, served_parrot, ["colours"], probe=False, temperature=1)
            assert comparison.causes == ["unknown"]
            assert "Sampling is not settled" in str(comparison)
