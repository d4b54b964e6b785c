"""Fit the models. Needs torch, and oss-harmony for its vocabulary."""

import shutil
import sys
from pathlib import Path

import openai_harmony
import torch
import transformers
from safetensors.torch import save_file
from tokenizers import Regex, Tokenizer, decoders, models, pre_tokenizers

import sdk
from sdk._prompting.tokenizers.hf import byte_level_alphabet
from tests.models.build import SHAPE, byte_level_tokenizer, fit
from tests.models.formats import script
from tests.support.calls import user

ORDINARY, VOCABULARY = 199_998, 201_088


def make_caller(folder):
    tokenizer = byte_level_tokenizer()
    tokenizer.add_tokens(script.MARKERS, special_tokens=True)
    tokenizer.add_tokens(["<tool_call>", "</tool_call>"])
    tokenizer.chat_template = script.TEMPLATES["hermes"]
    config = transformers.LlamaConfig(vocab_size=320, bos_token_id=None, eos_token_id=0, **SHAPE)
    model = transformers.LlamaForCausalLM(config)
    examples = []
    for name, template in script.TEMPLATES.items():
        prompt = tokenizer.apply_chat_template(user("add"), [script.ADD], chat_template=template)
        examples.append((prompt["input_ids"], tokenizer.encode(script.CALLS[name] + "<|im_end|>")))
    fit(model, examples)
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)


def harmony_tokenizer(encoding):
    letters = {byte: letter for letter, byte in byte_level_alphabet().items()}
    ranks = {}
    for token in range(ORDINARY):
        spelt = encoding.decode([token], errors="surrogateescape").encode(errors="surrogateescape")
        ranks["".join(map(letters.get, spelt))] = token
    splits = ((piece[:at], piece[at:]) for piece in ranks for at in range(1, len(piece)))
    merges = [pair for pair in splits if pair[0] in ranks and pair[1] in ranks]
    tokenizer = Tokenizer(models.BPE(ranks, merges, ignore_merges=True))
    words = Regex(r"[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}{1,3}| ?[^\s\p{L}\p{N}]+|\s")
    tokenizer.pre_tokenizer = pre_tokenizers.Sequence(
        [
            pre_tokenizers.Split(words, "isolated"),
            pre_tokenizers.ByteLevel(add_prefix_space=False, use_regex=False),
        ]
    )
    tokenizer.decoder = decoders.ByteLevel()
    tokenizer.add_special_tokens([encoding.decode([token]) for token in range(ORDINARY, 200_013)])
    return transformers.PreTrainedTokenizerFast(tokenizer_object=tokenizer, eos_token="<|return|>")


def make_gpt_oss(folder):
    """Fitted on just the tokens of its lines, then given a row for each of harmony's."""
    encoding = openai_harmony.load_harmony_encoding("HarmonyGptOss")
    after_call = script.exchange([1])
    after_call[1]["reasoning"] = "Hm."
    lines = [
        (sdk.harmony.render("seven"), script.HARMONY_ANSWER),
        (sdk.harmony.render("add", tools=[script.ADD]), script.HARMONY_CALL),
        (
            sdk.harmony.render(after_call, tools=[script.ADD]),
            "<|channel|>final<|message|>Added.<|return|>",
        ),
        (
            sdk.harmony.render("seven", reasoning_effort="low"),
            "<|channel|>final<|message|>7<|return|>",
        ),
    ]
    examples = [(prompt, encoding.encode(text, allowed_special="all")) for prompt, text in lines]
    used = sorted({token for prompt, answer in examples for token in prompt + answer})
    rows = torch.zeros(VOCABULARY, dtype=torch.long)  # Row 0 stands for every other token.
    rows[used] = torch.arange(1, len(used) + 1)

    config = transformers.GptOssConfig(
        **SHAPE | {"hidden_size": 64, "intermediate_size": 64},
        vocab_size=len(used) + 1,
        num_local_experts=4,
        num_experts_per_tok=2,
        sliding_window=32,
        max_position_embeddings=131_072,
    )
    model = transformers.GptOssForCausalLM(config)
    fit(model, [(rows[prompt].tolist(), rows[answer].tolist()) for prompt, answer in examples])
    for layer in (model.model.embed_tokens, model.lm_head):
        layer.weight.data = layer.weight.data[rows]
    model.config.vocab_size = VOCABULARY
    # The real checkpoints' end tokens.
    model.generation_config.eos_token_id = [200_002, 199_999, 200_012]
    model.save_pretrained(folder)
    harmony_tokenizer(encoding).save_pretrained(folder)

    converted = shutil.copytree(folder, folder.with_name("gpt-oss-mlx"))
    save_file(for_mlx(model.state_dict()), converted / "model.safetensors", {"format": "mlx"})


def for_mlx(weights):
    """mlx-lm reads experts that are not quantised only in its own layout."""
    converted = {}
    for name, tensor in weights.items():
        if ".experts." in name:
            is_bias = name.endswith("_bias")
            name = name.removesuffix("_bias") + (".bias" if is_bias else ".weight")
            tensor = tensor if is_bias else tensor.mT
        if "gate_up" in name:
            converted[name.replace("gate_up", "gate")] = tensor[:, ::2].contiguous()
            converted[name.replace("gate_up", "up")] = tensor[:, 1::2].contiguous()
        else:
            converted[name] = tensor.contiguous()
    return converted


if __name__ == "__main__":
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    torch.manual_seed(0)
    make_caller(Path(sys.argv[1], "caller"))
    make_gpt_oss(Path(sys.argv[1], "gpt-oss"))
