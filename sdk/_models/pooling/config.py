"""What sentence-transformers' files declare about an embedding model or a cross-encoder."""

import importlib.metadata
import platform
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal, TypeAlias

from msgspec import Struct

from sdk._engines.pooling import Dense, Pooling
from sdk._models.model_config import ModelConfig, read_json, require_context, text_config
from sdk._models.pooling import settings
from sdk._models.pooling.settings import Module, unsupported
from sdk._types.errors import InvalidRequestError, ModelLoadError
from sdk._types.info import Capability

Finish: TypeAlias = Literal["Identity", "Normalize", "Sigmoid", "Tanh"]

_ACTIVATIONS = ("Identity", "Tanh", "Sigmoid", "ReLU", "GELU", "SiLU")
_OFFSET_POSITIONS = ("roberta", "camembert", "mpnet")  # They count from 2.


class EncoderConfig(Struct, frozen=True):
    pooling: Pooling
    finish: Finish
    """What is done to the engine's vector."""
    max_length: int | None = None
    lowers_case: bool = False
    prompts: dict[str, str] | None = None
    """`None` for a format that does not keep them."""
    default_prompt: str | None = None
    dimensions: int | None = None
    """A vector is cut to so many, at the very end."""
    width: int = 0
    """Of the engine's vector, or 0 if the files do not say."""
    matryoshka_dimensions: Sequence[int] = ()
    """The sizes that a call may cut a vector to."""

    @property
    def capabilities(self) -> frozenset[Capability]:
        return frozenset([self.pooling.task, "count_tokens"])

    @property
    def size(self) -> int:
        """Of a vector, when a call asks for none."""
        return min(self.width, self.dimensions or self.width)

    def check_dimensions(self, wanted: int | None) -> None:
        sizes = self.matryoshka_dimensions
        if wanted is None or wanted == self.size or wanted in sizes:
            return
        if isinstance(sizes, range):
            remedy = f"give at most {self.width:,}"
        elif sizes:
            remedy = f"choose from {', '.join(map(str, sizes))}"
        else:
            place = "load's options" if self.prompts is None else "its config.json"
            remedy = f"if its card lists other sizes, put them in {place} as matryoshka_dimensions"
        raise InvalidRequestError(
            f"dimensions={wanted} is not a size that this model declares, and its own are "
            f"{self.size:,}; {remedy}"
        )


def task_of(folder: Path) -> Literal["embed", "rerank"] | None:
    """`None` for any other kind of model."""
    if not (folder / "config.json").is_file():
        return None
    if any(module.kind == "Pooling" for module in settings.modules(folder)):
        return "embed"
    config = read_json(folder / "config.json")
    names, labels = config.get("architectures"), config.get("id2label")
    is_classifier = isinstance(names, list) and str(names).endswith("ForSequenceClassification']")
    count = len(labels) if isinstance(labels, dict) else config.get("num_labels")
    return "rerank" if is_classifier and count == 1 else None


def read(folder: Path, config: Mapping[str, object]) -> EncoderConfig:
    if config.get("is_encoder_decoder"):
        raise unsupported("is an encoder-decoder model")
    if not (modules := [each for each in settings.modules(folder) if each.kind != "Dropout"]):
        # sentence-transformers then reads none of its other files.
        return EncoderConfig(Pooling("rerank"), _activation(None, config), prompts={})
    settings.check_modules(folder)
    if (modules[0].kind, modules[0].path) != ("Transformer", ""):
        raise unsupported(f"begins with the module {modules[0].type}")
    task = task_of(folder) or "rerank"
    whole, first = settings.whole(folder, task), settings.transformer(folder, task)
    for name, wanted in whole.requirements.items():
        _require(name, wanted if isinstance(wanted, str) else wanted.get("specifier", ""))
    if task == "embed":
        pooling, finish = _embedding(folder, modules[1:])
    elif len(modules) > 1:
        raise unsupported(f"has the module {modules[1].type}")
    else:
        pooling, finish = Pooling("rerank"), _activation(whole.activation_fn, config)
    width = _width(pooling, config)
    return EncoderConfig(
        pooling,
        finish,
        first.model_max_length or first.max_seq_length,
        first.do_lower_case,
        {name: text or "" for name, text in whole.prompts.items()},
        whole.default_prompt_name,
        whole.truncate_dim,
        width,
        settings.matryoshka_dimensions(folder, config, width),
    )


def context_length(
    config: ModelConfig, declared: int | None, tokenizer_limit: int | None, wanted: int | None
) -> tuple[int, int | None]:
    """The most tokens of an input, and the most that could be asked for."""
    most = config.longest_context
    if most and any(kind in str(config.config.get("model_type")) for kind in _OFFSET_POSITIONS):
        most -= 2
    require_context(wanted, most)
    usual = declared or tokenizer_limit or config.context_length(None, None)
    return wanted or min(usual, most or usual), most


def _embedding(folder: Path, modules: list[Module]) -> tuple[Pooling, Finish]:
    finish: Finish = "Identity"
    if modules[-1].kind == "Normalize":
        finish = "Normalize"
        settings.check_normalize(folder / modules.pop().path)
    for module, kind in zip(modules, ["Pooling"] + ["Dense"] * len(modules), strict=False):
        if module.kind != kind:
            raise unsupported(f"has the module {module.type} in {module.path!r}")
        if not (folder / module.path / "config.json").is_file():
            raise ModelLoadError(
                f"{folder} lacks {module.path}/config.json, which its modules.json needs; if it is "
                f"a conversion, copy the folder {module.path} into it from the original model"
            )
    pooler = settings.pooling(folder / modules[0].path)
    dense = [_dense(folder / layer.path) for layer in modules[1:]]
    return Pooling("embed", pooler.modes, dense, pooler.include_prompt), finish


def _width(pooling: Pooling, config: Mapping[str, object]) -> int:
    if pooling.dense:
        return pooling.dense[-1].out_features
    widths = map(text_config(config).get, ("hidden_size", "dim", "d_model", "n_embd"))
    return next((each for each in widths if isinstance(each, int)), 0) * len(pooling.modes)


def _dense(folder: Path) -> Dense:
    layer = settings.dense(folder)
    if (activation := _torch_class(layer.activation_function)) not in _ACTIVATIONS:
        raise unsupported(f"has a Dense layer with {layer.activation_function}")
    path = folder / "model.safetensors"
    weights = path if path.is_file() else folder / "pytorch_model.bin"
    if not weights.is_file():
        raise ModelLoadError(f"{path} is missing; copy it from the original model")
    return Dense(weights, layer.out_features, activation)


def _activation(declared: str | None, config: Mapping[str, object]) -> Finish:
    """Its place has changed twice."""
    inner = config.get("sentence_transformers")
    name = (
        declared
        or (inner.get("activation_fn") if isinstance(inner, dict) else None)
        or config.get("sbert_ce_default_activation_function")
        or "torch.nn.Sigmoid"
    )
    known: tuple[Finish, ...] = ("Identity", "Sigmoid", "Tanh")
    for finish in known:
        if _torch_class(str(name)) == finish:
            return finish
    raise unsupported(f"ends in {name}")


def _torch_class(path: str) -> str:
    return path.rpartition(".")[2] if path.startswith("torch.") else ""


def _require(package: str, specifier: str) -> None:
    """A maker lists the versions with which the model gives right answers."""
    from packaging.specifiers import SpecifierSet  # It comes with transformers.

    if package.replace("-", "_") == "sentence_transformers":
        return
    try:
        version = platform.python_version()
        if package != "python":
            version = importlib.metadata.version({"pytorch": "torch"}.get(package, package))
        if SpecifierSet(specifier, prereleases=True).contains(version):
            return
    except (ImportError, ValueError):
        version = "none"
    raise ModelLoadError(
        f"this model's requirements name {package}{specifier}, and the version here is {version}; "
        "install one that they allow"
    )
