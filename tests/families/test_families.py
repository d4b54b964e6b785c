"""In float32, each family's greedy tokens and their log-probabilities are `generate`'s."""

import pytest

from tests.families.engines import FAMILIES, REUSE_TURNS
from tests.models.families import checkpoint, reference
from tests.support.calls import alone, together

# Several chunks for the longer prompts, which end between a family's own chunks and windows.
OPTIONS = {"torch": {"prefill_step_size": 50}, "mlx": {"prefill_step_size": 50}}
GREEDY = {"temperature": 0, "max_tokens": 12, "ignore_eos": True, "logprobs": 0}


def assert_generates(case, reply):
    count = len(reply.token_ids)
    assert reply.usage.prompt_tokens == len(case["prompt_ids"])
    assert reply.token_ids == case["token_ids"][:count]
    logprobs = [record.logprob for record in reply.logprobs]
    assert logprobs == pytest.approx(case["logprobs"][:count], abs=1e-3)


@pytest.mark.parametrize(
    "family",
    [
        pytest.param(family, marks=pytest.mark.engine(engine), id=f"{family}-{engine}")
        for engine, families in FAMILIES.items()
        for family in families
    ],
)
def test_alone_and_together(load, engine, family):
    *texts, first_turn, second_turn = cases = reference(family)
    with load(checkpoint(family), options=OPTIONS.get(engine), context_length=512) as model:
        # Together comes first, so that these prompts are prefilled side by side and not reused.
        lengths = [12, 5, 12, 9]
        calls = [
            (case["prompt"], GREEDY | {"max_tokens": length})
            for case, length in zip([*texts, first_turn], lengths, strict=True)
        ]
        batched = together(model, calls)
        single = [alone(model, case["prompt"], **GREEDY) for case in reversed(cases)][::-1]

    assert [len(reply.token_ids) for reply in batched + single] == lengths + [12] * len(cases)
    for case, reply in zip([*texts, first_turn, *cases], batched + single, strict=True):
        assert_generates(case, reply)
    if family in REUSE_TURNS[engine]:
        pairs = zip(first_turn["prompt_ids"], second_turn["prompt_ids"], strict=False)
        shared = [one == other for one, other in pairs].index(False)
        assert shared // 2 <= single[-1].usage.cached_tokens <= shared
