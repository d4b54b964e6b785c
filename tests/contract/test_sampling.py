"""Sampled tokens follow the distribution that the rules give, worked out here by hand."""

import math
from collections import Counter

import pytest

from tests.models import reference
from tests.support.calls import alone, together

pytestmark = pytest.mark.engine

DRAWS = 600
# So many draws take seconds, so only the cases that combine rules run twice.
COSTLY = pytest.mark.float32_only


def expected(case, *, repetition_penalty=1.0, temperature=1.0, min_p=0.0, top_k=0, top_p=1.0):
    logits = list(case["first_logits"])
    for token in set(case["prompt_ids"]):
        logits[token] *= 1 / repetition_penalty if logits[token] > 0 else repetition_penalty
    best = max(logits)
    weights = sorted(((math.exp((x - best) / temperature), i) for i, x in enumerate(logits)))[::-1]
    weights = [pair for pair in weights if pair[0] >= min_p][: top_k or None]
    total, kept = sum(weight for weight, _ in weights), {}
    for weight, token in weights:
        if sum(kept.values()) >= top_p * total:
            break
        kept[token] = weight
    return {token: weight / sum(kept.values()) for token, weight in kept.items()}


def draw(model, case, options):
    calls = [(case["prompt"], {"max_tokens": 1, "seed": seed, **options}) for seed in range(DRAWS)]
    return Counter(reply.token_ids[0] for reply in together(model, calls))


def fits(counts, probabilities):
    """Pearson's test at about five standard deviations, with the rare tokens pooled."""
    if not counts.keys() <= probabilities.keys():
        return False
    bins = [(counts[t], p * DRAWS) for t, p in probabilities.items() if p * DRAWS >= 5]
    rest = DRAWS - sum(n for n, _ in bins), DRAWS - sum(mean for _, mean in bins)
    bins += [rest] if rest[1] > 1 else []
    statistic = sum((n - mean) ** 2 / mean for n, mean in bins)
    return statistic < len(bins) + 5 * math.sqrt(2 * len(bins))


@pytest.mark.parametrize(
    ("options", "wrong"),
    [
        pytest.param({"temperature": 0.6, "top_k": 0}, {"temperature": 1.0}, marks=COSTLY),
        pytest.param({"temperature": 2.0, "top_k": 4}, {"top_k": 5}, marks=COSTLY),
        pytest.param({"temperature": 0.5, "top_k": 0, "top_p": 0.6}, {"top_p": 0.9}, marks=COSTLY),
        pytest.param(
            {"temperature": 1.6, "top_k": 0, "min_p": 0.4},
            {"min_p": 0.4 ** (1 / 1.6)},
            marks=COSTLY,
        ),
        # top_p is taken of what top_k leaves.
        ({"temperature": 1.5, "top_k": 12, "top_p": 0.5, "min_p": 0.05}, {"top_p": 1.0}),
        ({"temperature": 0.8, "top_k": 8, "repetition_penalty": 0.25}, {"repetition_penalty": 1.0}),
    ],
)
def test_distribution(sliding, options, wrong):
    case = reference("sliding")[0]
    counts = draw(sliding, case, options)
    assert fits(counts, expected(case, **options))
    assert not fits(counts, expected(case, **options | wrong))


@pytest.mark.float32_only
def test_unset_values_come_from_the_generation_config(sliding):
    case = reference("sliding")[0]
    assert fits(draw(sliding, case, {}), expected(case, temperature=0.7, top_k=5))


@pytest.mark.float32_only
def test_with_no_generation_config_it_is_greedy_until_a_filter_is_given(parrot):
    def tokens(**options):
        calls = [("zq", {"max_tokens": 12, "seed": seed, **options}) for seed in range(6)]
        return [reply.token_ids for reply in together(parrot, calls)]

    assert tokens() == tokens(temperature=0)
    assert tokens(top_k=50) == tokens(top_k=50, temperature=1) != tokens()


@pytest.mark.float32_only  # A batch changes bfloat16's rounding, and so a close draw.
def test_a_seed_gives_the_same_alone_and_in_a_batch(sliding):
    options = {"max_tokens": 24, "temperature": 1.2, "top_k": 50, "ignore_eos": True}
    by_itself = sliding.complete("the cat", seed=7, **options).token_ids
    seeds = [1, 7, None, 7, None]
    batch = together(sliding, [("the cat", {"seed": seed, **options}) for seed in seeds])
    assert batch[1].token_ids == batch[3].token_ids == by_itself
    assert len({tuple(reply.token_ids) for reply in batch}) == 4


def test_a_batch_changes_few_seeded_draws(sliding):
    options = {"max_tokens": 2, "temperature": 1.2, "top_k": 50, "ignore_eos": True}
    calls = [("the cat", {"seed": seed, **options}) for seed in range(40)]
    singly = [tuple(alone(sliding, prompt, **options).token_ids) for prompt, options in calls]
    batch = [tuple(reply.token_ids) for reply in together(sliding, calls)]
    # Rounding tips about one draw in a hundred. Draws that ignore the seed hardly ever agree.
    assert len(set(singly)) > 30
    assert sum(a != b for a, b in zip(singly, batch, strict=True)) <= 6


def test_logprobs_come_before_penalty_and_temperature(sliding, precision, reference_model):
    case = reference("sliding")[0]
    options = {"temperature": 0.5, "repetition_penalty": 0.4, "top_k": 8, "seed": 3}
    reply = sliding.complete(case["prompt"], max_tokens=1, logprobs=3, **options)
    (record,) = reply.logprobs
    if precision == "float32":
        assert record.logprob == pytest.approx(math.log(expected(case)[record.token_id]), abs=5e-3)
        assert [other.token_id for other in record.top] == case["top_ids"][0]
    else:
        reference_model.assert_logprobs(sliding.info.name, case["prompt"], reply)


@pytest.mark.parametrize(
    "options",
    [{"top_p": 1e-60}, {"min_p": 1}, {"top_k": 1}, {"temperature": 1e-30, "top_k": 2**31 - 1}],
)
def test_the_ends_of_each_range_leave_the_best_token(sliding, options, assert_greedy):
    case = reference("sliding")[0]
    reply = sliding.complete(case["prompt"], max_tokens=5, seed=2**63 - 1, **options)
    assert_greedy(sliding, case["prompt"], reply, case["token_ids"][:5])
