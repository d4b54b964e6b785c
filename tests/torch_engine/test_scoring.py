"""Forced tokens on every kind of runner, beside transformers' own."""

import copy

import pytest
from msgspec.structs import replace

from tests.torch_engine.support import BATCHED, DEVICES, SEQUENTIAL, make, request, start

pytestmark = pytest.mark.engine("torch")


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("kind", BATCHED | SEQUENTIAL)
def test_scores_come_in_chunks_and_equal_one_forward_pass(kind, device, monkeypatch):
    import torch

    monkeypatch.setattr("sdk._engines.torch.sequential_runner._SCORED_ROWS", 16)
    model, tokens = make(kind, device), [3 + n * n % 90 for n in range(70)]
    with torch.inference_mode():  # On a copy, as dynamic RoPE would remember this length.
        logits = copy.deepcopy(model)(torch.tensor([tokens], device=device)).logits
    logprobs = logits[0].log_softmax(-1)
    engine = start(model, prefill_step_size=16)
    for id_, seam in enumerate((1, 30, 30, 69)):
        engine.add(
            replace(request(id_, tokens[:seam], 70 - seam), forced=tokens[seam:], logprobs=0)
        )
        scores = []
        while len(scores) < 70 - seam:
            step = engine.step()
            assert len(step) <= 16
            scores += [token.scores.chosen for token in step]
        if id_ == 2:
            assert engine.cached_tokens(id_) == (29 if kind in BATCHED else 0)
        engine.remove(id_)
        expected = [logprobs[n - 1, tokens[n]].item() for n in range(seam, 70)]
        assert scores == pytest.approx(expected, abs=1e-3)
