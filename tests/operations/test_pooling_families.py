"""Each family of encoders gives what sentence-transformers gives, or is refused by name."""

import json
import platform
import shutil

import msgspec
import pytest

import sdk
from sdk._engines.interface import EngineConfig
from sdk._engines.pooling import Pooling, PoolingInput
from tests.models.encoder_families import DOCUMENTS, made, reference
from tests.models.gguf import converted
from tests.models.operations import QUERY
from tests.operations.test_pooling import assert_close, assert_ranked

on = pytest.mark.engine


@pytest.mark.parametrize(
    "name",
    [
        pytest.param("roberta", marks=on("torch", "mlx")),
        pytest.param("xlm-roberta-reranker", marks=on("mlx")),
        pytest.param("modernbert", marks=on("mlx")),
        pytest.param("modernbert-reranker", marks=on("torch", "mlx")),
        pytest.param("gemma", marks=on("torch", "mlx")),
        pytest.param("causal-gemma", marks=on("mlx")),
        pytest.param("sliding-qwen", marks=on("mlx")),
        pytest.param("bidirectional-qwen", marks=on("torch", "mlx")),
    ],
)
def test_a_family_gives_its_makers_numbers(load, name):
    with load(made(name)) as model:
        if "rerank" in name:
            assert_ranked(model.rerank(QUERY, DOCUMENTS, truncate=True), DOCUMENTS, reference(name))
        else:
            assert_close(model.embed(DOCUMENTS, truncate=True), reference(name))


@on("llamacpp", "mlx", "torch")
@pytest.mark.parametrize("name", ["usual-qwen", "usual-gemma"])
def test_a_decoder_embeds_alike_from_a_folder_and_a_gguf_file(load, engine, name):
    source, tolerance = made(name), 1e-4
    if engine == "llamacpp":
        source = converted(source, "float32", "--sentence-transformers-dense-modules")
        tolerance = 1e-3
    with load(source, context_length=96) as model:
        assert_close(model.embed(DOCUMENTS, truncate=True), reference(name), tolerance)


@on("llamacpp")
def test_a_gguf_file_without_its_dense_layers_is_refused(load):
    with pytest.raises(sdk.ModelLoadError, match="lacks EmbeddingGemma's Dense layers"):
        load(made("usual-gemma"))


@on("llamacpp")
def test_a_roberta_file_refuses_the_tokens_that_it_would_misread(load):
    with load(made("roberta"), context_length=96) as model:
        assert_close(model.embed(DOCUMENTS[:-1], truncate=True), reference("roberta")[:-1], 1e-3)
        for token in ("<pad>", "<mask>"):
            with pytest.raises(sdk.InvalidRequestError, match=rf"texts\[1\] has the token {token}"):
                model.embed(["a", f"a {token} b"])
            with pytest.raises(sdk.InvalidRequestError, match=f"has the token {token}"):
                model.count_tokens(f"a {token} b")


def changed(name, folder, **settings):
    path = shutil.copytree(made(name), folder / "model") / "config.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | settings))
    return path.parent


def config_of(folder, task="embed", dtype="float32"):
    return EngineConfig(
        path=folder,
        dtype=dtype,
        context_length=96,
        may_shrink_context=False,
        trust_remote_code=False,
        options={},
        pooling=Pooling(task, ["mean"]),
    )


def on_mlx(*arguments, **named):
    """The engine, in this process."""
    from sdk._engines.mlx import pooling

    return pooling.load(config_of(*arguments, **named))


@on("mlx")
@pytest.mark.parametrize(
    ("name", "settings", "message"),
    [
        ("roberta", {"model_type": "mpnet"}, "this one is 'mpnet'"),
        ("roberta", {"hidden_act": "quick_gelu"}, "hidden_act, 'quick_gelu'"),
        ("roberta", {"is_decoder": True}, "is_decoder"),
        ("roberta", {"position_embedding_type": "alibi"}, "position_embedding_type"),
        ("roberta", {"auto_map": {"AutoModel": "mine.Model"}}, "auto_map"),
        ("roberta", {"num_hidden_layers": 4}, r"files \(Missing"),
        ("modernbert", {"hidden_activation": "silu"}, "hidden_activation"),
        ("gemma", {"attn_logit_softcapping": 5.0}, "attn_logit_softcapping"),
        ("sliding-qwen", {"rope_scaling": {"rope_type": "linear", "factor": 2.0}}, "'linear'"),
    ],
)
def test_mlx_names_what_it_cannot_run(tmp_path, name, settings, message):
    with pytest.raises(sdk.ModelLoadError, match=f'{message}.*use engine="torch"'):
        on_mlx(changed(name, tmp_path, **settings))


@on("mlx")
def test_mlx_names_a_classifier_that_it_lacks(tmp_path):
    with pytest.raises(sdk.ModelLoadError, match="no qwen3 cross-encoder"):
        on_mlx(made("sliding-qwen"), "rerank")
    with pytest.raises(sdk.ModelLoadError, match="classifier activation: 'silu'"):
        on_mlx(changed("modernbert-reranker", tmp_path, classifier_activation="silu"), "rerank")


@on("mlx")
def test_mlx_reads_a_camembert_with_the_old_names_of_its_norms(tmp_path):
    import mlx.core as mx

    folder, inputs = changed("roberta", tmp_path, model_type="camembert"), [PoolingInput([0, 9, 2])]
    renamed = {
        name.replace("Norm.weight", "Norm.gamma").replace("Norm.bias", "Norm.beta"): value
        for name, value in mx.load(str(made("roberta") / "model.safetensors")).items()
    }
    mx.save_safetensors(str(folder / "model.safetensors"), renamed)
    assert on_mlx(folder).pool(inputs) == on_mlx(made("roberta")).pool(inputs)


@on("mlx")
def test_mlx_reads_nothing_beyond_a_table_of_embeddings():
    engine = on_mlx(made("roberta"))
    for each in (PoolingInput([0, 50265]), PoolingInput([0, 2], second_segment=1)):
        with pytest.raises(IndexError, match="vocab_size"):
            engine.pool([each])


@on("mlx")
@pytest.mark.parametrize("name", ["modernbert", "gemma"])
def test_padding_beyond_a_window_changes_nothing_in_float16(name):
    inputs = [PoolingInput([5, 6, 7]), PoolingInput(list(range(5, 45)))]
    exact = on_mlx(made(name)).pool(inputs[:1])
    assert_close(on_mlx(made(name), dtype="float16").pool(inputs)[:1], exact, 0.02)


@on("mlx")
def test_a_conversion_in_eight_bits_loads_once_it_has_its_modules(load, tmp_path):
    """It is saved as MLX's converters save it, with the Dense layers among the other weights."""
    import mlx.core as mx

    folder = changed("gemma", tmp_path, quantization={"group_size": 32, "bits": 8})
    plain = changed("gemma", tmp_path / "plain")
    rounded, packed = mx.load(str(made("gemma") / "model.safetensors")), {}
    for name, value in list(rounded.items()):
        packed[f"model.{name}"] = value
        if value.ndim == 2 and value.shape[1] % 32 == 0:
            names = (f"model.{name}".replace("weight", n) for n in ("weight", "scales", "biases"))
            packed.update(zip(names, parts := mx.quantize(value, 32, 8), strict=True))
            rounded[name] = mx.dequantize(*parts, group_size=32, bits=8)
    packed["dense.0.weight"] = mx.ones((128, 32))
    for place, weights in ((folder, packed), (plain, rounded)):
        mx.save_safetensors(str(place / "model.safetensors"), weights)
    with load(folder) as model, load(plain) as other:
        assert model.info.quantization == "8-bit affine"
        assert_close(model.embed(DOCUMENTS, truncate=True), other.embed(DOCUMENTS, truncate=True))
    shutil.rmtree(folder / "2_Dense")
    with pytest.raises(sdk.ModelLoadError, match="copy the folder 2_Dense into it"):
        load(folder)


@on("torch")
@pytest.mark.skipif(platform.machine() != "x86_64", reason="oneDNN's matmul is used only there")
@pytest.mark.parametrize("name", ["roberta", "gemma"])
def test_onednns_matmul_gives_torchs_own_numbers(monkeypatch, name):
    import torch

    from sdk._engines.torch import pooling
    from sdk._engines.torch.cpu import onednn

    def run(**options):
        engine = pooling.load(msgspec.structs.replace(config_of(made(name)), options=options))
        with torch.profiler.profile(acc_events=True) as profile:
            vectors = engine.pool([PoolingInput([5, 6, 7]), PoolingInput(list(range(5, 45)))])
        return vectors, any("mkldnn::" in event.name for event in profile.events())

    monkeypatch.setattr(onednn, "is_quicker", lambda: True)
    (quick, is_used), (plain, is_always_used) = run(), run(cpu_accelerators=False)
    assert (is_used, is_always_used) == (True, False)
    assert_close(quick, plain, 1e-5)
