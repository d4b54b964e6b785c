"""`embed` and `rerank` give what sentence-transformers gives."""

import asyncio
import json
import shutil

import pytest

import sdk
from tests.models.gguf import converted
from tests.models.operations import MINILM, MINILM_RERANKER, QUERY, TEXTS, TOO_LONG, made, reference
from tests.support import hub
from tests.support.servers import vllm_server

on = pytest.mark.engine


def assert_close(vectors, expected, tolerance=1e-4):
    assert len(vectors) == len(expected)
    for vector, other in zip(vectors, expected, strict=True):
        assert vector == pytest.approx(other, abs=tolerance)


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(MINILM, marks=on("torch", "vllm")),
        pytest.param("projected", marks=on("torch", "vllm")),
        pytest.param("decoder", marks=on("torch")),
        pytest.param("every-mode", marks=on("torch")),
    ],
)
def test_vectors_are_pooled_as_the_checkpoint_declares(load, name):
    expected = reference(name)

    async def one_by_one():
        return await asyncio.gather(*(model.aio.embed(text) for text in TEXTS))

    with load(name if name == MINILM else made(name)) as model:
        assert (model.info.capabilities, model.health().ok) == ({"embed"}, True)
        assert_close(model.embed([*TEXTS, TOO_LONG], truncate=True), expected["default"])
        for prompt in ("query", "document"):
            assert_close(model.embed(TEXTS, prompt_name=prompt), expected[prompt])
        assert_close([v for (v,) in asyncio.run(one_by_one())], expected["default"][:-1])
        assert model.embed([]) == []
        with pytest.raises(sdk.ContextLengthError, match=r"texts\[1\] has [\d,]+ tokens.*truncate"):
            model.embed(["a", TOO_LONG])
        with pytest.raises(sdk.InvalidRequestError, match="no prompt 'quer'; did you mean"):
            model.embed("a", prompt_name="quer")
        with pytest.raises(sdk.InvalidRequestError, match="cannot generate text"):
            model.chat("Hi")
        assert (model.stats().requests, model.stats().failed) == (11, 2)


@on("llamacpp")
def test_a_gguf_file_embeds(load):
    with load(converted(MINILM), context_length=256) as model:
        vectors = model.embed([*TEXTS, TOO_LONG * 9] + ["Tea"] * 100, truncate=True)
        for name in ("query", "document"):
            with pytest.raises(sdk.InvalidRequestError, match=r"no prompts.*before each text"):
                model.embed("Tea", prompt_name=name)
    expected = reference(MINILM)["default"]
    assert_close(vectors, expected + [expected[1]] * 100, 1e-3)  # Its GELU is a float16 table.


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(MINILM_RERANKER, marks=on("torch", "vllm")),
        pytest.param("sigmoid", marks=on("torch")),
    ],
)
def test_documents_are_ranked_by_the_cross_encoders_scores(load, name):
    documents = [*TEXTS, TOO_LONG]
    with load(name if name == MINILM_RERANKER else made(name)) as model:
        ranked = model.rerank(QUERY, documents, truncate=True)
        assert (model.info.capabilities, model.health().ok) == ({"rerank"}, True)
        with pytest.raises(sdk.ContextLengthError, match=r"documents\[5\], with the query,"):
            model.rerank(QUERY, documents)
    assert_ranked(ranked, documents, reference(name))


def assert_ranked(ranked, documents, scores):
    order = sorted(range(len(documents)), key=lambda index: -scores[index])
    assert [(each.index, each.document) for each in ranked] == [(n, documents[n]) for n in order]
    assert [each.score for each in ranked] == pytest.approx([scores[n] for n in order], abs=1e-4)


@on("torch")
def test_a_long_call_can_be_stopped_and_holds_up_no_other(load, faults):
    async def race():
        long = asyncio.create_task(model.aio.embed([TEXTS[3]] * 3000))
        await asyncio.sleep(0.1)
        await model.aio.embed("Tea")
        assert not long.done()
        long.cancel()

    with load(made("projected"), options={"prefill_step_size": 100}) as model:
        faults.set(step=0.02)
        asyncio.run(race())
        model.embed("Tea")
        steps = faults.journal().count("step")
        model.embed("Tea")
        assert faults.journal().count("step") == steps + 1 < 3000
        assert model.stats().cancelled == 1
        with pytest.raises(sdk.ContextLengthError, match=r"texts\[1\] has 60,000,000 characters"):
            model.embed(["a", "so " * 20_000_000])
        with pytest.raises(sdk.InvalidRequestError, match="limit for one call is 65,536"):
            model.embed(["a"] * 65_537)


@on("torch")
def test_a_module_that_cannot_be_honoured_is_named(load, tmp_path):
    folder = shutil.copytree(made("projected"), tmp_path / "model")
    modules = json.loads((folder / "modules.json").read_text())
    modules[2]["type"] = "sentence_transformers.models.LayerNorm"
    (folder / "modules.json").write_text(json.dumps(modules))
    with pytest.raises(sdk.ModelLoadError, match=r"has the module .*LayerNorm"):
        load(folder)


@on("torch")
def test_the_hub_gives_each_modules_folder_and_no_other(load, monkeypatch, tmp_path):
    root, downloads = made("projected"), []
    own = {p.relative_to(root).as_posix(): p.read_bytes() for p in root.rglob("*") if p.is_file()}
    others = dict.fromkeys(["onnx/config.json", "4bit/model.safetensors"], b"{}")
    with hub.holding("org/encoder", own | others, downloads) as url:
        monkeypatch.setenv("HF_ENDPOINT", url)
        monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path))
        with load("org/encoder") as model:
            assert_close(model.embed(TEXTS), reference("projected")["default"][:-1])
    assert others.keys().isdisjoint(downloads)


@on("mlx")
def test_an_engine_that_cannot_names_one_that_can(load):
    with pytest.raises(sdk.ModelLoadError, match="mlx has no embedding models; use torch or vLLM"):
        load(made("projected"))


@on("vllm")
def test_vllms_server_reranks(tmp_path):
    with vllm_server(MINILM_RERANKER, tmp_path / "log") as url, sdk.connect(url) as model:
        assert_ranked(model.rerank(QUERY, TEXTS), TEXTS, reference(MINILM_RERANKER))
        assert model.stats().prompt_tokens > 100
        with pytest.raises(sdk.ContextLengthError):
            model.rerank(QUERY, [TOO_LONG])
        (cut,) = model.rerank(QUERY, [TOO_LONG], truncate=True)
        assert cut.score == pytest.approx(reference(MINILM_RERANKER)[-1], abs=1e-4)
