"""Tiny checkpoints with RoPE scaling or a generation config, and what transformers gives."""

import json

from tests.models import built

TEXT = "the quick brown fox jumps over the lazy dog and " * 2
"""Each checkpoint has scored it."""

_YARN = {"rope_type": "yarn", "factor": 8.0, "original_max_position_embeddings": 128}
_LLAMA3 = {"rope_type": "llama3", "factor": 32.0, "low_freq_factor": 1.0, "high_freq_factor": 4.0}
LONG_ROPE = {
    "rope_type": "longrope",
    "short_factor": [1 + n / 8 for n in range(16)],
    "long_factor": [4.0] * 16,
    "original_max_position_embeddings": 256,
}
ROPES = {
    "linear": ("llama", {"rope_type": "linear", "factor": 4.0}),
    "dynamic": ("llama", {"rope_type": "dynamic", "factor": 4.0}),
    "llama3": ("llama", _LLAMA3 | {"original_max_position_embeddings": 128}),
    "proportional": ("llama", {"rope_type": "proportional", "partial_rotary_factor": 0.5}),
    "longrope": ("llama", LONG_ROPE),
    "longrope-factor": ("llama", LONG_ROPE | {"factor": 32.0}),
    "longrope-attention": ("phi3", LONG_ROPE | {"attention_factor": 1.4}),
    "yarn": ("llama", _YARN | {"beta_fast": 8.0, "beta_slow": 2.0}),
    "yarn-attention": ("qwen2", _YARN | {"attention_factor": 0.8}),
    "yarn-one-mscale": ("qwen3", _YARN | {"mscale": 0.5}),
    "yarn-mscales": ("llama", _YARN | {"mscale": 2.0, "mscale_all_dim": 0.5}),
    "yarn-untruncated": ("llama", _YARN | {"truncate": False}),
    # mlx-lm's models of these families have no code for scaling.
    "yarn-ignored": ("glm4", _YARN),
    "linear-ignored": ("gemma2", {"rope_type": "linear", "factor": 4.0}),
}


def checkpoint(name):
    """One of `ROPES`, or `opinionated`, which has LongRoPE and every ban and bias."""
    return built(__name__) / name


def reference(name):
    return json.loads((built(__name__) / "reference.json").read_text())[name]
