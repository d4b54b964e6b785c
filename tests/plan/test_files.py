"""A plan reads headers alone, from a folder or the hub, and says what is wrong with a file."""

import json
import os
import struct
import subprocess
import sys

import pytest

import sdk
from tests.models import SMOL
from tests.plan.support import (
    LLAMA_8B,
    ONE_TENSOR,
    hollow,
    llama_tensors,
    write_gguf,
    write_safetensors,
)
from tests.support import hub

GGUF_SETTINGS = {
    "llama.block_count": 32,
    "llama.context_length": 8192,
    "llama.embedding_length": 4096,
    "llama.attention.head_count": 32,
    "llama.attention.head_count_kv": 8,
}
Q4_K_BYTES = 4096 * 4096 // 256 * 144


def on_hub(url, home, name, *flags):
    """The hub's client reads its settings once, so this is a process of its own."""
    environment = {key: value for key, value in os.environ.items() if key != "HF_HUB_CACHE"}
    environment |= {"HF_ENDPOINT": url, "HF_HOME": str(home)}
    command = [sys.executable, "-m", "sdk", "plan", name, "--gpu", "H100", "--json", *flags]
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=False)


def shard(folder):
    tensors = list(llama_tensors(LLAMA_8B).items())
    parts = {f"model-{n}.safetensors": dict(tensors[n::3]) for n in range(3)}
    for name, part in parts.items():
        write_safetensors(folder / name, part)
    index = {key: name for name, part in parts.items() for key in part}
    (folder / "model.safetensors.index.json").write_text(json.dumps({"weight_map": index}))
    (folder / "config.json").write_text(json.dumps(LLAMA_8B))
    return folder


@pytest.mark.slow
def test_from_the_hub_only_the_config_and_the_headers_of_the_indexed_shards_are_read(tmp_path):
    folder = shard(tmp_path)
    write_safetensors(folder / "consolidated.safetensors", llama_tensors(LLAMA_8B))
    files, downloads, ranges = {path.name: path for path in folder.iterdir()}, [], []
    with hub.holding("org/llama", files, downloads, ranges) as url:
        done = on_hub(url, tmp_path / "home", "org/llama")
    assert (done.returncode, done.stderr, downloads) == (0, "", [])
    assert json.loads(done.stdout)["weight_bytes"] == 2 * 8_030_261_248
    assert {name for name, _ in ranges} == files.keys() - {"consolidated.safetensors"}
    assert sum(length for _, length in ranges) < 2**20


@pytest.mark.slow
def test_one_quantisation_of_a_gguf_repository_is_read_in_all_of_its_parts(tmp_path):
    names = [f"m-Q4_K_M-0000{n}-of-00002.gguf" for n in (1, 2)]
    files = {n: write_gguf(tmp_path / n, GGUF_SETTINGS, {n: [4096, 4096]}) for n in names}
    downloads = []
    with hub.holding("org/m-GGUF", files | {"m-Q8_0.gguf": b""}, downloads, []) as url:
        done = on_hub(url, tmp_path / "home", "org/m-GGUF:Q4_K_M")
    plan = json.loads(done.stdout)
    assert (plan["engine"], plan["weight_bytes"], downloads) == ("llamacpp", 2 * Q4_K_BYTES, [])


@pytest.mark.slow
def test_the_hubs_refusal_is_explained(tmp_path):
    with hub.refusing(401, "GatedRepo") as url:
        done = on_hub(url, tmp_path, "org/llama")
    assert done.returncode == 1
    assert "is gated; ask for access" in done.stderr


@pytest.mark.slow
def test_a_real_model_on_the_hub():
    plan = sdk.plan(SMOL, gpu="L4")
    assert (plan.fits, plan.weight_bytes, plan.max_context) == (True, 2 * 134_515_008, 8192)


def cut(path):
    os.truncate(path, path.stat().st_size - 1)


@pytest.mark.parametrize(
    ("name", "damage", "words"),
    [
        ("model.safetensors", cut, "lists 128 bytes of tensors but holds 127"),
        ("model.safetensors", b"version https://git-lfs", "is cut short, or is no safetensors"),
        ("model.safetensors", struct.pack("<Q", 2) + b"[]", "header that cannot be read"),
        ("model.safetensors", os.unlink, r"has no \*.safetensors"),
        ("config.json", os.unlink, "has no config.json"),
        ("config.json", b"{", "config.json in .* cannot be read"),
        ("config.json", b"[]", "not a JSON object"),
        ("config.json", b'{"a":' * 100 + b"1" + b"}" * 100, "nested too deeply"),
        ("config.json", b"[" * 100_000, "cannot be read"),
        ("config.json", lambda path: os.truncate(path, 2**30), "the limit is 8,388,608"),
        ("config.json", b'{"model_type": "t5", "is_encoder_decoder": true}', "encoder-decoder"),
    ],
    ids=lambda value: value[:20] if isinstance(value, bytes) else None,
)
def test_a_broken_file_is_named_with_its_fault(tmp_path, name, damage, words):
    path = hollow(tmp_path, LLAMA_8B, ONE_TENSOR) / name
    path.write_bytes(damage) if isinstance(damage, bytes) else damage(path)
    with pytest.raises(sdk.ModelLoadError, match=words):
        sdk.plan(tmp_path, gpu="H100")


def test_a_header_over_the_limit_is_not_read(tmp_path):
    with (hollow(tmp_path, LLAMA_8B) / "model.safetensors").open("r+b") as file:
        file.write(struct.pack("<Q", 2**33))
    with pytest.raises(sdk.ModelLoadError, match="past 134,217,728 bytes"):
        sdk.plan(tmp_path, gpu="H100")


@pytest.mark.parametrize("name", ["model-7.safetensors", "../model-0.safetensors"])
def test_an_index_can_name_only_the_models_own_files(tmp_path, name):
    (folder := shard(tmp_path) / "inner").mkdir()
    (shard(folder) / "model.safetensors.index.json").write_text(
        json.dumps({"weight_map": {"a": name}})
    )
    with pytest.raises(sdk.ModelLoadError, match=f"{name} in .* is missing"):
        sdk.plan(folder, gpu="H100")


def test_a_gguf_file_plans_for_llama_cpp_with_its_embeddings_on_the_host(tmp_path):
    tensors = dict.fromkeys(["token_embd.weight", "output.weight"], (4096, 4096))
    write_gguf(tmp_path / "m.gguf", GGUF_SETTINGS, tensors)
    plan = sdk.plan(tmp_path, gpu="RTX-4090")
    assert (plan.fits, plan.engine, plan.kv_bytes_per_token) == (True, "llamacpp", 2**17)
    assert (plan.weight_bytes, plan.memory["weights"]) == (2 * Q4_K_BYTES, Q4_K_BYTES)
    with pytest.raises(sdk.InvalidRequestError, match="as it is stored"):
        sdk.plan(tmp_path, gpu="RTX-4090", dtype="float32")


def test_a_gguf_models_projector_counts(tmp_path):
    path = write_gguf(tmp_path / "m.gguf", GGUF_SETTINGS, {"output.weight": (4096, 4096)})
    (tmp_path / "mmproj-m-F16.gguf").write_bytes(bytes(1000))
    assert sdk.plan(path, gpu="H100").memory["weights"] == Q4_K_BYTES + 1000


def test_a_gguf_files_context_ends_where_longrope_would_change(tmp_path):
    settings = GGUF_SETTINGS | {"llama.rope.scaling.original_context_length": 4096}
    path = write_gguf(tmp_path / "m.gguf", settings, {"output.weight": (4096, 4096)})
    assert sdk.plan(path, gpu="H100").max_context == 4096


def test_an_adapter_is_known_beside_a_copy_of_its_bases_config(tmp_path):
    (hollow(tmp_path, LLAMA_8B) / "adapter_config.json").write_text("{}")
    assert sdk.plan(tmp_path, gpu="H100").fits  # A merged model.
    (tmp_path / "model.safetensors").rename(tmp_path / "adapter_model.safetensors")
    with pytest.raises(sdk.ModelLoadError, match="is a PEFT adapter; plan for its base"):
        sdk.plan(tmp_path, gpu="H100")


def test_a_gguf_type_that_is_not_understood_is_said_to_be_so(tmp_path):
    path = write_gguf(tmp_path / "m.gguf", {}, {"output.weight": (4096, 4096)}, "rwkv7")
    plan = sdk.plan(path, gpu="H100")
    assert (plan.fits, plan.weight_bytes, plan.kv_bytes_per_token) == (None, Q4_K_BYTES, None)
    assert "'rwkv7' is not known" in plan.problems[0].message


@pytest.mark.parametrize(
    ("start", "damage", "words"),
    [
        (0, b"GGML", "is not a little-endian GGUF"),
        (8, struct.pack("<Q", 2**40), "tensors, and the limit is 65,536"),
        (24, struct.pack("<Q", 2**40), "header of over 134,217,728 bytes"),
        (52, struct.pack("<I", 99), "unknown or nested type 99"),
        (100, None, "cut short within its header"),
        (10_000, None, "cut short at 10,000 bytes"),
    ],
)
def test_a_broken_gguf_file_is_named_with_its_fault(tmp_path, start, damage, words):
    path = write_gguf(tmp_path / "m.gguf", GGUF_SETTINGS, {"output.weight": (4096, 4096)})
    with path.open("r+b") as file:
        file.seek(start)
        file.write(damage) if damage else file.truncate()
    with pytest.raises(sdk.ModelLoadError, match=words):
        sdk.plan(path, gpu="H100")
