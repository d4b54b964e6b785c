"""However requests with images are chunked, preempted and shared, they give `generate`'s tokens."""

import functools
import random

import pytest
from msgspec.structs import replace

from sdk._types.request import LoadRequest
from tests.contract.test_images import messages
from tests.models.vision import made, reference
from tests.torch_engine.support import DEVICES, drain, request, runner_of, start

pytestmark = pytest.mark.engine("torch")


@functools.cache
def prompts(family):
    """Each of the reference's chats, as the worker encodes it."""
    from sdk._core.arguments import chat_request
    from sdk._prompting import description
    from sdk._prompting.prompt_encoder import PromptEncoder
    from sdk._prompting.tokenizers.hf import HfTokenizer
    from sdk._prompting.tokenizers.hf_files import load_tokenizer

    folder, asked = made(family), LoadRequest(model=family)
    encoder = PromptEncoder(
        HfTokenizer(load_tokenizer(folder, False)),
        description.read_config(folder, asked)[0],
        asked,
        description.image_reader(folder, asked, "pt"),
    )
    chats = (chat_request(messages(case["chat"]), {}) for case in reference(family))
    return [
        (encoder.encode(chat, None, seen).tokens, encoder.locate_images(chat, seen))
        for chat, seen in map(encoder.read_images, chats)
    ]


def load(family, device="cpu"):
    import transformers

    return transformers.AutoModelForImageTextToText.from_pretrained(made(family)).to(device)


def assert_generates(engine, family, order):
    requests = [
        replace(request(id_, prompts(family)[n][0], 8), images=prompts(family)[n][1])
        for id_, n in enumerate(order)
    ]
    assert drain(engine, requests) == [reference(family)[n]["token_ids"] for n in order]


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("family", ["gemma3", "qwen3_vl", "qwen3_5", "llava_onevision"])
@pytest.mark.parametrize("seed", range(3))
def test_any_schedule(family, device, seed):
    from sdk._engines.torch.fast_paths import GpuPaths

    rng = random.Random(seed)
    options = {"prefill_step_size": (3, 16, 256)[seed], "cache_bytes": (2**24, 2**18, 2**20)[seed]}
    paths = GpuPaths(looks_ahead=seed == 2) if device == "cpu" else None
    engine = start(load(family, device), paths=paths, cpu_accelerators=False, **options)
    assert runner_of(engine) == "BatchedRunner"
    for _ in range(2):
        assert_generates(engine, family, rng.choices(range(6), k=8))


def test_an_image_is_encoded_once_and_its_requests_decode_with_the_others():
    model, encoded, rows = load("qwen3_vl"), [], []
    engine = start(model, cpu_accelerators=False, prefill_step_size=8)
    model.model.visual.register_forward_hook(lambda *_: encoded.append(1))
    model.get_input_embeddings().register_forward_hook(lambda _, x, __: rows.append(x[0].shape[1]))
    assert_generates(engine, "qwen3_vl", [0, 5, 0])
    assert len(encoded) == 1
    rows.clear()
    assert_generates(engine, "qwen3_vl", [0, 3, 5])
    assert (len(encoded), rows.count(3) >= 4) == (1, True)
    assert_generates(engine, "qwen3_vl", [4])
    assert_generates(engine, "qwen3_vl", [2])
    assert len(encoded) == 4  # The longer chat adds one image to the two of the shorter.


@pytest.mark.parametrize("family", ["idefics", "qwen3_5"])
def test_a_model_that_does_not_batch_reads_its_images_together(family, monkeypatch):
    monkeypatch.setattr("sdk._engines.torch.engine.batched_runner", lambda *_: None)
    engine = start(load(family), cpu_accelerators=False)
    assert runner_of(engine) == "SequentialRunner"
    assert_generates(engine, family, range(4))
