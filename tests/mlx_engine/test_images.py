"""What is special about images on MLX. The contract suite holds each family to transformers."""

import json
import re
import shutil
import subprocess
import sys
from typing import Literal

import msgspec
import numpy as np
import pytest

import sdk
from sdk._engines.interface import Images, ImageSpan
from tests.contract.test_images import FAMILIES, GREEDY, answers_of, assert_generates, messages
from tests.mlx_engine.support import load_model, request, start
from tests.models.vision import made, reference

pytestmark = pytest.mark.engine("mlx")


def copied(name, folder, edit=lambda config: None):
    shutil.copytree(made(name), folder)
    config = json.loads((folder / "config.json").read_text())
    edit(config)
    (folder / "config.json").write_text(json.dumps(config))
    return folder


def test_every_family_that_takes_images_is_held_to_transformers():
    from sdk._engines.mlx import vision_encoders

    tested = ["idefics", *(name for name, engines in FAMILIES.items() if "mlx" in engines)]
    kinds = {json.loads((made(name) / "config.json").read_text())["model_type"] for name in tested}
    assert kinds == set(vision_encoders.FAMILIES)


def test_without_mlx_vlm_text_works_and_an_image_names_the_extra(load, tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['mlx_vlm'] = None")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    cases = reference("qwen3_vl")
    with load(made("qwen3_vl")) as model:
        assert "images" not in model.info.capabilities
        assert_generates(model, [cases[3]])
        with pytest.raises(sdk.InvalidRequestError, match=r"\[mlx-vlm\] extra.*install mlx-vlm"):
            model.chat(messages(cases[0]["chat"]))
    report = subprocess.check_output([sys.executable, "-m", "sdk", "doctor"], text=True)
    assert re.search(r"mlx +\S+ on \w+; its \[mlx-vlm\] extra adds .*image input", report)


def test_a_text_model_never_imports_mlx_vlm(load, tmp_path, monkeypatch):
    from tests.models import tiny

    (tmp_path / "mlx_vlm.py").write_text("import os; os._exit(1)")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with load(tiny("parrot")) as model:
        assert model.chat("Hi", max_tokens=1).token_ids


def test_another_family_is_refused_by_name(tmp_path):
    from sdk._engines.mlx.vision_loading import image_refusal

    (tmp_path / "config.json").write_text('{"model_type": "llama4"}')
    assert re.search("type is llama4; use engine=.torch", image_refusal(tmp_path))


def test_an_encoder_that_mlx_vlm_would_get_wrong_leaves_a_text_model(load, tmp_path):
    folder = copied(
        "qwen3_vl", tmp_path / "m", lambda c: c["vision_config"].update(hidden_act="relu")
    )
    cases = reference("qwen3_vl")
    with load(folder) as model:
        assert_generates(model, [cases[3]])
        with pytest.raises(sdk.InvalidRequestError, match="has the activation 'relu'"):
            model.chat(messages(cases[0]["chat"]))


def test_the_processor_stays_that_of_transformers():
    from transformers import AutoProcessor

    load_model(made("idefics"), sees_images=True)
    assert type(AutoProcessor.from_pretrained(made("idefics"))).__module__.startswith("transf")


def test_each_patch_of_a_tile_has_its_own_position():
    """SmolVLM-2.2B has 27 patches a side, where mlx-vlm's own call misplaces ten of them."""
    import mlx.core as mx
    from transformers import AutoConfig

    from sdk._engines.mlx import vision_encoders

    config = AutoConfig.from_pretrained(made("idefics")).to_dict() | {"scale_factor": 1}
    config["vision_config"] |= {"image_size": 27, "patch_size": 1, "num_hidden_layers": 0}
    encoder = vision_encoders.FAMILIES["idefics3"](config)
    tile = {"pixel_values": np.ones((1, 1, 3, 27, 27), np.float32)}
    (features,) = encoder(tile | {"pixel_attention_mask": np.ones((1, 1, 27, 27))})
    assert len(set(mx.sum(features, axis=1).tolist())) == 27 * 27


def qwen_requests(cases):
    """As the worker gives them to an engine. Each chat has one turn."""
    from PIL import Image
    from transformers import AutoTokenizer

    from sdk._prompting.image_processor import TransformersProcessor

    processor = TransformersProcessor(made("qwen3_vl"), False, "np")
    encode = AutoTokenizer.from_pretrained(made("qwen3_vl")).encode
    for id_, case in enumerate(cases):
        prompt, spans = encode("<|im_start|>user\n"), []
        for part in case["chat"][0]:
            if not part.endswith(".png"):
                prompt += encode(part)
                continue
            output = processor.process([Image.open(made(part))])
            first, *tokens, last = encode(f"<|vision_start|>{output.expansions[0]}<|vision_end|>")
            begin, key = len(prompt) + 1, -2 - sum(part.encode())
            spans.append(ImageSpan(begin, begin + len(tokens), key, output.inputs))
            prompt += [first, *tokens, last]
        plain = request(id_, prompt + encode("<|im_end|><|im_start|>assistant"), 8)
        yield msgspec.structs.replace(plain, images=Images(spans=spans) if spans else None)


def run(engine, requests):
    """Each one's tokens."""
    answers = {each.id: [] for each in requests}
    for each in requests:
        engine.add(each)
    left = set(answers)
    while left:
        for token in engine.step():
            answers[token.request_id].append(token)
            if token.failure or len(answers[token.request_id]) == 8:
                engine.remove(token.request_id)
                left.remove(token.request_id)
    return list(answers.values())


def assert_as_transformers(answers, cases):
    for tokens, case in zip(answers, cases, strict=True):
        assert [token.id for token in tokens] == case["token_ids"]
        assert [token.scores.chosen for token in tokens] == pytest.approx(
            case["logprobs"], abs=2e-4
        )


def spy(monkeypatch, module):
    """The first argument of each call."""
    calls, call = [], type(module).__call__

    def record(self, first, *more, **named):
        calls.append(first)
        return call(self, first, *more, **named)

    monkeypatch.setattr(type(module), "__call__", record)
    return calls


@pytest.fixture(scope="module")
def qwen():
    return load_model(made("qwen3_vl"), sees_images=True)


def test_images_decode_in_one_batch_with_text_and_each_is_encoded_once(qwen, monkeypatch):
    one, two, _, text, both, again = reference("qwen3_vl")
    cases, engine = [one, again, text, two, both], start(qwen)
    requests = [msgspec.structs.replace(r, max_tokens=99) for r in qwen_requests(cases)]
    images, inputs = spy(monkeypatch, qwen.vision), spy(monkeypatch, qwen)
    assert_as_transformers(run(engine, requests), cases)
    assert max(len(each) for each in inputs if each.shape[1] == 1) >= 3
    assert len(images) == 4


@pytest.mark.parametrize("is_batched", [True, False])
def test_an_image_may_be_prefilled_in_chunks(qwen, monkeypatch, is_batched):
    from sdk._engines.mlx import runner_selection

    if not is_batched:
        monkeypatch.setattr(runner_selection, "_fault", lambda *_: "it is told so")
    cases = reference("qwen3_vl")[3:]
    answers = run(start(qwen, prefill_step_size=3), list(qwen_requests(cases)))
    assert_as_transformers(answers, cases)


def test_the_score_of_an_answer_has_its_positions(qwen):
    case = reference("qwen3_vl")[4]
    (generation,) = qwen_requests([case])
    scoring = msgspec.structs.replace(generation, forced=case["token_ids"])
    assert_as_transformers(run(start(qwen), [scoring]), [case])


def test_an_image_that_fails_or_is_dropped_harms_no_other_request(qwen):
    cases, engine = reference("qwen3_vl")[:2], start(qwen, prefill_step_size=3)
    bad, good = qwen_requests(cases)
    engine.add(bad)
    for _ in range(3):
        engine.step()
    engine.remove(bad.id)
    bad.prompt[bad.images.spans[0].start] = 5
    (failure,), answer = run(engine, [bad, good])
    assert "64 features for 63 tokens" in failure.failure
    assert_as_transformers([answer], cases[1:])
    with pytest.raises(sdk.InvalidRequestError, match="cannot end with an image"):
        engine.add(msgspec.structs.replace(good, prompt=good.prompt[: good.images.spans[0].end]))


@pytest.mark.parametrize("family", ["idefics", "qwen3_5"])
def test_a_folder_that_mlx_vlm_has_quantised(load, tmp_path, family, monkeypatch):
    import mlx.nn as nn
    from mlx_lm.utils import dequantize_model
    from mlx_vlm import utils
    from transformers import AutoProcessor

    monkeypatch.setattr(AutoProcessor, "from_pretrained", AutoProcessor.from_pretrained)
    quantization = {"group_size": 32, "bits": 4}
    plain = copied(family, tmp_path / "plain", lambda c: c["text_config"].update(rope_theta=1))
    packed = copied(family, tmp_path / "packed", lambda c: c.update(quantization=quantization))
    model = utils.load_model(plain)
    nn.quantize(model, **quantization)
    utils.save_weights(packed, model)
    utils.save_weights(plain, dequantize_model(model))
    shutil.copy(made(family) / "config.json", plain)

    cases = reference(family)[:1]
    with load(plain) as rounded:
        expected = answers_of(rounded, cases)
    with load(packed) as quantized:
        assert quantized.info.quantization == "4-bit affine"
        assert answers_of(quantized, cases) == pytest.approx(expected, abs=2e-3)


def test_samples_labels_and_grammars_follow_the_image(load):
    one, two = (messages(case["chat"]) for case in reference("idefics")[:2])
    with load(made("idefics")) as model:
        samples = model.sample(one, n=2, **GREEDY)
        assert [each.token_ids for each in samples] == [reference("idefics")[0]["token_ids"]] * 2
        labels = [model.classify(chat, ["a", "b"]).probabilities for chat in (one, two)]
        assert labels[0] != pytest.approx(labels[1], abs=1e-3)
        a, b = (np.exp(each.logprob) for each in model.score(one, ["a", "b"]))
        assert labels[0]["a"] == pytest.approx(a / (a + b), abs=1e-3)
        assert model.chat(one, output=Literal["a", "b"], temperature=0, max_tokens=30).parsed in (
            "a",
            "b",
        )
