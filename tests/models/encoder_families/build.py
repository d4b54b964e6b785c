"""Make the models, with few settings at their defaults. Needs the torch environment."""

import json
import sys
from pathlib import Path

import torch
import transformers
from sentence_transformers import CrossEncoder, SentenceTransformer
from sentence_transformers.sentence_transformer.modules import (
    Dense,
    Normalize,
    Pooling,
    Transformer,
)

from tests.models.build import byte_level_tokenizer
from tests.models.encoder_families import DOCUMENTS
from tests.models.operations import MINILM, QUERY

WIDTH, LENGTH = 32, 96
SLIDING, FULL = "sliding_attention", "full_attention"
SHAPE = {
    "hidden_size": WIDTH,
    "intermediate_size": 64,
    "num_hidden_layers": 3,
    "num_attention_heads": 2,
    "max_position_embeddings": 514,
}
BY_LAYER = {
    "layer_types": [SLIDING, FULL, SLIDING],
    "rope_parameters": {
        SLIDING: {"rope_type": "default", "rope_theta": 50.0},
        FULL: {"rope_type": "default", "rope_theta": 700.0},
    },
}
DECODER = {"num_key_value_heads": 1, "head_dim": 8, "sliding_window": 9}
ROBERTA = {"type_vocab_size": 1, "layer_norm_eps": 1e-5}
MODERN = BY_LAYER | {"local_attention": 8, "norm_bias": True, "attention_bias": True}
GEMMA = DECODER | BY_LAYER | {"query_pre_attn_scalar": 5}
USUAL_GEMMA = GEMMA | {"query_pre_attn_scalar": 8, "use_bidirectional_attention": True}
QWEN = DECODER | {"use_sliding_window": True, "max_window_layers": 1, "rope_theta": 300.0}


def recipes():
    """By name: a type, settings, and an embedding model's modules. GGUF can hold a usual one."""

    def mean():
        return [Pooling(WIDTH, "mean"), Normalize()]

    widening = [Dense(WIDTH, 48, False, torch.nn.Identity()), Dense(48, 16, True, torch.nn.GELU())]
    linear = [Dense(*sizes, False, torch.nn.Identity()) for sizes in ((WIDTH, 48), (48, WIDTH))]
    return {
        "usual-gemma": ("gemma3_text", USUAL_GEMMA, [Pooling(WIDTH, "mean"), *linear, Normalize()]),
        "usual-qwen": ("qwen3", DECODER, [Pooling(WIDTH, "lasttoken"), Normalize()]),
        "roberta": ("roberta", ROBERTA, mean()),
        "xlm-roberta-reranker": ("xlm-roberta", ROBERTA | {"hidden_act": "gelu_new"}, None),
        "modernbert": ("modernbert", MODERN, [Pooling(WIDTH, "cls")]),
        "modernbert-reranker": ("modernbert", MODERN | {"classifier_pooling": "mean"}, None),
        "gemma": (
            "gemma3_text",
            GEMMA | {"use_bidirectional_attention": True},
            [Pooling(WIDTH, "mean"), *widening],
        ),
        "causal-gemma": ("gemma3_text", GEMMA, [Pooling(WIDTH, "lasttoken")]),
        "sliding-qwen": ("qwen3", QWEN, [Pooling(WIDTH, "lasttoken")]),
        "bidirectional-qwen": ("qwen3", QWEN | {"is_causal": False}, mean()),
    }


def main(out):
    torch.manual_seed(0)
    words = transformers.AutoTokenizer.from_pretrained(MINILM)
    pieces = transformers.AutoTokenizer.from_pretrained("FacebookAI/roberta-base")
    letters = byte_level_tokenizer()
    letters.pad_token, letters.chat_template = letters.eos_token, None
    references = {}
    for name, (kind, settings, modules) in recipes().items():
        tokenizer = letters if "usual" in name else pieces if "roberta" in kind else words
        folder = str(out / name)
        config = transformers.AutoConfig.for_model(
            kind,
            vocab_size=len(tokenizer),
            pad_token_id=tokenizer.pad_token_id,
            num_labels=1,
            **SHAPE | settings,
        )
        auto = transformers.AutoModelForSequenceClassification
        model = (transformers.AutoModel if modules else auto).from_config(config)
        for weights in model.parameters():  # Biases and norms too.
            weights.data += 0.2 * torch.randn_like(weights)
        model.save_pretrained(folder)
        tokenizer.model_max_length = LENGTH
        tokenizer.save_pretrained(folder)
        if modules:
            whole = SentenceTransformer(modules=[Transformer(folder), *modules], device="cpu")
            whole.save(folder, create_model_card=False)
            references[name] = SentenceTransformer(folder, device="cpu").encode(DOCUMENTS).tolist()
        else:
            pairs = [(QUERY, text) for text in DOCUMENTS]
            references[name] = CrossEncoder(folder, device="cpu").predict(pairs).tolist()
    (out / "reference.json").write_text(json.dumps(references))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
