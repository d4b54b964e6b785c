"""The ways to name a GGUF model, on a disk and on the hub."""

import shutil

import psutil
import pytest

import sdk
from tests.models import tiny
from tests.models.gguf import converted
from tests.models.operations import MINILM_RERANKER
from tests.models.script import CHATS
from tests.support import hub

pytestmark = pytest.mark.engine("llamacpp")


@pytest.fixture
def file():
    return converted(tiny("parrot"))


@pytest.fixture
def parts():
    first = converted(tiny("parrot"), "bfloat16", "--split-max-tensors", "8")
    parts = sorted(first.parent.glob("*.gguf"))
    assert len(parts) == 3
    return parts


def info_of(name, **settings):
    with sdk.load(name, **settings) as model:
        assert model.chat("colours").text == CHATS["colours"]
        return model.info


def test_a_folder_with_one_model_needs_no_choice(file, tmp_path):
    model = shutil.copy(file, tmp_path / "modèle [1].GGUF")
    shutil.copy(file, tmp_path / "mmproj-F16.gguf")
    info = info_of(tmp_path)
    assert (info.name, info.engine, info.dtype) == (str(model), "llamacpp", "float32")
    assert "GGUF" in info.reason


def test_several_models_are_listed_and_dtype_chooses(file, parts, tmp_path):
    for each in (file, *parts):
        shutil.copy(each, tmp_path)
    with pytest.raises(sdk.ModelLoadError, match=f"2 GGUF.*{parts[0].name}, {file.name}$"):
        sdk.load(tmp_path)
    assert info_of(tmp_path, dtype="bfloat16").dtype == "bfloat16"
    with pytest.raises(sdk.InvalidRequestError, match=r"is F32, and llama\.cpp runs a file as"):
        sdk.load(file, dtype="bfloat16")


def test_any_part_names_a_split_set_and_all_must_be_there(parts, tmp_path):
    assert info_of(parts[1]).name == str(parts[0])
    for part in parts[:2]:
        shutil.copy(part, tmp_path)
    with pytest.raises(sdk.ModelLoadError, match=f"lacks {parts[2].name}"):
        sdk.load(tmp_path)


@pytest.mark.parametrize("length", [0, 6, 30, 3000, -100_000, -40])
def test_a_truncated_file_is_called_so(file, tmp_path, length):
    (tmp_path / "cut.gguf").write_bytes(file.read_bytes()[:length])
    with pytest.raises(sdk.ModelLoadError, match=r"cut\.gguf is truncated.*download it again"):
        sdk.load(tmp_path / "cut.gguf")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda _: b"version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
        (lambda _: b"<!doctype html>", "is not a GGUF file but a web page"),
        (lambda _: b"PK" + bytes(100), "is not a GGUF file; .*config.json"),
        (lambda data: data[:4] + b"\x09" + data[5:], "newer version of GGUF.*upgrade"),
        (lambda data: data[: len(data) // 2].ljust(len(data), b"\0"), "weights are zeros"),
        (lambda data: data.replace(b"llama", b"vicun"), "architecture 'vicun'.*upgrade"),
    ],
)
def test_a_file_that_is_something_else_says_what(file, tmp_path, change, message):
    (tmp_path / "model.gguf").write_bytes(change(file.read_bytes()))
    with pytest.raises(sdk.ModelLoadError, match=message):
        sdk.load(tmp_path / "model.gguf")


def test_a_cross_encoder_is_refused():
    with pytest.raises(sdk.ModelLoadError, match=r"is a cross-encoder.*on another engine"):
        sdk.load(converted(MINILM_RERANKER))


def test_a_file_that_is_saved_over_is_another_model(file, tmp_path, ordinary_start):
    (path := tmp_path / "model.gguf").write_bytes(file.read_bytes())
    with sdk.load(path) as first:
        (worker,) = [
            p
            for p in psutil.Process().children()
            if any(m.path == str(path) for m in p.memory_maps())
        ]
        path.unlink()
        path.symlink_to(converted(tiny("sliding")))
        with sdk.load(path) as second:
            assert second.info.context_length != first.info.context_length
        worker.kill()
        with pytest.raises(sdk.EngineCrashError, match="have changed since it was loaded"):
            first.chat("colours")


def test_a_format_that_the_engine_cannot_read_names_the_remedy(file):
    with pytest.raises(sdk.ModelLoadError, match=r"has no GGUF file.*give a GGUF"):
        sdk.load(tiny("parrot"), engine="llamacpp")
    with pytest.raises(sdk.ModelLoadError, match='for GGUF use engine="llamacpp"'):
        sdk.load(file, engine="torch")


@pytest.fixture
def downloads(file, parts, tmp_path, monkeypatch):
    files = {f"BF16/{part.name}": part.read_bytes() for part in parts} | {
        "parrot.Q8_0.gguf": converted(tiny("parrot"), "Q8_0").read_bytes(),
        "parrot.f32.gguf": file.read_bytes(),
        "mmproj-Q8_0.gguf": b"",
        "README.md": b"",
    }
    downloads = []
    with hub.holding("org/parrot-GGUF", files, downloads) as url:
        monkeypatch.setenv("HF_ENDPOINT", url)
        monkeypatch.setenv("HF_HOME", str(tmp_path))
        monkeypatch.delenv("HF_HUB_CACHE", raising=False)
        yield downloads


def test_the_hub_gives_only_the_chosen_file_and_then_it_loads_offline(downloads, monkeypatch):
    info = info_of("org/parrot-GGUF:q8_0")
    assert (info.revision, info.quantization) == (hub.COMMIT, "Q8_0")
    assert downloads == ["parrot.Q8_0.gguf"]
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    assert info_of("org/parrot-GGUF:q8_0") == info
    with pytest.raises(sdk.ModelLoadError, match=r"F32'.*hub cannot be reached.*cache"):
        sdk.load("org/parrot-GGUF:F32")


def test_a_pasted_url_loads_its_file_at_its_revision(downloads, tmp_path):
    pasted = "https://huggingface.co/org/parrot-GGUF/resolve/v9/parrot.Q8_0.gguf?download=true"
    assert info_of(pasted).name == "org/parrot-GGUF:parrot.Q8_0.gguf"
    assert downloads == ["parrot.Q8_0.gguf"]
    assert [ref.name for ref in tmp_path.glob("hub/*/refs/*")] == ["v9"]


def test_a_split_set_on_the_hub(downloads, parts):
    assert info_of("org/parrot-GGUF:BF16").dtype == "bfloat16"
    assert sorted(downloads) == [f"BF16/{part.name}" for part in parts]


@pytest.mark.parametrize("suffix", ["", ":Q4_K_M"])
def test_with_no_choice_or_a_wrong_one_the_hubs_are_listed(downloads, suffix):
    with pytest.raises(sdk.ModelLoadError, match=r"'org/parrot-GGUF:BF16', of: BF16, Q8_0, F32$"):
        sdk.load(f"org/parrot-GGUF{suffix}")
    assert downloads == []


def test_a_checkpoint_knows_its_file(file, parts, tmp_path):
    path, checkpoint = tmp_path / "model.gguf", tmp_path / "job.checkpoint"
    shutil.copy(file, path)
    with sdk.load(path) as model:
        (first,) = model.batch(["colours"], checkpoint=checkpoint)
        assert first.text == CHATS["colours"]
    path.write_bytes(file.read_bytes()[:-8] + bytes(8))
    with sdk.load(path) as model, pytest.raises(sdk.SDKError, match="model"):
        model.batch(["colours"], checkpoint=checkpoint)
