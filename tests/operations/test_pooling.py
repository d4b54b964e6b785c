"""`embed` and `rerank` give what sentence-transformers gives."""

import asyncio
import json
import math
import shutil

import pytest

import sdk
from tests.models import rerankers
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
        pytest.param(MINILM, marks=on("torch", "vllm", "mlx")),
        pytest.param("projected", marks=on("torch", "vllm", "mlx")),
        pytest.param("decoder", marks=on("torch", "mlx")),
        pytest.param("every-mode", marks=on("torch", "mlx")),
    ],
)
def test_vectors_are_pooled_as_the_checkpoint_declares(load, name):
    expected = reference(name)

    async def one_by_one():
        return await asyncio.gather(*(model.aio.embed(text) for text in TEXTS))

    with load(name if name == MINILM else made(name)) as model:
        assert (model.info.capabilities, model.health().ok) == ({"embed", "count_tokens"}, True)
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
        for prompt in (None, "query"):
            before = model.stats().prompt_tokens
            model.embed(TEXTS, prompt_name=prompt)
            counts = [model.count_tokens(text, prompt_name=prompt) for text in TEXTS]
            assert sum(counts) == model.stats().prompt_tokens - before
        with pytest.raises(sdk.InvalidRequestError, match=r"dimensions=8 is not a size.*config"):
            model.embed("a", dimensions=8)


@on
def test_declared_dimensions_and_the_count_of_a_text(load, engine, tmp_path):
    if engine == "llamacpp":
        source, options = converted(MINILM), {"matryoshka_dimensions": [32, 128]}
    else:
        source, options = declaring(MINILM, tmp_path, matryoshka_dimensions=[32, 128]), {}
    whole, tolerance = reference(MINILM)["default"][:2], 1e-3 if engine == "llamacpp" else 1e-4
    with load(source, context_length=32, options=options) as model:
        for size in (32, 128, 384):
            expected = [[n / math.hypot(*each[:size]) for n in each[:size]] for each in whole]
            assert_close(model.embed(TEXTS[:2], dimensions=size), expected, tolerance)
        with pytest.raises(sdk.InvalidRequestError, match=r"dimensions=64 .* choose from 32, 128"):
            model.embed("a", dimensions=64)
        assert [model.count_tokens("word " * n) for n in (0, 30, 9000)] == [2, 32, 9002]
        model.embed("word " * 30)
        with pytest.raises(sdk.ContextLengthError, match=f"has {model.count_tokens(TEXTS[3])} tok"):
            model.embed(TEXTS[3])
        with pytest.raises(sdk.InvalidRequestError, match="an encoder has no chat template"):
            model.count_tokens("a", system="b")


def declaring(name, folder, **settings):
    """A copy of a model of the hub, with more in its config."""
    from huggingface_hub import snapshot_download

    wanted = ["*.json", "vocab.txt", "model.safetensors"]
    source = snapshot_download(name, allow_patterns=wanted, ignore_patterns=["o*/*"])
    path = shutil.copytree(source, folder / "model") / "config.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | settings))
    return path.parent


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
        pytest.param(MINILM_RERANKER, marks=on("torch", "vllm", "mlx")),
        pytest.param("sigmoid", marks=on("torch", "mlx")),
    ],
)
def test_documents_are_ranked_by_the_cross_encoders_scores(load, name):
    documents = [*TEXTS, TOO_LONG]
    with load(name if name == MINILM_RERANKER else made(name)) as model:
        ranked = model.rerank(QUERY, documents, truncate=True)
        assert (model.info.capabilities, model.health().ok) == ({"rerank", "count_tokens"}, True)
        with pytest.raises(sdk.ContextLengthError, match=r"documents\[5\], with the query,"):
            model.rerank(QUERY, documents)
    assert_ranked(ranked, documents, reference(name))


@pytest.mark.parametrize(
    "case",
    [
        pytest.param("a short query", marks=on("torch", "mlx", "llamacpp")),
        pytest.param("a long query", marks=on("llamacpp")),
        pytest.param("an odd token", marks=on("llamacpp")),
    ],
)
def test_a_roberta_cross_encoder_ranks_as_its_maker_does(load, engine, case):
    (query, length), documents = rerankers.CASES[case], rerankers.DOCUMENTS
    options = {"score_activation": "Sigmoid"} if engine == "llamacpp" else {}
    with load(rerankers.made("roberta"), context_length=length, options=options) as model:
        ranked = model.rerank(query, documents, truncate=True)
        assert (model.info.capabilities, model.health().ok) == ({"rerank", "count_tokens"}, True)
        count = model.count_tokens("Tea") + model.count_tokens(TOO_LONG)
        with pytest.raises(sdk.ContextLengthError, match=f"with the query, has {count} tokens"):
            model.rerank("Tea", [TOO_LONG])
        for token in ("<pad>", "<mask>") if options else ():
            with pytest.raises(sdk.InvalidRequestError, match=f"has the token {token}"):
                model.rerank("Tea", [f"a {token}"])
    assert_ranked(ranked, documents, rerankers.reference(case), 1e-3 if options else 1e-4)


@on("llamacpp")
@pytest.mark.parametrize(
    ("name", "options", "error", "message"),
    [
        ("roberta", {}, sdk.InvalidRequestError, "does not record.*score_activation"),
        ("roberta", {"matryoshka_dimensions": [8]}, sdk.InvalidRequestError, "that can embed"),
        (MINILM, {"matryoshka_dimensions": [512]}, sdk.InvalidRequestError, "have only 384"),
        ("two-labels", {}, sdk.ModelLoadError, "no classification head with one label"),
        ("headless", {}, sdk.ModelLoadError, "no classification head with one label"),
        (MINILM_RERANKER, {}, sdk.ModelLoadError, "BERT, whose pooler and token types"),
    ],
)
def test_a_gguf_file_whose_scores_would_be_wrong_is_refused(load, name, options, error, message):
    with pytest.raises(error, match=message):
        load(converted(name if "/" in name else rerankers.made(name)), options=options)


@on("llamacpp")
def test_a_cache_keeps_the_scores_of_each_activation_apart(load, tmp_path):
    def score(activation):
        model = load(rerankers.made("roberta"), options={"score_activation": activation})
        with sdk.cached(model, tmp_path / "cache") as cached:
            return cached.rerank(QUERY, ["Tea"])[0].score

    assert score("Sigmoid") == pytest.approx(1 / (1 + math.exp(-score("Identity"))))


def assert_ranked(ranked, documents, scores, tolerance=1e-4):
    order = sorted(range(len(documents)), key=lambda index: -scores[index])
    assert [(each.index, each.document) for each in ranked] == [(n, documents[n]) for n in order]
    assert_close([[each.score for each in ranked]], [[scores[n] for n in order]], tolerance)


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


@on("vllm")
def test_vllms_server_reranks(tmp_path):
    with vllm_server(MINILM_RERANKER, tmp_path / "log") as url, sdk.connect(url) as model:
        assert_ranked(model.rerank(QUERY, TEXTS), TEXTS, reference(MINILM_RERANKER))
        assert model.stats().prompt_tokens > 100
        with pytest.raises(sdk.ContextLengthError):
            model.rerank(QUERY, [TOO_LONG])
        (cut,) = model.rerank(QUERY, [TOO_LONG], truncate=True)
        assert cut.score == pytest.approx(reference(MINILM_RERANKER)[-1], abs=1e-4)
