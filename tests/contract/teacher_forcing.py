"""Score an engine's own tokens with transformers in float32. Needs torch.

It reads a question from each line of its input, and writes a line for each answer.
"""

import functools
import json
import sys

import torch
import transformers


@functools.cache
def load(name):
    """The weights are rounded as the engine's are, so that only the arithmetic differs."""
    model = transformers.AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32)
    for weight in model.parameters():
        weight.data = weight.data.bfloat16().float()
    return transformers.AutoTokenizer.from_pretrained(name), model


@torch.no_grad()
def score(name, prompt, token_ids, other_ids, repetition_penalty):
    tokenizer, model = load(name)
    if isinstance(prompt, str):
        inputs = tokenizer(prompt)["input_ids"]
    else:
        inputs = tokenizer.apply_chat_template(prompt, add_generation_prompt=True)["input_ids"]
    sequence = torch.tensor([inputs + token_ids[:-1]])
    rows = model(sequence, use_cache=False).logits[0, len(inputs) - 1 :]
    penalise = transformers.RepetitionPenaltyLogitsProcessor(float(repetition_penalty))
    places = []
    for place, (row, token, others) in enumerate(zip(rows, token_ids, other_ids, strict=True)):
        penalised = penalise(sequence[:, : len(inputs) + place], row[None])[0]
        logprobs = row.log_softmax(-1)
        places.append(
            {
                "gap": float(penalised.max() - penalised[token]),
                "logprob": float(logprobs[token]),
                "others": logprobs[others].tolist(),
                "best": logprobs.topk(len(others)).values.tolist(),
            }
        )
    return places


if __name__ == "__main__":
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    for line in sys.stdin:
        print(json.dumps(score(**json.loads(line))), flush=True)
