"""Make the tiny models, and record what transformers' own code generates. Needs torch."""

import json
import sys
from pathlib import Path

import torch
import transformers
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, processors, trainers

from tests.models import GPT2, SMOL, script

TEXTS = ["Once upon a time", "1, 2, 3,", "The capital of France is Paris. The capital of Italy"]
# Far longer than the sliding window, and than one step of a prefill.
LONG_TEXT = "the cat sat on the mat and " * 36
SHAPE = {
    "hidden_size": 128,
    "intermediate_size": 256,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "head_dim": 32,
}


def byte_level_tokenizer():
    tokenizer = Tokenizer(models.BPE())
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.decoder = decoders.ByteLevel()
    trainer = trainers.BpeTrainer(
        initial_alphabet=pre_tokenizers.ByteLevel.alphabet(),
        special_tokens=["<|im_end|>", "<|im_start|>"],
        show_progress=False,
    )
    tokenizer.train_from_iterator(script.WORDS, trainer)
    tokenizer.add_tokens(["<think>", "</think>"])
    return transformers.PreTrainedTokenizerFast(
        tokenizer_object=tokenizer, eos_token="<|im_end|>", chat_template=script.TEMPLATE
    )


def sentencepiece_tokenizer():
    """In the style of Llama 2: a start token, `▁` for a space, and bytes for the rest."""
    letters = "▁abcdefghijklmnopqrstuvwxyz"
    pieces = ["<unk>", "<s>", "</s>", *(f"<0x{byte:02X}>" for byte in range(256)), *letters]
    merges = [("▁", letter) for letter in letters[1:]] + [("a", "t"), ("h", "e")]
    pieces += ["".join(pair) for pair in merges]
    vocabulary = {piece: index for index, piece in enumerate(pieces)}
    tokenizer = Tokenizer(models.BPE(vocabulary, merges, unk_token="<unk>", byte_fallback=True))
    tokenizer.pre_tokenizer = pre_tokenizers.Metaspace(prepend_scheme="first")
    tokenizer.decoder = decoders.Sequence(
        [
            decoders.Replace("▁", " "),
            decoders.ByteFallback(),
            decoders.Fuse(),
            decoders.Strip(" ", 1),
        ]
    )
    tokenizer.post_processor = processors.TemplateProcessing("<s> $A", special_tokens=[("<s>", 1)])
    return transformers.PreTrainedTokenizerFast(
        tokenizer_object=tokenizer,
        bos_token="<s>",
        eos_token="</s>",
        unk_token="<unk>",
        chat_template="{{ bos_token }}{% for m in messages %}[{{ m.content }}]</s>{% endfor %}",
    )


def fit(model, examples):
    """Train until every answer token has a probability above 0.9."""
    width = max(len(prompt + answer) for prompt, answer in examples)
    inputs = torch.zeros(len(examples), width, dtype=torch.long)
    labels = torch.full_like(inputs, -100)
    for row, (prompt, answer) in enumerate(examples):
        inputs[row, : len(prompt + answer)] = torch.tensor(prompt + answer)
        labels[row, len(prompt) - 1 : len(prompt + answer) - 1] = torch.tensor(answer)
    optimiser = torch.optim.Adam(model.parameters(), lr=2e-3)
    for _ in range(2000):
        logits = model(inputs).logits
        losses = torch.nn.functional.cross_entropy(logits.mT, labels, reduction="none")
        if losses.max() < 0.1:
            return
        optimiser.zero_grad()
        losses.sum().backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1)
        optimiser.step()
    raise RuntimeError("the model did not learn its script")


def make_parrot(folder):
    tokenizer = byte_level_tokenizer()
    config = transformers.LlamaConfig(
        vocab_size=320, max_position_embeddings=8192, bos_token_id=None, eos_token_id=0, **SHAPE
    )
    model = transformers.LlamaForCausalLM(config)

    def example(prompt, answer, **arguments):
        messages = [{"role": "user", "content": prompt}]
        rendered = tokenizer.apply_chat_template(messages, add_generation_prompt=True, **arguments)
        return rendered["input_ids"], tokenizer.encode(answer + "<|im_end|>")

    examples = [example(*line) for line in script.CHATS.items()]
    examples += [example(*line, enable_thinking=True) for line in script.OPENED.items()]
    fit(model, examples)
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)


def make_sliding(folder):
    """Random weights. Its generation_config.json asks for sampling."""
    config = transformers.Gemma3TextConfig(
        vocab_size=320,
        max_position_embeddings=1024,
        sliding_window=8,
        layer_types=["sliding_attention", "full_attention"],
        sliding_window_pattern=2,
        query_pre_attn_scalar=32,
        initializer_range=0.15,
        tie_word_embeddings=False,
        bos_token_id=1,
        eos_token_id=2,
        **SHAPE,
    )
    model = transformers.Gemma3ForCausalLM(config)
    model.generation_config.update(do_sample=True, temperature=0.7, top_k=5)
    model.save_pretrained(folder)
    sentencepiece_tokenizer().save_pretrained(folder)


def make_recurrent(folder):
    """Random weights, and a state in place of a key-value cache."""
    config = transformers.MambaConfig(
        vocab_size=320, hidden_size=32, num_hidden_layers=2, initializer_range=0.5, eos_token_id=2
    )
    transformers.MambaForCausalLM(config).save_pretrained(folder)
    sentencepiece_tokenizer().save_pretrained(folder)


@torch.inference_mode()
def record(name, prompts, length):
    tokenizer = transformers.AutoTokenizer.from_pretrained(name)
    model = transformers.AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32)

    def case(prompt):
        if isinstance(prompt, str):
            inputs = tokenizer(prompt)["input_ids"]
        else:
            inputs = tokenizer.apply_chat_template(prompt, add_generation_prompt=True)["input_ids"]

        def generate(**options):
            output = model.generate(
                torch.tensor([inputs]),
                attention_mask=torch.ones(1, len(inputs), dtype=torch.long),
                max_new_tokens=length,
                do_sample=False,
                return_dict_in_generate=True,
                output_logits=True,
                **options,
            )
            return output.sequences[0, len(inputs) :].tolist(), torch.cat(output.logits)

        tokens, logits = generate()
        best = logits.log_softmax(-1).topk(3)
        return {
            "prompt": prompt,
            "prompt_ids": inputs,
            "token_ids": tokens,
            "text": tokenizer.decode(tokens, skip_special_tokens=True),
            "penalised_ids": generate(repetition_penalty=1.8)[0],
            "top_ids": best.indices.tolist(),
            "top_logprobs": best.values.tolist(),
            "first_logits": logits[0].tolist() if logits.shape[1] < 1000 else None,
        }

    return [case(prompt) for prompt in prompts]


def main(out):
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    for make in (make_parrot, make_sliding, make_recurrent):
        torch.manual_seed(0)
        make(out / make.__name__.removeprefix("make_"))
    chat = [{"role": "system", "content": "Be brief."}, {"role": "user", "content": "Say hello."}]
    references = {
        "smol": record(SMOL, [*TEXTS[:2], chat], 10),
        "gpt2": record(GPT2, TEXTS, 8),
        "sliding": record(out / "sliding", [*TEXTS, LONG_TEXT, chat], 40),
        "recurrent": record(out / "recurrent", [*TEXTS, LONG_TEXT], 12),
    }
    (out / "reference.json").write_text(json.dumps(references))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
