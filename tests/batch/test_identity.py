"""A job never resumes on another model, whichever of its files has changed."""

import json
import shutil
from pathlib import Path

import pytest

import sdk
from sdk._backends.protocol import Identity
from sdk._batch.identity import model_identity
from sdk._batch.migrations import model_identities
from sdk._models.file_versions import file_versions
from sdk._openai.extension import SOFTWARE
from tests.models import tiny
from tests.support.scripted import Answer, chunk, events

CHATS = ["complete", "chat"]
FILES = """
    model-00001-of-00002.safetensors pytorch_model.bin adapter_model.bin adapter_config.json
    model.safetensors.index.json generation_config.json preprocessor_config.json modeling_x.py
    tokenizer.json vocab.json merges.txt spiece.model qwen.tiktoken special_tokens_map.json
    weights.bin
    added_tokens.json chat_template.json chat_template.jinja additional_chat_templates/tools.jinja
"""


def identities(folder):
    """With the folder in each place that a job's model may have it."""
    (files,) = file_versions([folder])
    model = {"name": "m", "engine": "torch"}
    named = Identity(**model, adapters={"a": "org/adapter"}, adapter_files={"a": files})
    return [
        model_identity(Identity(**model, files=files)),
        model_identity(Identity(**model, base=files)),
        model_identity(named, "a"),
    ]


@pytest.mark.parametrize("name", FILES.split())
def test_one_byte_of_any_file_makes_another_model(tmp_path, name):
    (path := tmp_path / name).parent.mkdir(exist_ok=True)
    size = 2**21 if name == "tokenizer.json" else 5000
    path.write_bytes(b"a" * size)
    before = identities(tmp_path)
    path.write_bytes(b"a" * (size - 1) + b"b")
    assert [old != new for old, new in zip(before, identities(tmp_path), strict=True)] == [True] * 3


def test_a_move_and_other_files_beside_a_model_change_nothing(tmp_path):
    (folder := tmp_path / "model").mkdir()
    (folder / "config.json").write_text("{}")
    before = identities(folder)
    (folder / "checkpoint-9").mkdir()
    others = "README.md trainer_state.json training_args.bin run.py checkpoint-9/config.json"
    for name in others.split():
        (folder / name).write_text("{}")
    assert identities(folder.rename(tmp_path / "moved")) == before


def test_version_1_knew_a_hub_adapter_by_its_name_and_no_base(tmp_path):
    (files,) = file_versions([tmp_path])
    model = {"name": "org/m", "revision": "abc", "engine": "torch"}
    named = Identity(**model, adapters={"a": "org/adapter"}, adapter_files={"a": files})
    assert model_identities(named, "a")[1] == model | {"adapter": "org/adapter"}
    assert model_identities(Identity(**model, base=files), None)[1] == model


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ({"parent": "small"}, {"parent": "large"}),
        *(
            [{"owned_by": SOFTWARE, "sdk": {"capabilities": CHATS, fact: each}} for each in "ab"]
            for fact in ("revision", "dtype", "quantization")
        ),
    ],
)
def test_what_a_server_lists_of_its_model_counts(server, tmp_path, one, other):
    def resumed(listed):
        server.listed = listed
        with sdk.connect(server.url) as model:
            return model.batch(["a"], checkpoint=tmp_path / "job").metrics.resumed

    whole = chunk("stop", content="b") | {"sdk": {"elapsed": 0.0}}
    server.otherwise = lambda _: Answer(events(whole, "[DONE]"))
    assert [resumed(one), resumed(one), resumed({})] == [0, 1, 1]
    with pytest.raises(sdk.InvalidRequestError, match=r"another model \(listed was"):
        resumed(other)


@pytest.mark.engine("torch")
def test_a_job_is_refused_once_its_adapters_base_is_saved_over(tmp_path):
    from safetensors.torch import load_file, save_file

    base = Path(shutil.copytree(tiny("sliding"), tmp_path / "base"))
    weights = {name: each.clone() for name, each in load_file(base / "model.safetensors").items()}
    layer = "model.layers.0.self_attn.q_proj"
    matrix = weights[f"{layer}.weight"]
    halves = {"A": matrix[:1].clone(), "B": matrix[:, :1].clone()}
    (adapter := tmp_path / "adapter").mkdir()
    save_file(
        {f"base_model.model.{layer}.lora_{name}.weight": half for name, half in halves.items()},
        adapter / "adapter_model.safetensors",
    )
    config = {"peft_type": "LORA", "r": 1, "target_modules": [layer]}
    config["base_model_name_or_path"] = str(base)
    (adapter / "adapter_config.json").write_text(json.dumps(config))
    job = {"raw": True, "max_tokens": 1, "checkpoint": tmp_path / "job"}

    with sdk.load(adapter, engine="torch") as old:
        assert [old.batch(["a"], **job).metrics.resumed for _ in range(2)] == [0, 1]
        matrix.neg_()
        save_file(weights, tmp_path / "new", metadata={"format": "pt"})
        (tmp_path / "new").replace(base / "model.safetensors")
        with pytest.raises(sdk.InvalidRequestError, match="changed since they were loaded"):
            old.batch(["a"], **job | {"checkpoint": tmp_path / "another"})
        with sdk.load(adapter, engine="torch") as new:  # It must not share the old one's worker.
            with pytest.raises(sdk.InvalidRequestError, match=r"another model \(base was"):
                new.batch(["a", "a"], **job)
            assert new.score("the cat sat").logprob != old.score("the cat sat").logprob
