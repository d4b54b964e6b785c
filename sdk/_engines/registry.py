"""The engines that exist. Adapters are named, not imported, so this loads none of them."""

import sys
from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

from sdk._types.options import EngineName, LlamaCppOptions, MlxOptions, TorchOptions
from sdk._types.vllm_options import VllmOptions

Feature: TypeAlias = Literal["embed", "rerank", "images", "adapter", "adapters"]
"""What only some engines do. `adapter` is one for every call, and `adapters` a choice."""

_ALL = frozenset[Feature](get_args(Feature))


@dataclass(frozen=True)
class Registration:
    adapter: str
    needs: tuple[str, ...]
    """Import names."""
    requirements: str
    """What to give pip."""
    options: type
    features: frozenset[Feature]
    has_dynamic_rope: bool = False
    """It changes RoPE's frequencies as a sequence grows, as transformers does."""
    processes_images: bool = False
    """It runs the model's processor itself, so it takes pictures and not tensors."""

    @property
    def pooling_adapter(self) -> str:
        return f"{self.adapter.rpartition('.')[0]}.pooling"


_MLX = "mlx-lm llguidance" if sys.platform == "darwin" else "mlx-lm 'mlx[cpu]' llguidance"

ENGINES: dict[EngineName, Registration] = {
    "torch": Registration(
        "sdk._engines.torch.engine",
        ("torch", "transformers"),
        "torch transformers accelerate llguidance",
        TorchOptions,
        _ALL,
        has_dynamic_rope=True,
    ),
    "mlx": Registration(
        "sdk._engines.mlx.engine", ("mlx_lm",), _MLX, MlxOptions, frozenset(["adapter"])
    ),
    "vllm": Registration(
        "sdk._engines.vllm.engine",
        ("vllm",),
        "'vllm>=0.32,<0.37'",
        VllmOptions,
        _ALL,
        processes_images=True,
    ),
    "llamacpp": Registration(
        "sdk._engines.llamacpp.engine",
        ("llama_cpp", "transformers"),
        "llama-cpp-python transformers jinja2 llguidance",
        LlamaCppOptions,
        frozenset(["embed"]),
    ),
}
