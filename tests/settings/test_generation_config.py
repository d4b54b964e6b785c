"""Each key of a generation config is applied as transformers applies it, or is warned of."""

import json
import logging
import random
import shutil

import pytest

import sdk
from sdk._engines.interface import TokenRequest
from sdk._engines.logit_offsets import LogitOffsets
from sdk._engines.sequence_bias import BANNED
from sdk._models import generation_config
from sdk._models.model_config import ModelConfig
from sdk._models.sampling_defaults import SamplingDefaults
from sdk._types.request import Request
from tests.models import tiny

# With `APPLIED` and `HARMLESS`, these are all of transformers' keys. Each has a value that acts.
WARNED_OF = {
    "max_length": 100,
    "max_time": 5.0,
    "num_beams": 4,
    "num_return_sequences": 2,
    "top_h": 0.4,
    "typical_p": 0.9,
    "epsilon_cutoff": 0.001,
    "eta_cutoff": 0.001,
    "encoder_repetition_penalty": 1.2,
    "encoder_no_repeat_ngram_size": 2,
    "forced_bos_token_id": 0,
    "forced_eos_token_id": 2,
    "exponential_decay_length_penalty": [5, 1.1],
    "token_healing": True,
    "guidance_scale": 2.0,
    "watermarking_config": {"bias": 2.0},
    "assistant_ensemble_weight": 0.5,
    "penalty_alpha": 0.6,
    "dola_layers": "high",
    "constraints": [[1]],
    "force_words_ids": [[1]],
}


@pytest.mark.engine("torch")
def test_each_of_transformers_keys_has_its_place():
    from transformers import GenerationConfig

    keys = {key for key in GenerationConfig().to_dict() if not key.startswith("_")}
    assert keys - generation_config.APPLIED - generation_config.HARMLESS == WARNED_OF.keys()
    older = GenerationConfig._get_default_generation_params()
    assert generation_config.not_applied(older, 4096) == []
    assert older.keys() - generation_config.HARMLESS <= generation_config.IN_OLDER_CONFIGS


def test_a_key_that_is_not_applied_is_named():
    stated = WARNED_OF | {"newest": 1}
    named = generation_config.not_applied(stated | {"top_k": 5, "use_cache": False}, 4096)
    assert [each.partition("=")[0] for each in named] == list(stated)
    assert generation_config.not_applied({"max_length": 4096, "num_beams": 1}, 4096) == []


@pytest.mark.engine("torch")
@pytest.mark.parametrize("seed", range(40))
def test_bans_and_biases_are_those_of_transformers_processors(seed):
    import torch
    from transformers import GenerationConfig, GPT2Config, GPT2LMHeadModel

    rng, size = random.Random(seed), 8

    def tokens(most):
        return rng.choices(range(size), k=rng.randint(1, most))

    stated = {
        "suppress_tokens": [*tokens(2), 99],
        "begin_suppress_tokens": tokens(2),
        "bad_words_ids": [[7], *(tokens(3) for _ in range(6))],
        "sequence_bias": [[tokens(3), rng.uniform(-9, 9)] for _ in range(12)],
        "no_repeat_ngram_size": rng.randint(1, 3),
    }
    stated = dict(rng.sample(sorted(stated.items()), rng.randint(1, 5)))
    text = tokens(4)
    model = GPT2LMHeadModel(GPT2Config(vocab_size=size, n_layer=1, n_embd=4, n_head=1))
    config = GenerationConfig(eos_token_id=7, **stated)
    model._prepare_special_tokens(config, device="cpu")
    processors = model._get_logits_processor(config, len(text), device="cpu")

    defaults = SamplingDefaults(stated, eos={7}, vocab_size=size)
    offsets = LogitOffsets(
        TokenRequest(
            id=0,
            prompt=list(text),
            max_tokens=9,
            stop_tokens=frozenset(),
            sampling=defaults.resolve(Request(prompt="a")),
            logprobs=None,
            sequence_bias=defaults.sequence_bias,
        )
    )
    for token in rng.choices(range(size), k=30):
        right = processors(torch.tensor([text]), torch.zeros(1, size))[0].tolist()
        ours = [offsets.biases(size).get(id_, 0) for id_ in range(size)]
        assert [-torch.inf if bias < BANNED / 2 else bias for bias in ours] == pytest.approx(
            right, abs=1e-5
        )
        text.append(token)
        offsets.accept(token)


@pytest.mark.parametrize(
    "stated",
    [{"bad_words_ids": [1]}, {"bad_words_ids": [[]]}, {"stop_strings": [""]}, {"min_length": "2"}],
)
def test_a_malformed_value_is_refused_by_name(stated):
    with pytest.raises(sdk.ModelLoadError, match=rf"generation_config.json.*{next(iter(stated))}"):
        SamplingDefaults(stated)


def test_with_no_generation_config_its_keys_come_from_the_config(tmp_path):
    text = {"suppress_tokens": [5], "temperature": 0.07, "hidden_size": 8}
    (tmp_path / "config.json").write_text(json.dumps({"model_type": "llama", "text_config": text}))
    sampling = SamplingDefaults(ModelConfig.read(tmp_path).generation).resolve(Request(prompt="a"))
    assert (sampling.logit_bias, sampling.temperature) == ({5: BANNED}, 0)


def test_a_top_p_that_float32_cannot_hold_is_raised_to_one_that_it_can():
    assert (
        SamplingDefaults({}).resolve(Request(prompt="a", sampling={"top_p": 1e-60})).top_p == 1e-7
    )


def parrot_with(folder, **stated):
    shutil.copytree(tiny("parrot"), folder)
    file = folder / "generation_config.json"
    file.write_text(json.dumps(json.loads(file.read_text()) | stated))
    return folder


@pytest.mark.engine("torch")
def test_the_models_stop_strings_and_lengths_are_applied_and_beams_are_warned_of(
    load, parrot, tmp_path, caplog
):
    whole = parrot.chat("colours")
    assert whole.text == "blue, green, and red."
    count = len(whole.token_ids)
    stated = {"stop_strings": ", and", "num_beams": 4, "max_new_tokens": 2}
    with (
        caplog.at_level(logging.WARNING, "sdk"),
        load(parrot_with(tmp_path / "a", **stated)) as model,
    ):
        assert ["num_beams=4" in record.message for record in caplog.records] == [True]
        assert model.chat("colours").token_ids == whole.token_ids[:2]
        reply = model.chat("colours", max_tokens=99)
        assert (reply.text, reply.finish_reason) == ("blue, green", "stop")
        assert model.chat("colours", max_tokens=99, stop="green").text == "blue, "
        assert model.chat("colours", max_tokens=count, ignore_eos=True).text == whole.text
    with load(parrot_with(tmp_path / "b", min_new_tokens=count)) as model:
        assert model.chat("colours", max_tokens=count).finish_reason == "length"
        assert model.chat("colours", min_tokens=0).token_ids == whole.token_ids
