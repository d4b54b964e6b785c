"""A real difference never passes as rounding, and a check that is not settled is no agreement."""

import math
import random

import pytest

import sdk
from tests.compare.planted import causes
from tests.compare.test_faults import IT, RED, scored
from tests.support.scripted import Answer, says


def choice(share, words=("Yes", "No"), before=0):
    """The first word has this share. `before` tokens that both sides agree on come first."""
    top = dict(zip(words, [math.log(share), math.log(1 - share)], strict=True))
    top = dict(sorted(top.items(), key=lambda each: -each[1]))
    return scored(*[IT] * before, top | {"a": -9, "b": -10, "c": -11})


@pytest.fixture
def compare(server, other):
    """Each of `pairs` is the two answers to one prompt. `rest` answers the SDK's own."""

    def compare(pairs, rest=lambda side, seen: RED, **options):
        def answer(side, seen):
            return pairs[int(seen.prompt)][side] if seen.prompt.isdigit() else rest(side, seen)

        server.otherwise, other.otherwise = (lambda seen: answer(0, seen)), lambda s: answer(1, s)
        with sdk.connect(server.url) as a, sdk.connect(other.url) as b:
            return sdk.compare(a, b, map(str, range(len(pairs))), **{"probe": False} | options)

    return compare


OPPOSITE = {
    "at 66%": [(choice(0.66), choice(0.34))] * 20,
    "one prompt": [(choice(0.66), choice(0.34))],
    "one of many": [(choice(0.66), choice(0.34)), *[(RED, RED)] * 19],
    "after a long opening": [(choice(0.58, before=20), choice(0.42, before=20))] * 5,
    "each way": [(choice(0.57), choice(0.43)), (choice(0.43), choice(0.57))] * 10,
    "other words each time": [
        (choice(0.56, (f"a{n}", f"b{n}")), choice(0.44, (f"a{n}", f"b{n}"))) for n in range(20)
    ],
    "close, but every time": [(choice(0.51), choice(0.49)), (choice(0.49), choice(0.51))] * 20,
    "few, but all one way": [(choice(0.55), choice(0.45))] * 8,
    "close, but all one way": [(choice(0.51), choice(0.49))] * 20,
}


@pytest.mark.usefixtures("few_checks")
@pytest.mark.parametrize("name", OPPOSITE)
def test_opposite_answers_are_a_difference(compare, name):
    comparison = compare(OPPOSITE[name])
    assert [row.agree for row in comparison.rows] == [a is b for a, b in OPPOSITE[name]]
    assert (comparison.agree, comparison.causes) == (False, ["unknown"])
    assert "They differ" in str(comparison)


@pytest.mark.usefixtures("few_checks")
def test_a_drift_that_each_short_answer_could_hide_shows_in_all_together(compare):
    pair = choice(0.95), choice(0.75)
    assert compare([pair]).agree
    assert causes(compare([pair] * 20)) == ["unknown"] * 20


@pytest.mark.usefixtures("few_checks")
def test_noise_of_roundings_size_agrees_though_it_tips_many_close_calls(compare):
    rng = random.Random(0)
    logits = [rng.gauss(0, 0.3) for _ in range(100)]
    pairs = [
        [choice(1 / (1 + math.exp(each))) for each in (logit, rng.gauss(logit, 0.15))]
        for logit in logits
    ]
    comparison = compare(pairs)
    assert comparison.agree
    assert causes(comparison).count("rounding") >= 10


@pytest.mark.parametrize("shares_seeds", [True, False])
def test_two_sides_that_sample_agree_only_if_their_draws_do(compare, shares_seeds):
    def rest(side, seen):
        is_greedy = seen.body.get("temperature") == 0
        if is_greedy or (seen.body.get("seed", 0) + side * (not shares_seeds)) % 2:
            return RED
        return scored(IT, {" blue": -0.75, " red": -0.7})

    comparison = compare([(RED, RED)], rest)
    assert comparison.causes == ([] if shares_seeds else ["unknown"])
    assert comparison.agree == shares_seeds
    for words in ("Sampling is not settled", "Agreement was not shown"):
        assert (words in str(comparison)) != shares_seeds
    assert compare([(RED, RED)], rest, temperature=0).agree


@pytest.mark.parametrize(
    ("usual", "odd"), [(says("It red"), says("It blue")), (RED, scored(IT, hidden=1))]
)
def test_one_short_chat_that_differs_for_no_known_reason_is_no_agreement(compare, usual, odd):
    def rest(side, seen):
        return odd if side and seen.prompt == "Muse on a fox." else usual

    assert compare([(usual, usual)], rest).causes == ["unknown"]


@pytest.mark.usefixtures("few_checks")
def test_an_option_that_one_side_ignores_must_be_settled_on_the_other(compare):
    def rest(side, seen):
        is_probe = side and seen.body.get("logit_bias")
        return Answer({}, 409) if is_probe else says("Always the same")

    comparison = compare([(RED, RED)], rest, probe=True)
    assert comparison.options["logit_bias"] == ("ignored", "unknown")
    assert comparison.causes == ["unknown"]
