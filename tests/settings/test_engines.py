"""One model with LongRoPE and an opinionated generation config, on each engine."""

import pytest

import sdk
from tests.models.settings import TEXT, checkpoint, reference
from tests.support.calls import together

pytestmark = pytest.mark.engine


@pytest.fixture(scope="module")
def model(load):
    with load(checkpoint("opinionated")) as model:
        yield model


def test_long_rope_scores_a_short_text_as_transformers_does(model):
    scores = [token.logprob for token in model.score(TEXT).tokens]
    assert scores == pytest.approx(reference("opinionated")["logprobs"], abs=2e-3)


@pytest.mark.engine("mlx", "vllm", "llamacpp")
def test_the_context_ends_where_long_rope_would_change(model, load, engine):
    assert model.info.context_length == 256
    with pytest.raises(sdk.ContextLengthError, match="beyond 256 tokens this model's RoPE changes"):
        model.complete(TEXT * 4)
    if engine != "vllm":  # The same code, and a slow start.
        with pytest.raises(sdk.InvalidRequestError, match=r'only engine="torch" can follow'):
            load(checkpoint("opinionated"), context_length=257)


@pytest.mark.engine("torch", "mlx", "vllm")  # The converter leaves these out of a GGUF.
def test_bans_and_biases_give_generates_tokens(model):
    recorded = reference("opinionated")
    replies = together(model, [(prompt, {"max_tokens": 24}) for prompt in recorded["prompts"]])
    assert [reply.token_ids for reply in replies] == recorded["answers"] != recorded["plain"]
    assert [reply.usage.cached_tokens for reply in replies] == [0, 0, 0]


@pytest.mark.engine("torch", "mlx", "vllm")
def test_a_ban_holds_against_sampling_and_a_calls_own_bias(model):
    reply = model.complete("a", temperature=2, seed=0, logit_bias={150: 100}, max_tokens=40)
    assert len(reply.token_ids) > 9
    assert not set(reply.token_ids) & set(range(100, 259))


@pytest.mark.engine("llamacpp")
def test_a_ggufs_suppressed_tokens_are_applied_and_its_other_samplers_are_warned_of(
    model, tmp_path, caplog
):
    import gguf
    from gguf.scripts.gguf_new_metadata import MetadataDetails, copy_with_new_metadata

    kinds, usual = gguf.GGUFValueType, model.complete("a", max_tokens=1, logprobs=2)
    best, second = (each.token_id for each in usual.logprobs[0].top)
    stated = {
        "tokenizer.ggml.suppress_tokens": MetadataDetails(kinds.ARRAY, [best], "", kinds.INT32),
        "general.sampling.mirostat": MetadataDetails(kinds.INT32, 2),
        "general.sampling.xtc_probability": MetadataDetails(kinds.FLOAT32, 0.0),
    }
    writer = gguf.GGUFWriter(tmp_path / "model.gguf", "phi3")
    copy_with_new_metadata(gguf.GGUFReader(model.info.name), writer, stated, [])
    with sdk.load(tmp_path / "model.gguf") as other:
        assert other.complete("a", max_tokens=1).token_ids == [second]
    (warning,) = caplog.messages
    assert "model.gguf has general.sampling.mirostat='2', which" in warning
