"""Save a checkpoint of each family, and record what transformers generates from it. Needs torch."""

import json
import sys
from pathlib import Path

import torch
import transformers

from tests.models.build import sentencepiece_tokenizer
from tests.models.families.configs import CONFIGS

LENGTH = 12
FIRST_TURN = [{"role": "user", "content": "the quick brown fox jumps over the lazy dog " * 2}]
SECOND_TURN = [
    *FIRST_TURN,
    {"role": "assistant", "content": "it does"},
    {"role": "user", "content": "why"},
]
PROMPTS = ["a", "Once upon a time", "the cat sat on the mat and " * 9, FIRST_TURN, SECOND_TURN]
# As Qwen's does, it opens the reasoning for a new answer and leaves it out of earlier ones.
TEMPLATE = (
    "{{ bos_token }}{% for m in messages %}[{{ m.role }}]{{ m.content }}</s>{% endfor %}"
    "{% if add_generation_prompt %}[assistant](thinking){% endif %}"
)


def auto_class(config):
    if "vision_config" in config.sub_configs:
        return transformers.AutoModelForImageTextToText
    return transformers.AutoModelForCausalLM


def make(family):
    return randomised(transformers.AutoConfig.for_model(family, **CONFIGS[family]))


@torch.no_grad()
def randomised(config):
    torch.manual_seed(0)
    model = auto_class(config).from_config(config)
    for name, parameter in model.named_parameters():
        # A state that decays at once, or a constant that starts at 0 or 1, would hide mistakes.
        if name.endswith("A_log"):
            parameter.uniform_(-4, -1)
        elif "conv" in name and parameter.ndim == 3:
            parameter.normal_(std=0.5)
        elif parameter.min() == parameter.max():
            parameter.add_(torch.randn_like(parameter), alpha=0.1)
    return model.eval()


@torch.inference_mode()
def record(model, tokenizer, prompt):
    if isinstance(prompt, str):
        inputs = tokenizer(prompt)["input_ids"]
    else:
        inputs = tokenizer.apply_chat_template(prompt, add_generation_prompt=True)["input_ids"]
    output = model.generate(
        torch.tensor([inputs]),
        attention_mask=torch.ones(1, len(inputs), dtype=torch.long),
        max_new_tokens=LENGTH,
        do_sample=False,
        eos_token_id=None,
        return_dict_in_generate=True,
        output_logits=True,
    )
    return {
        "prompt": prompt,
        "prompt_ids": inputs,
        "token_ids": output.sequences[0, len(inputs) :].tolist(),
        "logprobs": torch.cat(output.logits).log_softmax(-1).amax(-1).tolist(),
    }


def save(family, folder):
    tokenizer = sentencepiece_tokenizer()
    tokenizer.chat_template = TEMPLATE
    make(family).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return tokenizer


def main(out, families):
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    for family in families:
        folder = out / family
        tokenizer = save(family, folder)
        config = transformers.AutoConfig.from_pretrained(folder)
        model = auto_class(config).from_pretrained(folder, dtype=torch.float32)
        cases = [record(model, tokenizer, prompt) for prompt in PROMPTS]
        (out / f"{family}.json").write_text(json.dumps(cases))


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:] or CONFIGS)
