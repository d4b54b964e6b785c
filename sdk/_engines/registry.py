"""The engines that exist. Adapters are named, not imported, so this loads none of them."""

import importlib
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from types import ModuleType
from typing import Literal, TypeAlias, get_args

from sdk._engines.vllm import option_rules
from sdk._types.options import EngineName, LlamaCppOptions, MlxOptions, TorchOptions
from sdk._types.vllm_options import VllmOptions

Feature: TypeAlias = Literal["embed", "rerank", "images", "adapter", "adapters"]
"""What only some engines do. `adapter` is one for every call, and `adapters` a choice."""

_ALL = frozenset[Feature](get_args(Feature))
_Options: TypeAlias = Mapping[str, object]


@dataclass(frozen=True, kw_only=True)
class Extra:
    """An optional library, which gives an engine more features."""

    name: str
    """Of the SDK's extra, and of the library for pip."""
    module: str
    features: frozenset[Feature]


@dataclass(frozen=True, kw_only=True)
class Registration:
    """What is special about an engine, for the code outside its folder."""

    package: str
    library: str
    """What has the code of its models."""
    needs: tuple[str, ...]
    """Import names."""
    requirements: str
    """What to give pip."""
    options: type
    features: frozenset[Feature]
    """Without `extra`. `selection.features` gives those that it has here."""
    extra: Extra | None = None
    holds_weights: Literal["on its GPUs", "on one device", "anywhere"] = "anywhere"
    other_gpus: str = "kfd"
    """A pattern in /dev for the GPUs that it can use and that are not NVIDIA's. This is AMD's."""
    check_options: Callable[[_Options, bool], dict[str, object]] | None = None
    """If `options` mirrors one release of its library. The flag says that it is installed.

    The worker then puts any other name to `check_names`, in its `arguments` module.
    """
    changing_answers: Callable[[_Options], dict[str, object]] = lambda _: {}
    """The options that tell one model from another."""
    exit_grace: float = 3.0
    """Seconds that its worker gets to shut down."""
    has_dynamic_rope: bool = False
    """It changes RoPE's frequencies as a sequence grows, as transformers does."""
    processes_images: bool = False
    """It runs the model's processor itself, so it takes pictures and not tensors."""
    image_tensors: Literal["pt", "np"] = "pt"
    """What transformers' processor should give it: torch's tensors or NumPy's arrays."""
    limits_vision: bool = False
    """Some multimodal models take only text. `image_refusal`, in `vision_loading`, says why."""
    compiles_grammars: bool = False
    """It does so with a tokenizer that it loads itself, which must equal the SDK's."""
    reads_mlx_quantization: bool = False

    def import_module(self, name: str = "engine") -> ModuleType:
        return importlib.import_module(f"{self.package}.{name}")


_MLX = "mlx-lm llguidance" if sys.platform == "darwin" else "mlx-lm 'mlx[cpu]' llguidance"

ENGINES: dict[EngineName, Registration] = {
    "torch": Registration(
        package="sdk._engines.torch",
        library="transformers",
        needs=("torch", "transformers"),
        requirements="torch transformers accelerate llguidance",
        options=TorchOptions,
        features=_ALL,
        holds_weights="on one device",
        has_dynamic_rope=True,
    ),
    "mlx": Registration(
        package="sdk._engines.mlx",
        library="mlx-lm",
        needs=("mlx_lm",),
        requirements=_MLX,
        options=MlxOptions,
        features=frozenset(["adapter", "adapters"]),
        extra=Extra(
            name="mlx-vlm", module="mlx_vlm", features=frozenset(["embed", "rerank", "images"])
        ),
        image_tensors="np",
        limits_vision=True,
        reads_mlx_quantization=True,
    ),
    "vllm": Registration(
        package="sdk._engines.vllm",
        library="vllm",
        needs=("vllm",),
        requirements="'vllm>=0.32,<0.37'",
        options=VllmOptions,
        features=_ALL,
        holds_weights="on its GPUs",
        check_options=option_rules.check_options,
        changing_answers=option_rules.changing_answers,
        exit_grace=15.0,  # It waits 9 s for its processes, and only then frees their shared memory.
        processes_images=True,
        compiles_grammars=True,
    ),
    "llamacpp": Registration(
        package="sdk._engines.llamacpp",
        library="llama-cpp-python",
        needs=("llama_cpp", "transformers"),
        requirements="llama-cpp-python transformers jinja2 llguidance",
        options=LlamaCppOptions,
        features=frozenset(["embed", "rerank", "images", "adapters"]),
        changing_answers=lambda given: {k: v for k, v in given.items() if k == "score_activation"},
        other_gpus="dri/renderD*",
    ),
}

GGUF_ENGINE: EngineName = "llamacpp"
"""The one that reads GGUF files. It reads nothing else."""
