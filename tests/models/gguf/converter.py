"""Run llama.cpp's converter, with its arguments from each line of input. Needs torch.

It knows a tokenizer by a checksum, so it is told what kind the tiny models' own ones are.
"""

import contextlib
import json
import logging
import re
import sys
import traceback
from pathlib import Path

import torch
from huggingface_hub import snapshot_download

sys.path.insert(0, sys.argv[1])

import convert_hf_to_gguf
from conversion import MmprojModel, TextModel
from conversion.gemma import Gemma3Model, Gemma3VisionModel
from conversion.gpt2 import GPT2Model
from conversion.qwenvl import Qwen2VLVisionModel

TokenType = convert_hf_to_gguf.gguf.TokenType
_prepare_metadata = TextModel.prepare_metadata
_get_tensors = TextModel.get_tensors
_modify_gemma_tensors = Gemma3Model.modify_tensors
_modify_gemma_vision_tensors = Gemma3VisionModel.modify_tensors
_set_qwen_parameters = Qwen2VLVisionModel.set_gguf_parameters
_modify_gpt2_tensors = GPT2Model.modify_tensors


def prepare_metadata(model, **options):
    saved = json.loads((model.dir_model / "tokenizer.json").read_text())
    vocabulary = saved["model"]["vocab"]
    is_harmony = any(token["content"] == "<|channel|>" for token in saved["added_tokens"])
    if len(vocabulary) < 1000 or is_harmony:
        pre = "gpt-4o" if is_harmony else "sarvam-moe" if "▁" in vocabulary else "gpt-2"
        tokens, kinds, _ = _with(model, get_vocab_base_pre=lambda _: pre).get_vocab_base()
        kinds = [
            TokenType.BYTE if t[:3] == "<0x" else k for t, k in zip(tokens, kinds, strict=True)
        ]
        _with(model, get_vocab_base=lambda: (tokens, kinds, pre), set_vocab=model._set_vocab_gpt2)
    _prepare_metadata(model, **options)
    # It assumes Gemma 3's own order of sliding and full layers.
    if model.hparams.get("model_type") in ("gemma3", "gemma3_text"):
        layers = [kind == "sliding_attention" for kind in model.hparams["layer_types"]]
        model.gguf_writer.add_sliding_window_pattern(layers)


def modify_gemma_tensors(model, data, name, layer):
    """It drops the rows that have no token, and then lists tokens for them."""
    modify = TextModel.modify_tensors if "embed_tokens" in name else _modify_gemma_tensors
    return modify(model, data, name, layer)


def modify_gemma_vision_tensors(model, data, name, layer):
    """It knows only the names in the maker's files, which transformers no longer writes."""
    name = re.sub(r"^vision_tower\.(?!vision_model)", "vision_tower.vision_model.", name)
    return [] if ".head." in name else _modify_gemma_vision_tensors(model, data, name, layer)


def modify_gpt2_tensors(model, data, name, layer):
    """It means to leave out the attention masks that old checkpoints hold, and fails on them."""
    return [] if name.endswith(".attn.bias") else _modify_gpt2_tensors(model, data, name, layer)


def set_qwen_parameters(model):
    """It does not record an image's least size, which the tiny model has changed."""
    _set_qwen_parameters(model)
    model.gguf_writer.add_vision_min_pixels(model.preprocessor_config["size"]["shortest_edge"])


def get_tensors(model):
    """A bfloat16 file keeps some weights in float32. The tests' reference has them all rounded."""
    is_rounded = model.ftype.name == "MOSTLY_BF16"
    return ((n, t.to(torch.bfloat16) if is_rounded else t) for n, t in _get_tensors(model))


def get_projector_tensors(model):
    """For Gemma 4, it expects the head to be tied to the embeddings."""
    return ((name, tensor) for name, tensor in _get_tensors(model) if name != "lm_head.weight")


def _with(model, **methods):
    vars(model).update(methods)
    return model


def convert(model, *arguments):
    if not Path(model).is_dir():
        patterns = ["*.json", "*.txt", "*.safetensors"]
        model = snapshot_download(model, allow_patterns=patterns, ignore_patterns="*/*")
    is_qwen3_5 = '"qwen3_5' in Path(model, "config.json").read_text()  # The maker's has MTP layers.
    file = Path(arguments[arguments.index("--outfile") + 1])
    try:
        sys.argv[1:] = [model, *arguments, *["--no-mtp"] * is_qwen3_5]
        convert_hf_to_gguf.main()
        if any(Path(model).glob("*processor_config.json")):
            projector = str(file.with_name(f"mmproj-{file.name}"))
            sys.argv[1:] = [model, *arguments, "--mmproj", "--outfile", projector]
            convert_hf_to_gguf.main()
    except (Exception, SystemExit):
        return traceback.format_exc()


if __name__ == "__main__":
    logging.basicConfig(level=logging.ERROR)
    TextModel.prepare_metadata = prepare_metadata
    TextModel.get_tensors = get_tensors
    GPT2Model.modify_tensors = modify_gpt2_tensors
    Gemma3Model.modify_tensors = modify_gemma_tensors
    Gemma3VisionModel.modify_tensors = modify_gemma_vision_tensors
    Qwen2VLVisionModel.set_gguf_parameters = set_qwen_parameters
    MmprojModel.get_tensors = get_projector_tensors
    for line in sys.stdin:
        with contextlib.redirect_stdout(sys.stderr):
            problem = convert(*json.loads(line))
        print(json.dumps(problem), flush=True)
