"""LoRA adapters in each form that PEFT loads, and PEFT's own log-probabilities with them."""

import json

from tests.models import built

TEXT = "Once upon a time there was a little house in a wood"

LAYERS = ["patterns", "pickle", "old-config", "bare-keys", "untargeted", "multimodal"]
"""Forms that every engine takes."""
FORMS = {
    "sliding": [*LAYERS, "embedding", "head", "changed-head"],
    "tied": ["embedding", "head", "changed-head", "tables", "tied-tables", "biases"],
    "gpt2": ["conv1d", "head"],
    "vision": ["all-linear", "old-names"],
}
"""By their base."""


def adapter(base, form):
    return built(__name__) / f"{base}-{form}"


def expected(base, form):
    """The ids of `TEXT`, and the log-probability of each but the first."""
    return json.loads((built(__name__) / "reference.json").read_text())[f"{base}-{form}"]
