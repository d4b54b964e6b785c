"""Save each form with PEFT, and load it with PEFT again. Needs the torch environment."""

import json
import sys
import warnings
from pathlib import Path

import peft
import torch
import transformers
from safetensors.torch import load_file, save_file

from tests.models import tiny
from tests.models.lora import FORMS, TEXT

SHAPE = {
    "vocab_size": 320,
    "hidden_size": 64,
    "intermediate_size": 96,
    "num_hidden_layers": 2,
    "num_attention_heads": 2,
    "num_key_value_heads": 1,
    "head_dim": 32,
    "initializer_range": 0.1,
}
VISION = {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 1}
BASES = {
    "tied": transformers.LlamaConfig(**SHAPE, attention_bias=True, tie_word_embeddings=True),
    "gpt2": transformers.GPT2Config(vocab_size=320, n_embd=64, n_layer=2, n_head=2, n_ctx=1024),
    "vision": transformers.Gemma3Config(
        text_config=SHAPE | {"query_pre_attn_scalar": 32, "sliding_window_pattern": 2},
        vision_config=VISION | {"num_attention_heads": 2, "image_size": 32, "patch_size": 8},
        mm_tokens_per_image=4,
    ),
}
TABLES = ["embed_tokens", "lm_head", "v_proj"]
SETTINGS = {
    "patterns": {
        "target_modules": "all-linear",
        "use_rslora": True,
        "rank_pattern": {"k_proj": 2, r"layers\.0\..*_proj": 6},
        "alpha_pattern": {"up_proj": 3, "^model.layers.1.self_attn.o_proj": 30},
    },
    "embedding": {"target_modules": ["embed_tokens", "v_proj"]},
    "head": {"target_modules": ["lm_head", "v_proj"]},
    "changed-head": {"target_modules": ["lm_head", "v_proj"]},
    "tables": {"target_modules": TABLES},
    "tied-tables": {"target_modules": TABLES, "ensure_weight_tying": True},
    "biases": {"target_modules": ["v_proj"], "bias": "all"},
    "conv1d": {"target_modules": ["c_attn", "c_proj"], "fan_in_fan_out": True},
    "all-linear": {"target_modules": "all-linear"},
    "old-names": {"target_modules": ["q_proj", "v_proj"]},
}
FIRST_RELEASE = {
    "peft_type": "LORA",
    "r": 4,
    "lora_alpha": 8,
    "target_modules": ["q_proj", "v_proj"],
    "enable_lora": None,
    "merge_weights": False,
    "a_later_feature": None,
}


def tuned(model, **settings):
    model = peft.get_peft_model(model, peft.LoraConfig(**{"r": 4, "lora_alpha": 8} | settings))
    for weight in model.parameters():
        if weight.requires_grad and weight.is_floating_point():
            weight.data.normal_(0, 0.1)
    return model.eval()


def edit(folder, **settings):
    path = folder / "adapter_config.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | settings))


def rename(folder, change):
    path = folder / "adapter_model.safetensors"
    save_file({change(key): tensor.clone() for key, tensor in load_file(path).items()}, path)


def as_peft_reads_it(form, folder, base):
    if form == "pickle":
        weights = folder / "adapter_model.safetensors"
        torch.save(
            {k: v.bfloat16() for k, v in load_file(weights).items()}, weights.with_suffix(".bin")
        )
        weights.unlink()
    elif form == "old-config":
        settings = FIRST_RELEASE | {"base_model_name_or_path": str(base)}
        (folder / "adapter_config.json").write_text(json.dumps(settings))
        (folder / "config.json").write_text((base / "config.json").read_text())
        rename(folder, lambda key: key.replace(".weight", ".default.weight"))
    elif form == "untargeted":
        edit(folder, target_modules=["v_proj"], layers_to_transform=[1])
    elif form == "old-names":
        rename(folder, lambda key: key.replace("model.language_model.", "language_model.model."))


def as_others_save_it(form, folder):
    """PEFT would find none of these tensors, so its reference is taken before."""
    if form == "bare-keys":
        rename(folder, lambda key: key.removeprefix("base_model.model."))
    elif form == "multimodal":
        rename(folder, lambda key: key.replace(".layers.", ".language_model.layers."))


@torch.no_grad()
def logprobs(model, ids):
    ids = torch.tensor([ids])
    scores = model(input_ids=ids).logits[0, :-1].log_softmax(-1)
    return scores.gather(1, ids[0, 1:, None])[:, 0].tolist()


def main(out):
    warnings.simplefilter("ignore")
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    torch.manual_seed(0)
    tokenizer, references = transformers.AutoTokenizer.from_pretrained(tiny("sliding")), {}
    ids, load = tokenizer(TEXT).input_ids, transformers.AutoModelForCausalLM.from_pretrained
    for name, forms in FORMS.items():
        base = out / name if name in BASES else tiny(name)
        if name in BASES:
            transformers.AutoModelForCausalLM.from_config(BASES[name]).save_pretrained(base)
            tokenizer.save_pretrained(base)
        for form in forms:
            folder = out / f"{name}-{form}"
            model = tuned(load(base), **SETTINGS.get(form, SETTINGS["old-names"]))
            if form == "changed-head":
                model.get_output_embeddings().base_layer.weight.data *= 1.5
            model.save_pretrained(folder)
            as_peft_reads_it(form, folder, base)
            found = logprobs(peft.PeftModel.from_pretrained(load(base), folder), ids)
            assert abs(sum(found) - sum(logprobs(load(base), ids))) > 0.01, folder
            references[folder.name] = ids, found
            as_others_save_it(form, folder)
    (out / "reference.json").write_text(json.dumps(references))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
