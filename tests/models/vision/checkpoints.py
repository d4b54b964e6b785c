"""A tiny model's configuration and its maker's processor, for each family. Needs torch.

The marks, patch sizes and windows are the makers' own, since llama.cpp builds them in.
"""

import functools

import transformers
from transformers.video_processing_utils import VideoProcessorMixin

from tests.models.build import SHAPE, byte_level_tokenizer
from tests.models.families import configs
from tests.models.vision import SMOL_VLM

SPREAD = {"initializer_range": 0.15}
TOWER = SPREAD | {
    "hidden_size": 64,
    "intermediate_size": 96,  # If the two are equal, llama.cpp swaps an MLP's matrices.
    "num_hidden_layers": 1,
    "num_attention_heads": 2,
    "image_size": 64,
    "patch_size": 8,
}
TEXT = SHAPE | SPREAD | {"max_position_embeddings": 1024}
TEMPLATE = (
    "{% for m in messages %}<|im_start|>{{ m.role }}{{ '\\n' }}"
    "{% if m.content is string %}{{ m.content }}{% else %}{% for part in m.content %}"
    "{{ 'IMAGE' if part.type == 'image' else part.text }}{% endfor %}{% endif %}"
    "<|im_end|>{% endfor %}{% if add_generation_prompt %}<|im_start|>assistant{% endif %}"
)
SIZES = {"vocab_size": 320, "max_position_embeddings": 1024}


def _tokenizer(**marks):
    return transformers.PreTrainedTokenizerFast(
        tokenizer_object=byte_level_tokenizer().backend_tokenizer,
        eos_token="<|im_end|>",
        pad_token="<|im_end|>",
        extra_special_tokens=marks,
    )


def _idefics(kind):
    processor = transformers.AutoProcessor.from_pretrained(SMOL_VLM)
    processor.image_seq_len = 16
    processor.image_processor.size = {"longest_edge": 128}
    processor.image_processor.max_image_size = {"longest_edge": 64}
    return processor, {
        "model_type": kind,
        "text_config": TEXT
        | {"model_type": "llama", "vocab_size": 49280, "pad_token_id": 2}
        | {"architectures": ["LlamaForCausalLM"]},
        "vision_config": TOWER,
        "image_token_id": processor.image_token_id,
        "pad_token_id": 2,
    }


def _gemma3():
    """An image's tokens attend to each other both ways."""
    tokenizer = _tokenizer(
        boi_token="<start_of_image>", eoi_token="<end_of_image>", image_token="<image_soft_token>"
    )
    pixels = transformers.Gemma3ImageProcessorPil(size={"height": 64, "width": 64})
    template = TEMPLATE.replace("IMAGE", tokenizer.boi_token)
    layers = {"layer_types": configs.GEMMA_LAYERS, "sliding_window_pattern": 2}
    layers["query_pre_attn_scalar"] = 32
    return transformers.Gemma3Processor(pixels, tokenizer, template, image_seq_length=16), {
        "model_type": "gemma3",
        "text_config": TEXT | SIZES | layers | {"hidden_size": 64, "sliding_window": 24},
        "vision_config": TOWER,
        "mm_tokens_per_image": 16,
        "boi_token_index": tokenizer.boi_token_id,
        "eoi_token_index": tokenizer.eoi_token_id,
        "image_token_index": tokenizer.image_token_id,
    }


def _gemma4(text, vision):
    audio = {"boa_token": "<|audio>", "eoa_token": "<audio|>", "audio_token": "<|audio|>"}
    tokenizer = _tokenizer(
        boi_token="<|image>", eoi_token="<image|>", image_token="<|image|>", **audio
    )
    processor = transformers.Gemma4Processor(
        transformers.Gemma4AudioFeatureExtractor(),
        transformers.Gemma4ImageProcessorPil(),
        tokenizer,
        VideoProcessorMixin(),
        TEMPLATE.replace("IMAGE", tokenizer.image_token),
    )
    settings = configs.CONFIGS["gemma4"]
    untied = {"tie_word_embeddings": False}  # Or it would only repeat its last token.
    return processor, settings | untied | {
        "model_type": "gemma4",
        "text_config": settings["text_config"] | untied | {"sliding_window": 300} | text,
        "vision_config": settings["vision_config"] | {"position_embedding_size": 128} | vision,
        "boi_token_id": tokenizer.boi_token_id,
        "eoi_token_id": tokenizer.eoi_token_id,
        "image_token_id": tokenizer.image_token_id,
    }


def _qwen(kind, settings):
    tokenizer = _tokenizer(
        vision_start_token="<|vision_start|>",
        vision_end_token="<|vision_end|>",
        image_token="<|image_pad|>",
        video_token="<|video_pad|>",
    )
    is_old = kind == "qwen2_5_vl"
    scaling = {} if is_old else {"image_mean": [0.5] * 3, "image_std": [0.5] * 3}
    pixels = transformers.Qwen2VLImageProcessorPil(
        size={"shortest_edge": (128 if is_old else 256) ** 2, "longest_edge": 512**2},
        patch_size=14 if is_old else 16,
        **scaling,
    )
    processor = (transformers.Qwen2_5_VLProcessor if is_old else transformers.Qwen3VLProcessor)(
        pixels,
        tokenizer,
        VideoProcessorMixin(),
        TEMPLATE.replace("IMAGE", "<|vision_start|><|image_pad|><|vision_end|>"),
    )
    marks = ("vision_start", "vision_end", "image", "video")
    ids = {f"{mark}_token_id": getattr(tokenizer, f"{mark}_token_id") for mark in marks}
    tower = configs.QWEN_VISION | SPREAD | {"depth": 2} | _QWEN_TOWERS[kind]
    if kind == "qwen3_vl":  # llama.cpp adds no deepstack features to the last layer.
        settings = settings | {"text_config": settings["text_config"] | {"num_hidden_layers": 3}}
    return processor, settings | ids | {"model_type": kind, "vision_config": tower}


def _llava_onevision():
    """It tiles an image only if that is alone, so the SDK gives it all of a prompt's at once."""
    tokenizer = _tokenizer(image_token="<image>", video_token="<video>")
    grids = {"image_grid_pinpoints": [[32, 32], [64, 64], [32, 96]]}
    whole = {"vision_feature_select_strategy": "full"}
    processor = transformers.LlavaOnevisionProcessor(
        transformers.LlavaOnevisionImageProcessorPil(size={"height": 32, "width": 32}, **grids),
        tokenizer,
        VideoProcessorMixin(),
        num_image_tokens=16,
        chat_template=TEMPLATE.replace("IMAGE", "<image>"),
        **whole,
    )
    return processor, grids | whole | {
        "model_type": "llava_onevision",
        "text_config": TEXT | SIZES | {"model_type": "qwen2"},
        "vision_config": TOWER | {"model_type": "siglip_vision_model", "image_size": 32},
        "image_token_index": tokenizer.image_token_id,
    }


_QWEN_TOWERS = {
    "qwen2_5_vl": {"fullatt_block_indexes": [1], "depth": 3, "intermediate_size": 48},
    "qwen3_vl": {"deepstack_visual_indexes": [0, 1]},
    "qwen3_5": {},
    "qwen3_5_moe": {},
}
_QWEN2_5_TEXT = {
    "rope_parameters": {"rope_type": "default", "rope_theta": 1e4, "mrope_section": [2, 3, 3]},
    # llama.cpp leaves out this family's epsilon, so a row of zeros for padding would give NaN.
    "rms_norm_eps": 1e-6,
    "pad_token_id": None,
}

CHECKPOINTS = {
    "idefics": functools.partial(_idefics, "idefics3"),
    "smolvlm": functools.partial(_idefics, "smolvlm"),
    "gemma3": _gemma3,
    # The small models have inputs for each layer, and layers that share their keys. llama.cpp
    # knows them by their width.
    "gemma4": functools.partial(_gemma4, {"hidden_size": 1536}, {"use_clipped_linears": True}),
    # In the large ones, an image's tokens attend both ways.
    "gemma4_large": functools.partial(
        _gemma4,
        {
            "use_bidirectional_attention": "vision",
            "hidden_size_per_layer_input": 0,
            "num_kv_shared_layers": 0,
        },
        {"standardize": True},
    ),
    "qwen2_5_vl": functools.partial(
        _qwen, "qwen2_5_vl", {"text_config": configs.TEXT | _QWEN2_5_TEXT}
    ),
    **{
        kind: functools.partial(_qwen, kind, configs.CONFIGS[kind])
        for kind in ("qwen3_vl", "qwen3_5", "qwen3_5_moe")
    },
    "llava_onevision": _llava_onevision,
}
