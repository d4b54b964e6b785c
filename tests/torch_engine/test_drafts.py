"""Whatever is drafted, the tokens and their log-probabilities are those of plain decoding."""

import random

import pytest
from msgspec.structs import replace

from sdk._engines.interface import Sampling
from tests.support.drafts import drain_with_drafts
from tests.torch_engine.support import BATCHED, DEVICES, GREEDY, HYBRID, make, request, start

pytestmark = pytest.mark.engine("torch")

DRAWN = Sampling(repetition_penalty=1.3, temperature=0.9, min_p=0.01, top_k=40, top_p=0.95, seed=5)


def mixed_requests(lengths=(50, 3, 20, 500)):
    """The first and the last are far apart in length, and all cross pages."""
    draw = random.Random(0)
    return [
        replace(request(n, draw.choices(range(3, 99), k=k), 30, (GREEDY, DRAWN)[n % 2]), logprobs=1)
        for n, k in enumerate(lengths)
    ]


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("kind", [kind for kind in BATCHED if kind not in HYBRID])
def test_right_and_wrong_drafts_change_nothing_but_the_steps(kind, device):
    engine = start(make(kind, device), cpu_accelerators=False)
    drain_with_drafts(engine, mixed_requests())


def test_tokens_that_were_accepted_before_memory_ran_out_are_kept(monkeypatch):
    import torch

    from sdk._engines.torch import engine as module

    engine, real, calls = start(make("llama")), module.PendingTokens, []
    (first,) = mixed_requests([20])
    engine.add(first)
    wanted = [token.id for _ in range(8) for token in engine.step()]
    engine.remove(0)

    def fail_once(*arguments):
        calls.append(None)
        if len(calls) == 4:
            raise torch.OutOfMemoryError("CUDA out of memory")
        return real(*arguments)

    monkeypatch.setattr(module, "PendingTokens", fail_once)
    engine.add(first)
    steps = [engine.step(drafts) for drafts in ({}, {0: wanted[1:6]}, {0: wanted[3:6]}, {})]
    assert [[token.id for token in step] for step in steps] == [
        wanted[:1],
        wanted[1:3],
        wanted[3:4],
        wanted[4:5],
    ]


@pytest.mark.parametrize(
    ("kind", "options"), [("lfm2", {}), ("bloom", {}), ("llama", {"speculation": False})]
)
def test_no_drafts_are_asked_for_where_they_cannot_be_undone_or_are_turned_off(kind, options):
    assert start(make(kind), **options).facts.draft_cost is None
    assert start(make("llama")).facts.draft_cost.per_token > 0
