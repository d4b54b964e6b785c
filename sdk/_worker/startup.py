"""Load the model that the supervisor asks for, and say how it went."""

import contextlib
import gc
import traceback
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import msgspec

from sdk._engines import selection
from sdk._engines.interface import EngineConfig, EngineFacts, PoolingEngine
from sdk._engines.memory import is_out_of_memory
from sdk._engines.registry import ENGINES, GGUF_ENGINE
from sdk._engines.sequence_bias import BANNED
from sdk._models import model_kind
from sdk._models.file_versions import FileVersions, file_versions
from sdk._models.finding import ResolvedModel, choose_engine, find
from sdk._models.gguf import files as gguf_files
from sdk._models.model_config import has_vision, has_weights, is_mlx_quantized
from sdk._models.pooling.config import EncoderConfig
from sdk._prompting import description
from sdk._prompting.description import LanguageModelFiles, ModelDescription
from sdk._prompting.prompt_length import ContextWindow
from sdk._types.errors import EngineUnavailableError, ModelLoadError, SDKError
from sdk._types.info import Capability, ModelInfo, ToolFormat
from sdk._types.options import EngineName
from sdk._types.request import LoadRequest
from sdk._worker import wire
from sdk._worker.channel import Channel
from sdk._worker.loop import Loop

if TYPE_CHECKING:
    from sdk._prompting.images import ImageReader
    from sdk._worker.pooling_loop import PoolingLoop


def start(channel: Channel) -> "Loop | PoolingLoop | None":
    command, _ = next(channel.receive(wait=True))
    if not isinstance(command, wire.Load):
        return None
    try:
        return _load(command.request, channel)
    except SDKError as error:
        channel.send([wire.Failed.pack(None, error)])
    except Exception as error:
        traceback.print_exc()
        channel.send([wire.Failed.pack(None, description.load_failure(error, command.request))])
    return None


def _load(request: LoadRequest, channel: Channel) -> "Loop | PoolingLoop":
    name, reason = choose_engine(request, is_gguf=gguf_files.is_named(request.model))
    entry = ENGINES[name]
    if entry.check_options and request.options.keys() - entry.options.__annotations__.keys():
        # Most likely a misspelling, which should not wait for a download.
        with _importing(name):
            arguments = entry.import_module("arguments")
        arguments.check_names(request.options)

    def on_bytes(done: int, total: int) -> None:
        channel.send([wire.Progress("downloading", done, total)])

    channel.send([wire.Progress("finding the model")])
    found = find(request, name, reason, on_bytes)
    weights = file_versions([found.path, *(a.folder for a in found.adapters.values())])
    if isinstance(found.projector, Path):
        (projector,) = file_versions([found.projector])
        weights[0] = msgspec.structs.replace(weights[0], projector=projector)
    try:
        return _start(request, found, channel, weights)
    except ModelLoadError:
        if found.second_choice is None:
            raise
        traceback.print_exc()
    found.engine, found.reason = found.second_choice
    return _start(request, found, channel, weights)


def _start(
    request: LoadRequest, found: ResolvedModel, channel: Channel, weights: FileVersions
) -> "Loop | PoolingLoop":
    channel.send([wire.Progress(f"starting {found.engine}")])
    with (_read_gguf if found.engine == GGUF_ENGINE else _read_folder)(found, request) as model:
        startup = _Startup(request, found, model, channel, weights)
        return startup.pooling(model.declared) if model.declared else startup.language_model()


class _Startup(NamedTuple):
    request: LoadRequest
    found: ResolvedModel
    model: ModelDescription
    channel: Channel
    weights: FileVersions

    def language_model(self) -> Loop:
        entry = ENGINES[name := self.found.engine]
        with _importing(name):
            adapter = entry.import_module()
            from sdk._prompting import prompt_encoder  # noqa: F401  (to report a broken Jinja here)
        images: ImageReader | str
        if (processor := self.model.processor) is not None:
            images = description.gguf_image_reader(processor)
        else:
            images = self._image_refusal() or description.image_reader(
                self.found.path, self.request, entry.image_tensors, entry.processes_images
            )
        model = LanguageModelFiles(
            self.model, self.request, images, has_dynamic_rope=entry.has_dynamic_rope
        )
        config = self._engine_config(
            model.context_length,
            may_shrink_context=self.request.context_length is None and model.rope_limit is None,
            sees_images="images" in model.capabilities,
            rope=self.model.config.rope,
            banned_tokens=list(model.defaults.biases.values()).count(BANNED),
        )
        with model_kind.explaining_refusal(self.model.config.config, entry.library):
            engine = adapter.load(config)
        if not isinstance(processor, str | None):
            processor.settings = engine.projector_settings
        self._ready(
            engine.facts,
            model.capabilities,
            model.tool_format,
            model.warnings,
            writes_date=model.writes_date,
        )
        return Loop(engine, model.loaded(engine.facts))

    def _image_refusal(self) -> str | None:
        """Why the engine gives a multimodal model only text."""
        entry, path = ENGINES[name := self.found.engine], self.found.path
        if not has_vision(path):
            return None
        if "images" not in selection.features(name):
            return selection.feature_advice(name, "images")
        if not entry.limits_vision:
            return None
        refusal: str | None = entry.import_module("vision_loading").image_refusal(path)
        return refusal

    def pooling(self, declared: EncoderConfig) -> "PoolingLoop":
        name = self.found.engine
        with _importing(name):
            adapter = ENGINES[name].import_module("pooling")
            from sdk._prompting.pooling.inputs import InputEncoder
            from sdk._worker.pooling_loop import PoolingLoop
        length, most = description.pooling_length(self.model, declared, self.request)
        engine: PoolingEngine = adapter.load(self._engine_config(length, pooling=declared.pooling))
        context = ContextWindow.of(engine.facts.context_length, length, most)
        encoder = InputEncoder(self.model.tokenizer, declared, context)
        self._ready(engine.facts, declared.capabilities, None, [])
        return PoolingLoop(engine, encoder, declared)

    def _engine_config(self, context_length: int, **more: object) -> EngineConfig:
        self.channel.send([wire.Progress(f"loading the weights into {self.found.engine}")])
        config = EngineConfig(
            path=self.found.path,
            dtype=self.request.dtype,
            context_length=context_length,
            may_shrink_context=self.request.context_length is None,
            trust_remote_code=self.request.trust_remote_code,
            options=self.request.options,
            tokenizer_folder=self.model.tokenizer_folder,
            adapters=self.found.adapters,
        )
        return msgspec.structs.replace(config, **more)

    def _ready(
        self,
        facts: EngineFacts,
        can: Iterable[Capability],
        tool_format: ToolFormat | None,
        warnings: list[str],
        *,
        writes_date: bool = False,
    ) -> None:
        found, capabilities = self.found, frozenset(can)
        info = ModelInfo(
            name=str(found.named) if found.revision is None else self.request.model,
            engine=found.engine,
            reason=found.reason,
            engine_version=facts.version,
            device=facts.device,
            dtype=facts.dtype,
            quantization=facts.quantization or self.model.config.quantization,
            context_length=facts.context_length,
            revision=found.revision,
            has_chat_template="chat" in capabilities,
            tool_format=tool_format,
            writes_date=writes_date,
            capabilities=capabilities,
        )
        self.channel.send([wire.Ready(info, self.weights, warnings)])


@contextlib.contextmanager
def _read_gguf(found: ResolvedModel, request: LoadRequest) -> Iterator[ModelDescription]:
    with _importing(found.engine):
        ENGINES[found.engine].import_module()
        from sdk._models.gguf.encoders import with_options
    model = description.read_gguf(found.path, found.projector, request.chat_template)
    yield model._replace(declared=with_options(model.declared, request.options))


@contextlib.contextmanager
def _read_folder(found: ResolvedModel, request: LoadRequest) -> Iterator[ModelDescription]:
    name, (config, declared) = found.engine, description.read_config(found.path, request)
    if not has_weights(found.path):
        raise ModelLoadError(
            f"{found.path} has no weights (*.safetensors); download or save the model again"
        )
    if is_mlx_quantized(config.config) and not ENGINES[name].reads_mlx_quantization:
        raise ModelLoadError(
            f'{request.model} is quantised for MLX, which {name} cannot read; use engine="mlx"'
        )
    with _importing(name):
        ENGINES[name].import_module()  # It may set up what transformers imports.
        from sdk._prompting.tokenizers.hf import HfTokenizer
        from sdk._prompting.tokenizers.hf_files import load_tokenizer, saved_if_mended
    tokenizer = load_tokenizer(folder := found.tokenizer_folder, request.trust_remote_code)
    with (
        saved_if_mended(tokenizer, folder, request.trust_remote_code)
        if ENGINES[name].compiles_grammars
        else contextlib.nullcontext()
    ) as saved:
        own = saved or (None if folder == found.path else folder)
        yield ModelDescription(config, HfTokenizer(tokenizer), declared, own)


@contextlib.contextmanager
def _importing(name: EngineName) -> Iterator[None]:
    gc.disable()  # Importing an engine makes millions of objects, which all stay.
    try:
        yield
    except Exception as error:
        if is_out_of_memory(error):
            raise
        traceback.print_exc()
        raise EngineUnavailableError(
            f"{name} is installed but cannot be imported ({type(error).__name__}: {error}); "
            f"reinstall it with: {selection.install_command(name)}"
        ) from error
    finally:
        gc.freeze()
        gc.enable()
