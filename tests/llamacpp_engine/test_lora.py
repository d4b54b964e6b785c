"""Adapters on llama.cpp: each architecture, GGUF files, and what it would apply only in part."""

import shutil

import msgspec
import pytest

import sdk
from sdk._api.model import client_of
from sdk._engines.interface import EngineConfig
from sdk._engines.lora import Adapter
from sdk._engines.pooling import Pooling
from sdk._models.adapters import read_adapter
from tests.llamacpp_engine import test_images
from tests.llamacpp_engine.test_engine import drain, prompt, request
from tests.models import gguf_lora, lora, tiny
from tests.models.gguf import converted

pytestmark = pytest.mark.engine("llamacpp")


def start(base, pooling=None, **paths):
    from sdk._engines.llamacpp.engine import load

    config = EngineConfig(
        path=converted(base),
        dtype="auto",
        context_length=512,
        may_shrink_context=False,
        trust_remote_code=False,
        options={},
        pooling=pooling,
        adapters={
            name: read_adapter(path) if path.is_dir() else Adapter(path, {}, {})
            for name, path in paths.items()
        },
    )
    return load(config)


def scores(engine, ids, adapter):
    scoring = request(0, ids[:1], len(ids) - 1)
    (answer,), _ = drain(
        engine, [msgspec.structs.replace(scoring, forced=ids[1:], adapter=adapter)]
    )
    return [token.scores.chosen for token in answer]


def test_each_architecture_has_a_case():
    from sdk._engines.llamacpp.lora_conversion import ARCHITECTURES

    assert set(ARCHITECTURES) == {*gguf_lora.ARCHITECTURES, *test_images.ADAPTED}


@pytest.mark.parametrize("form", ["peft", "f32.gguf"])
@pytest.mark.parametrize("architecture", gguf_lora.ARCHITECTURES)
def test_each_architecture_gives_pefts_log_probabilities(architecture, form):
    engine = start(gguf_lora.base(architecture), a=gguf_lora.adapter(architecture, form))
    ids, expected = gguf_lora.expected(architecture)
    assert scores(engine, ids, "a") == pytest.approx(expected, abs=2e-3)
    assert scores(engine, ids, None) != pytest.approx(expected, abs=0.1)


def test_an_adapter_in_half_precision_is_widened(tmp_path):
    import numpy as np
    from safetensors.numpy import load_file, save_file

    def saved(name, change):
        folder = shutil.copytree(gguf_lora.adapter("llama"), tmp_path / name)
        file = folder / "adapter_model.safetensors"
        save_file({key: change(each) for key, each in load_file(file).items()}, file)
        return folder

    paths = {
        "f16": saved("f16", lambda each: each.astype(np.float16)),
        "bf16": saved("bf16", lambda each: each.view(np.uint16)[:, 1::2].copy()),
        "cut": saved("cut", lambda each: (each.view(np.uint32) & 0xFFFF0000).view(np.float32)),
    }
    data = (file := paths["bf16"] / "adapter_model.safetensors").read_bytes()
    end = 8 + int.from_bytes(data[:8], "little")
    header = data[8:end].replace(b'"U16"', b'"BF16"')
    file.write_bytes(len(header).to_bytes(8, "little") + header + data[end:])
    engine, (ids, expected) = start(gguf_lora.base("llama"), **paths), gguf_lora.expected("llama")
    assert scores(engine, ids, "f16") == pytest.approx(expected, abs=0.02)
    assert scores(engine, ids, "bf16") == scores(engine, ids, "cut")


def test_running_requests_share_cells_only_within_an_adapter_and_take_turns():
    def engine():
        return start(gguf_lora.base("llama"), a=gguf_lora.adapter("llama"))

    requests = [
        msgspec.structs.replace(request(n, prompt(0, 400), 40), adapter=name)
        for n, name in enumerate([None, "a", "a", None, "a"])
    ]
    answers, cached = drain(engine(), requests)
    assert cached[:2] == [0, 0]
    assert min(cached[2:]) >= 256  # One step of a prefill.
    alone = {each.adapter: drain(engine(), [each])[0][0] for each in requests[:2]}
    assert [t.id for t in alone["a"]] != [t.id for t in alone[None]]
    for each, answer in zip(requests, answers, strict=True):
        assert [t.id for t in answer] == [t.id for t in alone[each.adapter]]

    both = engine()
    for each in requests[:2]:
        both.add(each)
    assert {token.request_id for _ in range(16) for token in both.step()} == {0, 1}


def test_a_gguf_adapter_loads_by_its_path_and_is_known_by_its_own_file(load, tmp_path):
    file = shutil.copy(gguf_lora.adapter("llama", "f32.gguf"), tmp_path / "a.gguf")
    with load(gguf_lora.base("llama"), adapters={"a": file}) as model:
        wanted = sum(gguf_lora.expected("llama")[1])
        assert model.score(lora.TEXT, adapter="a").logprob == pytest.approx(wanted, abs=5e-3)
        version = client_of(model).backend.identity.adapter_files["a"]
    assert not version.is_outdated()
    file.write_bytes(b"another")
    assert version.is_outdated()


@pytest.mark.parametrize(
    ("base", "form", "message"),
    [
        ("llama", "embedding.gguf", "changes token_embd"),
        ("llama", "norm.gguf", "has the weights of norms"),
        ("llama", "activated.gguf", "has alora_invocation_tokens"),
        ("qwen3", "f32.gguf", "arch mismatch"),
        ("qwen2", "peft", "does not fit this model"),
    ],
)
def test_what_would_be_applied_in_part_or_on_another_base_is_refused(base, form, message):
    with pytest.raises(sdk.ModelLoadError, match=message):
        start(gguf_lora.base(base), a=gguf_lora.adapter("llama", form))


def test_a_file_that_is_no_whole_adapter_is_refused(tmp_path):
    base, cut = gguf_lora.base("llama"), tmp_path / "cut.gguf"
    cut.write_bytes(gguf_lora.adapter("llama", "f32.gguf").read_bytes()[:-100])
    for file, message in [(cut, "corrupted or incomplete"), (converted(base), "to be 'adapter'")]:
        with pytest.raises(sdk.ModelLoadError, match=message):
            start(base, a=file)


def test_an_adapter_in_the_wrong_place_is_shown_the_right_one():
    folder, base = gguf_lora.adapter("llama"), converted(gguf_lora.base("llama"))
    for adapter in (folder, gguf_lora.adapter("llama", "f32.gguf")):
        with pytest.raises(sdk.ModelLoadError, match=f'base model, with adapters=.*"{adapter}"'):
            sdk.load(adapter, engine="llamacpp")
    with pytest.raises(sdk.ModelLoadError, match=f"give adapters= its folder, {folder}$"):
        sdk.load(base, adapters={"a": folder / "adapter_model.safetensors"})


def test_other_architectures_and_encoders_take_none():
    folder = gguf_lora.adapter("llama")
    with pytest.raises(sdk.ModelLoadError, match="the architecture mamba"):
        start(tiny("recurrent"), a=folder)
    with pytest.raises(sdk.ModelLoadError, match="only a language model takes an adapter"):
        start(gguf_lora.base("llama"), Pooling("embed"), a=folder)
