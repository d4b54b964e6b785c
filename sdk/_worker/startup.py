"""Load the model that the supervisor asks for, and say how it went."""

import contextlib
import importlib
import traceback
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from sdk._engines import selection
from sdk._engines.interface import Engine, EngineConfig
from sdk._engines.registry import ENGINES
from sdk._types.errors import EngineUnavailableError, ModelLoadError, SDKError
from sdk._types.info import ModelInfo
from sdk._types.options import EngineName
from sdk._types.request import LoadRequest
from sdk._worker import model_kind, wire
from sdk._worker.channel import Channel
from sdk._worker.defaults import SamplingDefaults
from sdk._worker.model_config import ModelConfig
from sdk._worker.prompt_length import Context

if TYPE_CHECKING:
    from sdk._worker.prompt_encoder import PromptEncoder


@dataclass(frozen=True)
class Loaded:
    engine: Engine
    encoder: "PromptEncoder"
    defaults: SamplingDefaults
    context: Context
    vocab_size: int | None


def start(channel: Channel) -> Loaded | None:
    command, _ = next(channel.receive(wait=True))
    if not isinstance(command, wire.Load):
        return None
    try:
        return _load(command.request, channel)
    except SDKError as error:
        channel.send([wire.Failed.pack(None, error)])
    except Exception as error:
        traceback.print_exc()
        channel.send([wire.Failed.pack(None, _explain(error, command.request))])
    return None


def _load(request: LoadRequest, channel: Channel) -> Loaded:
    if request.engine is None:
        name, reason = selection.choose(selection.Machine.detect())
    else:
        name, reason = request.engine, f'engine="{request.engine}" was asked for'
        selection.require(name)
    if name == "vllm" and request.options.keys() - ENGINES[name].options.__annotations__.keys():
        # Most likely a misspelling, which should not wait for a download.
        with _importing(name):
            from sdk._engines.vllm.arguments import check_names
        check_names(request.options)

    # The hub's client and transformers come with an engine, so they are imported only now.
    from sdk._worker import hub

    channel.send([wire.Progress("finding the model")])
    folder, revision = hub.fetch(
        request, lambda done, total: channel.send([wire.Progress("downloading", done, total)])
    )
    config = ModelConfig(folder, request.options.get("hf_overrides"))
    defaults = SamplingDefaults(config.generation)
    if config.is_mlx_quantized and name != "mlx":
        raise ModelLoadError(
            f'{request.model} is quantised for MLX, which {name} cannot read; use engine="mlx"'
        )

    channel.send([wire.Progress(f"starting {name}")])
    with _importing(name):
        adapter = importlib.import_module(ENGINES[name].adapter)
        from sdk._worker.prompt_encoder import PromptEncoder
        from sdk._worker.tokenizer import saved_if_mended
    encoder = PromptEncoder(config, request)
    context = config.context_length(request.context_length, encoder.tokenizer.model_max_length)

    channel.send([wire.Progress(f"loading the weights into {name}")])
    with (
        model_kind.explaining_refusal(config.config, name),
        saved_if_mended(encoder.tokenizer, folder, request.trust_remote_code)
        if name == "vllm"  # It alone compiles grammars with a tokenizer of its own.
        else contextlib.nullcontext() as tokenizer_folder,
    ):
        engine: Engine = adapter.load(
            EngineConfig(
                folder=folder,
                dtype=request.dtype,
                context_length=context,
                may_shrink_context=request.context_length is None,
                trust_remote_code=request.trust_remote_code,
                options=request.options,
                tokenizer_folder=tokenizer_folder,
            )
        )
    facts = engine.facts
    info = ModelInfo(
        name=request.model,
        engine=name,
        reason=reason,
        engine_version=facts.version,
        device=facts.device,
        dtype=facts.dtype,
        quantization=facts.quantization or config.quantization,
        context_length=facts.context_length,
        revision=revision,
        has_chat_template=encoder.chat_format is not None,
        tool_format=encoder.tool_chat_format.tool_format if encoder.tool_chat_format else None,
    )
    channel.send([wire.Ready(info)])
    granted = Context.of(facts.context_length, context, config.longest_context)
    if facts.context_remedy is not None:
        granted = Context(facts.context_length, facts.context_remedy)
    return Loaded(engine, encoder, defaults, granted, config.vocab_size)


@contextlib.contextmanager
def _importing(name: EngineName) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        traceback.print_exc()
        raise EngineUnavailableError(
            f"{name} is installed but cannot be imported ({type(error).__name__}: {error}); "
            f"reinstall it with: {selection.install_command(name)}"
        ) from error


def _explain(error: Exception, request: LoadRequest) -> ModelLoadError:
    if "trust_remote_code" in str(error) and not request.trust_remote_code:
        return ModelLoadError(
            f"{request.model} needs to run Python code from its own repository; "
            "read that code, and if you trust it pass trust_remote_code=True"
        )
    cause = " ".join(str(error).split())[:1000]
    return ModelLoadError(
        f"{request.model} could not be loaded ({type(error).__name__}: {cause}); check that its "
        "files are whole, and that the engine supports its architecture and these options"
    )
