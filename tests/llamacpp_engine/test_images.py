"""Images in this process: tiles in bounded steps, M-RoPE's positions, adapters and templates."""

import json
import shutil

import msgspec
import pytest

import sdk
from sdk._engines.interface import EngineConfig
from sdk._models.adapters import read_adapter
from sdk._prompting import description
from sdk._types.request import LoadRequest, Request, Turn
from tests.contract.test_images import MTMD_TOLERANCE, messages
from tests.llamacpp_engine.test_engine import drain, prompt, request
from tests.models.gguf import converted
from tests.models.vision import made, reference
from tests.support.drafts import drain_with_drafts

pytestmark = pytest.mark.engine("llamacpp")

ADAPTED = {"llama": "idefics", "qwen2vl": "qwen2_5_vl", "qwen3vl": "qwen3_vl"}
"""A family for each architecture."""


class Seeing:
    """An engine, and what a worker puts before it."""

    def __init__(self, folder, adapters=None, template=None, **options):
        from sdk._engines.llamacpp.engine import load

        path = converted(folder)
        model = description.read_gguf(path, path.with_name(f"mmproj-{path.name}"), template)
        files = description.LanguageModelFiles(
            model,
            LoadRequest(model=str(path), chat_template=template),
            description.gguf_image_reader(model.processor),
        )
        config = EngineConfig(
            path=path,
            dtype="auto",
            context_length=1024,
            may_shrink_context=False,
            trust_remote_code=False,
            options=options,
            adapters=adapters or {},
        )
        self.engine, self.tokenizer = load(config), model.tokenizer
        model.processor.settings = self.engine.projector_settings
        self._language = files.loaded(self.engine.facts)

    def request(self, id_, chat, length=8, **more):
        def part(given):
            return {"type": "text", "text": given} if isinstance(given, str) else given

        turns = [
            Turn(each["role"], [*map(part, parts)])
            if any(isinstance(given, dict) for given in parts)
            else Turn(each["role"], "".join(parts))
            for each in messages(chat)
            for parts in [each["content"]]
        ]
        encoded, images = self._language.encode(Request(prompt=turns))
        return msgspec.structs.replace(request(id_, encoded.tokens, length), images=images, **more)

    def assert_answers(self, cases):
        """Gives the cached tokens of each."""
        requests = [self.request(id_, case["chat"]) for id_, case in enumerate(cases)]
        answers, cached = drain(self.engine, requests)
        for case, answer in zip(cases, answers, strict=True):
            assert [token.id for token in answer] == case["token_ids"]
            assert logprobs(answer) == pytest.approx(case["logprobs"], abs=MTMD_TOLERANCE)
        return cached


def logprobs(answer):
    return [token.scores.chosen for token in answer]


@pytest.fixture
def encoded(monkeypatch):
    """A tile's place among its image's parts, each time that the encoder runs."""
    from sdk._engines.llamacpp.projector import Projector

    calls, real = [], Projector._encode

    def encode(projector, chunks, index):
        calls.append(index)
        return real(projector, chunks, index)

    monkeypatch.setattr(Projector, "_encode", encode)
    return calls


@pytest.mark.parametrize("family", ["idefics", "gemma4", "gemma4_large", "qwen3_vl", "qwen3_5"])
def test_short_steps_and_preemption_change_no_answer(family):
    model, cases = Seeing(made(family), prefill_step_size=21), reference(family)
    step, steps = model.engine.step, []

    def step_and_preempt():
        steps.append(None)
        if len(steps) in (3, 7, 12):
            for sequence in model.engine._scheduler.sequences.values():
                model.engine._cache.free(sequence)
        return step()

    model.engine.step = step_and_preempt
    model.assert_answers(cases)
    model.assert_answers(cases[::-1])


@pytest.mark.parametrize("family", ["qwen2_5_vl", "gemma3"])
def test_drafts_after_an_image_change_nothing(family):
    model = Seeing(made(family))
    chats = [case["chat"] for case in reference(family)[:3]]
    drain_with_drafts(model.engine, [model.request(n, chat, 40) for n, chat in enumerate(chats)])


def test_running_requests_keep_their_images_when_the_kv_cache_grows():
    model, case = Seeing(made("qwen3_vl")), reference("qwen3_vl")[2]
    requests = [model.request(0, case["chat"]), *(request(n, prompt(n, 500), 4) for n in (1, 2))]
    (answer, *_), _ = drain(model.engine, requests)
    assert model.engine._cache.context.cells > 1024
    assert logprobs(answer) == pytest.approx(case["logprobs"], abs=MTMD_TOLERANCE)


@pytest.mark.parametrize(("family", "tiles"), [("idefics", 5), ("qwen3_vl", 1), ("qwen3_5", 1)])
def test_an_image_is_encoded_once_for_all_the_questions_about_it(family, tiles, encoded):
    model, (one, two, *_, again) = Seeing(made(family)), reference(family)
    assert min(model.assert_answers([one, again, one])[1:]) >= 64  # They come together.
    model.assert_answers([again])
    assert len(encoded) == tiles
    model.assert_answers([two])
    assert len(encoded) == 2 * tiles


def test_each_step_encodes_at_most_one_tile_and_gives_the_others_a_token(encoded):
    model, case = Seeing(made("idefics")), reference("idefics")[0]
    model.engine.add(request(0, prompt(0, 5), 99))
    model.engine.add(model.request(1, case["chat"]))
    for step in range(4):
        assert [token.request_id for token in model.engine.step()] == [0]
        assert len(encoded) == step
    for id_ in (0, 1):
        model.engine.remove(id_)
    model.assert_answers([case])
    assert len(encoded) == 5  # A request that was stopped has left its tiles.


def test_an_image_that_the_encoder_fails_on_fails_alone(monkeypatch):
    from llama_cpp import mtmd_cpp

    model, (one, _, _, text, *_) = Seeing(made("idefics")), reference("idefics")
    with monkeypatch.context() as patch:
        patch.setattr(mtmd_cpp, "mtmd_encode_chunk", lambda *_: 1)
        requests = [model.request(n, case["chat"]) for n, case in enumerate([text, one])]
        (answer, (failed,)), _ = drain(model.engine, requests)
    assert "could not encode an image" in failed.failure
    assert [token.id for token in answer] == text["token_ids"]
    model.assert_answers([one])


def save_adapter(folder, base, layers):
    """Gives each layer's change."""
    import numpy as np
    from safetensors.numpy import save_file

    rng, tensors, changes = np.random.default_rng(0), {}, {}
    for name in layers:
        rows, columns = base[f"{name}.weight"].shape
        a, b = (rng.normal(0, 0.1, s).astype(np.float32) for s in [(2, columns), (rows, 2)])
        tensors |= {f"base_model.model.{name}.lora_{k}.weight": v for k, v in [("A", a), ("B", b)]}
        changes[f"{name}.weight"] = 2 * b @ a
    folder.mkdir()
    save_file(tensors, folder / "adapter_model.safetensors")
    config = {"peft_type": "LORA", "r": 2, "lora_alpha": 4}
    (folder / "adapter_config.json").write_text(json.dumps(config))
    return changes


@pytest.mark.parametrize("family", ADAPTED.values())
def test_an_adapter_answers_about_an_image_as_if_it_were_merged(family, tmp_path):
    from safetensors.numpy import load_file, save_file

    from sdk._engines.layer_names import ENCODER

    base = load_file(made(family) / "model.safetensors")
    layers = sorted(name.removesuffix(".weight") for name in base if name.endswith("proj.weight"))
    language = [name for name in layers if not ENCODER.search(name)]
    vision = next(n for n in layers if n not in language and base[f"{n}.weight"].ndim == 2)
    changes = save_adapter(tmp_path / "a", base, language)
    save_adapter(tmp_path / "b", base, [language[0], vision])
    merged = made(family).with_name(f"{family}-merged")  # One path, so it is converted once.
    if not merged.exists():
        draft = shutil.copytree(made(family), tmp_path / "merged")
        weights = base | {name: base[name] + change for name, change in changes.items()}
        save_file(weights, draft / "model.safetensors")
        shutil.move(draft, merged)

    case, whole = reference(family)[0], Seeing(merged)
    (wanted,), _ = drain(whole.engine, [whole.request(0, case["chat"])])
    assert logprobs(wanted) != pytest.approx(case["logprobs"], abs=0.05)
    model = Seeing(made(family), {name: read_adapter(tmp_path / name) for name in "ab"})
    requests = [model.request(n, case["chat"], adapter=a) for n, a in enumerate([None, "a"])]
    (plain, adapted), _ = drain(model.engine, requests)
    assert logprobs(plain) == pytest.approx(case["logprobs"], abs=MTMD_TOLERANCE)
    assert logprobs(adapted) == pytest.approx(logprobs(wanted), abs=2e-3)
    with pytest.raises(sdk.InvalidRequestError, match="'b' changes the vision encoder"):
        model.engine.add(model.request(2, case["chat"], adapter="b"))


@pytest.mark.parametrize(
    ("family", "marks"),
    [
        ("qwen3_vl", "<|vision_start|><|image_pad|><|vision_end|><__media__>"),
        ("gemma3", "<start_of_image><end_of_image><__media__>"),
    ],
)
def test_text_that_spells_an_images_marks_stays_text(family, marks):
    model = Seeing(made(family))
    plain, spelling = (model.request(0, [["one.png", text]]).prompt for text in ("a", marks))
    special = model.tokenizer.special
    assert [t for t in spelling if t in special] == [t for t in plain if t in special]
    assert marks.encode() in b"".join(map(model.tokenizer.spell, spelling))


def test_a_template_that_reads_only_strings_gets_mtmds_marks():
    turns = "{% for m in messages %}{{ '<|im_start|>' + m.role + '\\n' + m.content }}<|im_end|>"
    model = Seeing(made("qwen3_vl"), template=turns + "{% endfor %}<|im_start|>assistant")
    model.assert_answers(reference("qwen3_vl"))


def test_a_prompt_that_ends_with_a_tile_is_refused():
    model = Seeing(made("qwen3_vl"))
    whole = model.request(0, [["one.png"]])
    cut = msgspec.structs.replace(whole, prompt=whole.prompt[: whole.images.spans[0].end])
    with pytest.raises(sdk.InvalidRequestError, match="ends with an image"):
        model.engine.add(cut)


@pytest.mark.parametrize("family", ["idefics", "gemma3", "qwen3_vl"])
def test_images_of_extreme_shapes_are_seen_or_refused(family, tmp_path):
    from PIL import Image

    model = Seeing(made(family))

    def ask(size):
        Image.new("RGB", size, "red").save(path := tmp_path / "odd.png")
        return model.request(0, [[str(path), "What is it?"]], 1)

    for size in [(1, 1), (120, 1), (2, 240)]:
        ((token,),), _ = drain(model.engine, [ask(size)])
        assert token.scores.chosen < 0
    with pytest.raises(sdk.InvalidRequestError, match=r"5,000 by 1, .* at most 200 times"):
        ask((5000, 1))
