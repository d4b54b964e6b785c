"""Save the checkpoints, and record what transformers gives on them. Needs torch."""

import json
import sys
from pathlib import Path

import torch
import transformers

from tests.models.build import SHAPE, sentencepiece_tokenizer
from tests.models.settings import LONG_ROPE, ROPES, TEXT

PROMPTS = ["the cat sat", "a", "on the mat and on the mat and"]
LENGTH = 24


def make(family, rope):
    torch.manual_seed(0)
    outer = {"original_max_position_embeddings": 256} if family == "phi3" else {}
    config = transformers.AutoConfig.for_model(
        family,
        **SHAPE | outer,
        vocab_size=320,
        max_position_embeddings=1024,
        initializer_range=0.15,
        rope_parameters=rope | {"rope_theta": 500.0},
        pad_token_id=0,
        bos_token_id=1,
        eos_token_id=2,
    )
    return transformers.AutoModelForCausalLM.from_config(config, attn_implementation="eager").eval()


def logprobs(model, tokens):
    ids = torch.tensor([tokens])
    return model(ids).logits[0, :-1].log_softmax(-1).gather(1, ids[0, 1:, None])[:, 0].tolist()


def opinionated(model, tokenizer):
    """Each setting is chosen so that it changes what the model gave without it."""
    prompts = [tokenizer(prompt).input_ids for prompt in PROMPTS]

    def answers():
        rows = [model.generate(torch.tensor([ids]), max_new_tokens=LENGTH)[0] for ids in prompts]
        return [row[len(ids) :].tolist() for row, ids in zip(rows, prompts, strict=True)]

    plain = answers()
    for key, value in {
        "suppress_tokens": lambda a, b, c: [a[1], *range(100, 259)],
        "begin_suppress_tokens": lambda a, b, c: [b[0]],
        "bad_words_ids": lambda a, b, c: [[prompts[0][-1], a[0]], c[2:5], [b[3]], [2]],
        "sequence_bias": lambda a, b, c: [[[a[4], 300], 30.0], [[301], 1.5], [[300, 300], 30.0]],
        "no_repeat_ngram_size": lambda *_: 3,
    }.items():
        before = answers()
        setattr(model.generation_config, key, value(*before))
        assert answers() != before, key
    return {"prompts": PROMPTS, "answers": answers(), "plain": plain}


@torch.inference_mode()
def main(out):
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    tokenizer = sentencepiece_tokenizer()
    tokens = tokenizer(TEXT).input_ids
    references = {"tokens": tokens}
    for name, (family, rope) in (ROPES | {"opinionated": ("phi3", LONG_ROPE)}).items():
        model = make(family, rope)
        references[name] = opinionated(model, tokenizer) if name == "opinionated" else {}
        references[name]["logprobs"] = logprobs(model, tokens)
        model.save_pretrained(out / name)
        tokenizer.save_pretrained(out / name)
    (out / "reference.json").write_text(json.dumps(references))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
