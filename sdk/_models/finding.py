"""Find a model's files and its adapters, and choose the engine that can run them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import replace

from sdk._engines import selection
from sdk._engines.lora import Adapter
from sdk._engines.registry import ENGINES, GGUF_ENGINE, Feature
from sdk._models import adapters
from sdk._models.gguf import files as gguf_files
from sdk._models.gguf import projectors
from sdk._models.model_config import has_vision, has_weights
from sdk._models.pooling.config import task_of
from sdk._models.sizing import capacity
from sdk._types.errors import ModelLoadError
from sdk._types.options import EngineName
from sdk._types.request import LoadRequest


@dataclass
class ResolvedModel:
    engine: EngineName
    reason: str
    named: Path
    """What was asked for: a model, or an adapter."""
    revision: str | None
    path: Path
    """The model."""
    adapters: dict[str | None, Adapter] = field(default_factory=dict)
    projector: Path | str = ""
    """A GGUF model's `mmproj` file, or why it has none."""
    second_choice: tuple[EngineName, str] | None = None
    """For a model with images, or an encoder, that `engine` turns out not to load.

    It is not the first: most multimodal checkpoints are used for text, which MLX runs best.
    """

    @property
    def tokenizer_folder(self) -> Path:
        """Training saves the tokenizer beside an adapter, often with a template of its own."""
        return self.named if (self.named / "tokenizer_config.json").is_file() else self.path


def choose_engine(request: LoadRequest, *, is_gguf: bool) -> tuple[EngineName, str]:
    if is_gguf and request.engine not in (None, GGUF_ENGINE):
        raise ModelLoadError(
            f"{request.model} is not a model in Hugging Face's format, which {request.engine} "
            f'needs; for GGUF use engine="{GGUF_ENGINE}", and otherwise give the folder of '
            "config.json"
        )
    if request.engine is not None:
        selection.require(request.engine)
        return request.engine, f'engine="{request.engine}" was asked for'
    if is_gguf:
        selection.require(GGUF_ENGINE)
        return GGUF_ENGINE, "the model is in GGUF, and llama.cpp is installed"
    return selection.choose(selection.Machine.detect())


def find(
    request: LoadRequest, engine: EngineName, reason: str, on_bytes: Callable[[int, int], None]
) -> ResolvedModel:
    for source in map(Path, request.adapters.values()):
        if source.is_absolute() and source.name in (*adapters.WEIGHTS, adapters.CONFIG):
            raise ModelLoadError(
                f"{source} is only a part of an adapter; give adapters= its folder, {source.parent}"
            )
    if engine != GGUF_ENGINE:
        from sdk._models import hub  # Its client comes with an engine, so it is imported only now.

        def fetch(wanted: LoadRequest) -> tuple[Path, str | None]:
            where = replace(request, model=wanted.model, revision=wanted.revision)
            capacity.require_room(where, engine)
            return hub.fetch(wanted, on_bytes)

        path, revision = fetch(request)
        if not (revision and not has_weights(path) and gguf_files.is_on_hub(request)):
            found = ResolvedModel(engine, reason, path, revision, path)
            _complete(found, request, lambda other: fetch(other)[0])
            return found
        engine, reason = choose_engine(request, is_gguf=True)
    file = gguf_files.fetch(request, on_bytes)
    named: dict[str | None, Adapter] = {
        name: _adapter_for_gguf(source, on_bytes) for name, source in request.adapters.items()
    }
    projector = projectors.find(request, file, on_bytes)
    return ResolvedModel(engine, reason, file.path, file.commit, file.path, named, projector)


def _adapter_for_gguf(source: str, on_bytes: Callable[[int, int], None]) -> Adapter:
    """llama.cpp's converter writes into PEFT's folder, whose own files are the more exact."""
    from sdk._models import hub

    request = LoadRequest(model=source)
    if gguf_files.is_named(source) and not adapters.is_adapter(Path(source)):
        return Adapter(gguf_files.fetch(request, on_bytes).path, {}, {})
    return adapters.read_adapter(hub.fetch(request, on_bytes)[0])


def _complete(
    found: ResolvedModel, request: LoadRequest, fetch: Callable[[LoadRequest], Path]
) -> None:
    """Add the adapters and an adapter's base, and take an engine that can run them."""
    if adapters.is_adapter(found.named):
        try:
            _add_base(found, request, fetch)
        except ModelLoadError as error:
            raise ModelLoadError(f"{error}{adapters.whole_model_note(found.named)}") from error
    for name, source in request.adapters.items():
        found.adapters[name] = adapters.read_adapter(fetch(LoadRequest(model=source)))

    need: Feature | None = task_of(found.path)
    is_encoder = None in found.adapters and (found.named / "modules.json").is_file()
    if found.adapters and (need or is_encoder):
        raise ModelLoadError("only a language model takes an adapter; merge it into this model")
    if found.adapters:
        need = "adapter" if None in found.adapters else "adapters"
    wish = need or ("images" if has_vision(found.path) else None)
    if wish is None or wish in selection.features(found.engine):
        is_partial = wish is not None and wish not in ENGINES[found.engine].features
        if is_partial and not request.engine and "torch" in selection.Machine.detect().installed:
            found.second_choice = "torch", f"{found.engine} cannot run this model, and torch can"
        return
    able = None if request.engine else selection.choose_able(selection.Machine.detect(), wish)
    if need is None:
        found.second_choice = able
    elif able is not None:
        found.engine, found.reason = able
    else:
        raise ModelLoadError(selection.feature_advice(found.engine, need))


def _add_base(
    found: ResolvedModel, request: LoadRequest, fetch: Callable[[LoadRequest], Path]
) -> None:
    if request.adapters:
        raise ModelLoadError(f"{request.model} is itself an adapter; give adapters= to its base")
    found.adapters[None] = adapters.read_adapter(found.named)
    base, revision = adapters.base_of(found.named)
    trusts = request.trust_remote_code
    found.path = fetch(LoadRequest(model=base, revision=revision, trust_remote_code=trusts))
    if adapters.is_adapter(found.path):
        raise ModelLoadError(
            f"the base of the adapter in {found.named} is {base}, which holds an adapter too; "
            "keep the base and the adapter in folders of their own"
        )
