"""Special tokens, which give no text, beside stop strings and scores."""

import json
import shutil

import pytest

from tests.models import tiny

START = "<|im_start|>"


@pytest.mark.engine
@pytest.mark.parametrize("call", ["chat", "complete"])
@pytest.mark.parametrize(
    ("stop", "count"), [(START, 1), ("<|", 1), (START * 3, 3), (START + "x", 6), ("start", 6)]
)
def test_a_stop_string_that_names_a_special_token_ends_the_answer(parrot, call, stop, count):
    vocabulary = json.loads((tiny("parrot") / "tokenizer.json").read_text())["model"]["vocab"]
    options = {"max_tokens": 6, "stop": stop, "logit_bias": {vocabulary[START]: 100}}
    reply = getattr(parrot, call)("colours", **options)
    assert (reply.text, len(reply.token_ids)) == ("", count)
    assert reply.finish_reason == ("length" if count == 6 else "stop")


@pytest.mark.engine
def test_a_stop_string_may_name_the_end_token_that_is_otherwise_ignored(parrot):
    whole = parrot.chat("colours")
    reply = parrot.chat("colours", ignore_eos=True, stop=".<|im_end|>")
    assert (reply.text + ".", reply.token_ids) == (whole.text, whole.token_ids)


@pytest.mark.engine("torch")
def test_an_end_token_that_the_tokenizer_appends_is_neither_scored_nor_continued(
    load, sliding, tmp_path
):
    from tokenizers import Tokenizer, processors

    folder = shutil.copytree(tiny("sliding"), tmp_path / "model")
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.post_processor = processors.TemplateProcessing(
        "<s> $A </s>", special_tokens=[("<s>", 1), ("</s>", 2)]
    )
    tokenizer.save(str(folder / "tokenizer.json"))

    def results(model):
        scores = [*model.score("the cat", [" sat", "s"]), model.score("the cat")]
        logprobs = [token.logprob for score in scores for token in score.tokens]
        return logprobs + model.complete("the cat", temperature=0, max_tokens=4).token_ids

    with load(folder) as model:
        assert results(model) == pytest.approx(results(sliding), abs=1e-4)
