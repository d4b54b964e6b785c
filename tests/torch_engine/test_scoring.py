"""Forced tokens on every kind of runner, and images under M-RoPE, beside transformers' own."""

import copy

import pytest
from msgspec.structs import replace

from sdk._engines.interface import Images, ImageSpan
from tests.models.families import checkpoint
from tests.torch_engine.support import BATCHED, DEVICES, SEQUENTIAL, drain, make, request, start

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


@pytest.mark.parametrize("family", ["qwen3_5", "qwen3_vl"])
def test_each_request_keeps_its_own_multimodal_positions(family):
    """Their processors need torchvision, so the inputs are made here."""
    import torch
    import transformers

    torch.manual_seed(0)
    marks = {"image_token_id": 7, "vision_start_token_id": 8}
    model = transformers.AutoModelForImageTextToText.from_pretrained(checkpoint(family), **marks)
    vision, requests, expected = model.config.vision_config, [], []
    for id_, side in enumerate((4, 0, 8)):
        prompt = [20, 8, *[7] * (side * side // 4), 21, 22] if side else [20, 21, 22]
        width = 3 * vision.temporal_patch_size * vision.patch_size**2
        inputs = {
            "pixel_values": torch.randn(side * side, width),
            "image_grid_thw": torch.tensor([[1, side, side]]),
        }
        span = ImageSpan(2, len(prompt) - 2, -(2**32) - id_, inputs)
        images = Images(spans=[span], token_types={"mm_token_type_ids": {7: 1}})
        requests.append(replace(request(id_, prompt, 10), images=images if side else None))
        ids = torch.tensor([prompt])
        given = inputs | {"mm_token_type_ids": (ids == 7).long()} if side else {}
        output = model.generate(ids, **given, max_new_tokens=10, do_sample=False, eos_token_id=None)
        expected.append(output[0, len(prompt) :].tolist())
    engine, rows = start(model), []
    model.get_input_embeddings().register_forward_hook(lambda _, x, __: rows.append(x[0].shape))
    assert drain(engine, requests) == expected
    assert rows.count((1, 3)) >= 7  # Once their images are read, all three decode together.
