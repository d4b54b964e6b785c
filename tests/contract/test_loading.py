"""Loading, and the ways in which it fails."""

import asyncio
import json
import shutil
import subprocess
import sys

import pytest

import sdk
from tests.models import SMOL, tiny
from tests.models.gguf import source_of
from tests.models.script import CHATS
from tests.support import hub

pytestmark = [pytest.mark.engine, pytest.mark.float32_only]


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(tiny("parrot"), tmp_path / "model")


def edit(path, **changes):
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))


def test_info(smol, engine):
    info, local = smol.info, getattr(smol, "local", smol).info
    assert (source_of(info.name), local.engine, info.dtype) == (SMOL, engine, "float32")
    assert (info.context_length, info.has_chat_template) == (1024, True)
    assert len(info.revision or "") == (0 if engine == "llamacpp" else 40)  # A file has none.
    assert f'engine="{engine}"' in local.reason


@pytest.mark.engine("torch", "mlx", "llamacpp")
def test_the_caller_imports_no_engine(native):
    code = "import sdk, sys; assert sdk.load(sys.argv[1]).health().ok; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code, native], text=True)
    assert not {"torch", "vllm", "mlx", "llama_cpp", "transformers"} & set(loaded.split())


@pytest.mark.engine("torch", "mlx", "llamacpp")
def test_auto_takes_the_engine_that_is_there(engine, native):
    async def run():
        async with await sdk.aload(native, dtype="bfloat16") as model:
            return model, await model.aio.chat("colours")

    model, reply = asyncio.run(run())
    assert (model.info.engine, model.info.dtype) == (engine, "bfloat16")
    assert "installed" in model.info.reason
    assert reply.text == CHATS["colours"]
    with pytest.raises(sdk.SDKError, match="closed"):
        model.chat("colours")


@pytest.mark.engine("torch", "mlx", "vllm")  # A cut GGUF file is tested with the others.
def test_a_cut_weights_file(load, folder):
    weights = folder / "model.safetensors"
    weights.write_bytes(weights.read_bytes()[:500])
    with pytest.raises(sdk.ModelLoadError, match=r"could not be loaded.*files are whole"):
        load(folder)


@pytest.mark.engine("torch", "mlx")
def test_weights_that_lack_a_layer(load, folder):
    edit(folder / "config.json", num_hidden_layers=3)
    with pytest.raises(sdk.ModelLoadError, match=r"layers\.2"):
        load(folder)


@pytest.mark.engine("torch", "mlx")
@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("config.json", None, "has no config.json"),
        ("config.json", "{", "config.json cannot be read"),
        ("model.safetensors", None, "has no weights"),
        ("tokenizer.json", None, "tokenizer"),
        ("generation_config.json", '{"top_p": 7}', "in generation_config.json, top_p must be"),
        ("chat_template.jinja", "{% for %}", "not valid Jinja"),
    ],
)
def test_a_broken_folder(load, folder, name, content, message):
    (folder / name).unlink()
    if content is not None:
        (folder / name).write_text(content)
    with pytest.raises(sdk.ModelLoadError, match=message):
        load(folder)


@pytest.mark.engine("torch", "mlx", "vllm")  # A GGUF file holds no code.
def test_a_repositorys_code_is_not_run_unasked(load, folder):
    mark = folder / "ran"
    (folder / "custom.py").write_text(f"open({str(mark)!r}, 'w')")
    classes = {"AutoConfig": "custom.Config", "AutoModelForCausalLM": "custom.Model"}
    edit(folder / "config.json", model_type="custom", auto_map=classes, model_file="custom.py")
    with pytest.raises(sdk.ModelLoadError, match="pass trust_remote_code=True"):
        load(folder)
    assert not mark.exists()


@pytest.mark.parametrize(
    ("status", "code", "message"),
    [
        (404, "RepoNotFound", "no such model.*check the spelling"),
        (401, "GatedRepo", "is gated; ask for access.*HF_TOKEN"),
        (404, "RevisionNotFound", "has no revision 'v9'"),
    ],
)
def test_a_model_that_the_hub_refuses(load, monkeypatch, status, code, message):
    with hub.refusing(status, code) as url:
        monkeypatch.setenv("HF_ENDPOINT", url)
        with pytest.raises(sdk.ModelLoadError, match=message):
            load("owner/model", revision="v9")


@pytest.mark.engine("torch")
def test_offline_a_cached_model_loads_and_another_says_why_not(load, smol, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    with load(SMOL) as model:
        assert model.info.revision == smol.info.revision
    with pytest.raises(sdk.ModelLoadError, match="not in the local cache"):
        load("owner/model")


@pytest.mark.engine("torch")
def test_settings_that_the_model_or_machine_cannot_meet(load):
    with pytest.raises(sdk.InvalidRequestError, match="holds at most 8,192"):
        load(tiny("parrot"), context_length=9000)
    with pytest.raises(sdk.EngineUnavailableError, match="no device 'cuda:63'"):
        load(tiny("parrot"), options={"device": "cuda:63"})


@pytest.mark.engine("torch")
def test_a_template_makes_a_base_model_chat(load, gpt2):
    template = "{% for m in messages %}{{ m.content }}{% endfor %}"
    with load(gpt2.info.name, chat_template=template, options={"threads": 1}) as model:
        assert model.chat("1, 2,", max_tokens=4).text == gpt2.complete("1, 2,", max_tokens=4).text


@pytest.mark.engine("mlx")
def test_a_quantised_mlx_folder(tmp_path):
    convert = ["convert", "--hf-path", tiny("parrot"), "--mlx-path", tmp_path / "q", "--quantize"]
    subprocess.run([sys.executable, "-m", "mlx_lm", *convert, "--q-bits", "8"], check=True)
    with sdk.load(tmp_path / "q", engine="mlx") as model:
        assert model.info.quantization == "8-bit affine"
        assert model.chat("colours").text == CHATS["colours"]


@pytest.mark.cuda
@pytest.mark.engine("torch", "vllm")
def test_cuda_is_used_where_there_is_one(parrot):
    assert parrot.info.device.startswith("cuda")
    assert parrot.chat("colours").metrics.peak_memory > 0


@pytest.mark.metal
@pytest.mark.engine("torch", "mlx")
def test_the_gpu_is_used_on_apple_silicon(parrot):
    assert parrot.info.device.startswith(("metal", "mps"))
    assert parrot.chat("colours").text == CHATS["colours"]


@pytest.mark.engine("mlx", "vllm")
@pytest.mark.float32_only
def test_two_copies_of_the_weights_are_never_mixed(load, tmp_path):
    folder = shutil.copytree(tiny("parrot"), tmp_path / "model")
    shutil.copy(tiny("sliding") / "model.safetensors", folder / "model_old.safetensors")
    with pytest.raises(sdk.ModelLoadError, match=r"model.safetensors and model_old.* both have"):
        load(folder)
