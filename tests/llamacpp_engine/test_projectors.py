"""Which `mmproj` file a model gets, on a disk and on the hub, and what comes of a bad one."""

import re
import shutil
import sys
from pathlib import Path

import pytest

import sdk
import sdk.testing
from sdk._models.gguf import files, projectors
from sdk._prompting import description
from sdk._types.request import LoadRequest
from tests.contract.test_images import GREEDY, messages
from tests.models.gguf import converted
from tests.models.vision import made, reference
from tests.support import hub

pytestmark = pytest.mark.engine("llamacpp")

UNSURE, NONE = "names do not show", "takes only text"


@pytest.mark.parametrize(
    ("model", "others", "wanted"),
    [
        ("a-2B-Q4_K_M", "mmproj-BF16 mmproj-F16 mmproj-F32 a-2B-Q8_0", "mmproj-F16"),
        ("a-2B-BF16", "mmproj-BF16 mmproj-F16 mmproj-F32", "mmproj-BF16"),
        ("a-2B-Q8_0", "mmproj-a-2B-Q8_0 mmproj-a-2B-f16", "mmproj-a-2B-f16"),
        ("a-2B.Q4_K_M", "a-2B.mmproj-Q8_0 a-8B.mmproj-f16 a-8B.Q4_K_M", "a-2B.mmproj-Q8_0"),
        ("a-4b-it-q4_0", "mmproj-model-f16-4B", "mmproj-model-f16-4B"),
        ("ggml-model-q4_k", "mmproj-model-f16", "mmproj-model-f16"),
        ("Q8_0/a-Q8_0", "mmproj-F16 a-Q4_0", "mmproj-F16"),
        ("a/a-Q8_0", "a/mmproj-F16 b/b-Q8_0 b/mmproj-F32", "a/mmproj-F16"),
        ("a-2B-Q8_0", "mmproj-F16 b-2B-Q8_0", UNSURE),
        ("a-2B-Q8_0", "mmproj-F16 Q8_0/b-Q8_0", UNSURE),
        ("a-2B-Q8_0", "mmproj-a-8B-F16", UNSURE),
        ("a-2B-tuned-Q8_0", "a-2B-Q8_0 mmproj-a-2B-F16", UNSURE),
        ("a-2B-Q8_0", "mmproj-a-F16 mmproj-2B-F16", UNSURE),
        ("a/a-Q8_0", "mmproj-F16", NONE),
        ("a-Q8_0", "._mmproj-F16", NONE),
    ],
)
def test_a_projector_is_taken_only_if_it_can_be_no_others(tmp_path, model, others, wanted):
    for name in (model, *others.split()):
        (path := tmp_path / f"{name}.gguf").parent.mkdir(exist_ok=True)
        path.touch()
    request = LoadRequest(model=str(tmp_path / f"{model}.gguf"))
    found = projectors.find(request, files.fetch(request, print), print)
    if wanted in (UNSURE, NONE):
        assert wanted in found
    else:
        assert found == tmp_path / f"{wanted}.gguf"


def pair(family="qwen3_vl"):
    model = converted(made(family))
    return model, model.with_name(f"mmproj-{model.name}")


@pytest.fixture
def alone(tmp_path):
    return Path(shutil.copy(pair()[0], tmp_path / "a-F32.gguf"))


def load(name, **options):
    return sdk.load(name, engine="llamacpp", options=options)


def assert_sees(model):
    case = reference("qwen3_vl")[0]
    reply = model.chat(messages(case["chat"]), **GREEDY)
    assert reply.token_ids == case["token_ids"]
    return reply


def assert_takes_only_text(model, cause):
    seeing, _, _, text, *_ = reference("qwen3_vl")
    with pytest.raises(sdk.InvalidRequestError, match=cause):
        model.chat(messages(seeing["chat"]))
    assert model.chat(messages(text["chat"]), **GREEDY).token_ids == text["token_ids"]


def test_an_option_names_a_projector_or_leaves_it_out(alone):
    shutil.copy(pair()[1], alone.with_name("eyes.gguf"))
    with load(alone, mmproj="eyes.gguf") as model:
        assert_sees(model)
    with load(pair()[0], mmproj=False) as model:
        assert "images" not in model.info.capabilities
        assert_takes_only_text(model, "mmproj=False")
    with pytest.raises(sdk.ModelLoadError, match=r"'gone\.gguf', and there is no such file"):
        load(alone, mmproj="gone.gguf")


def test_a_projector_is_loaded_at_the_first_image_and_must_be_unchanged(alone):
    projector = Path(shutil.copy(pair()[1], alone.with_name("mmproj-F32.gguf")))
    with load(alone) as model:
        projector.write_bytes(pair()[1].read_bytes())
        assert_takes_only_text(model, "has changed since the model was loaded; load it again")
        with load(alone) as again:
            assert_sees(again)


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        (lambda: b"<!doctype html>", "cannot be used: it is not a .*GGUF file.*download it again"),
        (lambda: pair()[1].read_bytes()[:-5000], "could not load .*mmproj.*download it again"),
        (lambda: pair("gemma3")[1].read_bytes(), "could not load .*mismatch between text model"),
    ],
)
def test_with_a_bad_projector_a_model_still_takes_text(alone, contents, cause):
    alone.with_name("mmproj-F32.gguf").write_bytes(contents())
    with load(alone) as model:
        assert_takes_only_text(model, cause)
        assert model.health().restarts == 0


@pytest.mark.parametrize("other", ["gemma3", "idefics"])
def test_another_familys_projector_of_the_same_width_is_refused(other):
    from PIL import Image

    processor = description.read_gguf(pair("qwen3_5")[0], pair(other)[1]).processor
    with pytest.raises(sdk.InvalidRequestError, match="is the projector of another model"):
        processor.process([Image.open(made("one.png"))])


def test_a_build_without_mtmd_and_a_lack_of_pillow_are_named(monkeypatch, tmp_path):
    import llama_cpp

    import sdk._formats

    for name in ("sdk._prompting.mtmd_processor", "sdk._engines.llamacpp.projector"):
        monkeypatch.delitem(sys.modules, name, raising=False)
    monkeypatch.delitem(sys.modules, "llama_cpp.mtmd_cpp", raising=False)
    monkeypatch.delattr(llama_cpp, "mtmd_cpp", raising=False)
    monkeypatch.setenv("MTMD_CPP_LIB", str(tmp_path))
    assert "has no mtmd" in description.read_gguf(*pair()).processor

    monkeypatch.delitem(sys.modules, "sdk._formats.pictures")
    monkeypatch.delattr(sdk._formats, "pictures")
    monkeypatch.setitem(sys.modules, "PIL", None)
    assert "install the `images` extra" in description.read_gguf(*pair()).processor


def test_the_hub_gives_one_projector_and_then_it_loads_offline(tmp_path, monkeypatch):
    model, projector = (path.read_bytes() for path in pair())
    held = {"a-F32.gguf": model, "mmproj-F32.gguf": projector, "mmproj-F16.gguf": b""}
    downloads = []
    with hub.holding("org/a-GGUF", held, downloads) as url:
        monkeypatch.setenv("HF_ENDPOINT", url)
        monkeypatch.setenv("HF_HOME", str(tmp_path))
        monkeypatch.delenv("HF_HUB_CACHE", raising=False)
        load("org/a-GGUF", mmproj=False).close()
        assert downloads == ["a-F32.gguf"]
        load("org/a-GGUF").close()
        assert downloads == ["a-F32.gguf", "mmproj-F32.gguf"]
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    with load("org/a-GGUF") as offline:
        assert_sees(offline)


def test_stored_answers_about_images_know_their_projector_and_others_do_not(alone, tmp_path):
    answers, checkpoint = tmp_path / "answers.sqlite", tmp_path / "job.checkpoint"
    seeing = messages(reference("qwen3_vl")[0]["chat"])
    with load(alone) as model, sdk.cached(model, answers) as cached:
        assert not cached.chat("Hi", **GREEDY).cached
        model.batch(["Hi"], checkpoint=checkpoint, **GREEDY)

    projector = Path(shutil.copy(pair()[1], alone.with_name("mmproj-F32.gguf")))
    with load(alone) as model, sdk.cached(model, answers) as cached:
        assert cached.chat("Hi", **GREEDY).cached
        assert [assert_sees(cached).cached for _ in range(2)] == [False, True]
        model.batch(["Hi", seeing], checkpoint=checkpoint, **GREEDY)
    assert_sees(sdk.testing.replay(answers))

    projector.write_bytes(projector.read_bytes()[:-8] + bytes(8))
    with load(alone) as model, sdk.cached(model, answers) as cached:
        assert [cached.chat(each, **GREEDY).cached for each in ("Hi", seeing)] == [True, False]
        with pytest.raises(sdk.InvalidRequestError, match=r"another model \(projector was"):
            model.batch(["Hi", seeing], checkpoint=checkpoint, **GREEDY)


def test_every_call_takes_images_and_a_twin_counts_them():
    one, two = (messages(case["chat"]) for case in reference("qwen3_vl")[:2])
    count = reference("qwen3_vl")[0]["prompt_tokens"]
    assert sdk.testing.model(like=pair()[0]).count_tokens(one) == count
    with sdk.load(pair()[0], context_length=128) as model:
        samples = model.sample(one, n=3, **GREEDY)
        assert [each.token_ids for each in samples] == [assert_sees(model).token_ids] * 3
        assert model.chat(one, output=re.compile("yes|no")).text in ("yes", "no")
        first, second = (model.classify(each, ["yes", "no"]).probabilities for each in (one, two))
        assert first != pytest.approx(second, rel=1e-3)
        with pytest.raises(sdk.ContextLengthError):
            model.chat(messages([["one.png", "two.png"]]))
