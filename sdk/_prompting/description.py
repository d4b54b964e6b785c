"""All that follows from a model's files but for its weights, for a worker and for a twin."""

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from sdk._engines.interface import EngineFacts
from sdk._engines.memory import is_out_of_memory
from sdk._models import generation_config, model_kind
from sdk._models.model_config import ModelConfig, has_vision
from sdk._models.pooling import config as pooling_config
from sdk._models.pooling.config import EncoderConfig
from sdk._models.sampling_defaults import SamplingDefaults
from sdk._prompting.language_model import LanguageModel
from sdk._prompting.prompt_length import ContextWindow
from sdk._prompting.tokenizers.interface import Tokenizer
from sdk._types.errors import InvalidRequestError, ModelLoadError
from sdk._types.info import Capability, ToolFormat
from sdk._types.request import LoadRequest

if TYPE_CHECKING:
    from sdk._engines.llamacpp.model import LlamaModel
    from sdk._prompting.image_processor import Tensors
    from sdk._prompting.images import ImageReader
    from sdk._prompting.mtmd_processor import MtmdProcessor

_FIXED_ROPE = (
    "beyond {:,} tokens this model's RoPE changes with a sequence's length, which only "
    'engine="torch" can follow'
)


class ModelDescription(NamedTuple):
    config: ModelConfig
    tokenizer: Tokenizer
    declared: EncoderConfig | None
    """For an embedding model or a cross-encoder."""
    tokenizer_folder: Path | None = None
    """As in `EngineConfig`."""
    processor: "MtmdProcessor | str | None" = None
    """For a GGUF model's images, or why it takes none."""


def read_gguf(
    path: Path, projector: Path | str = "", chat_template: str | None = None
) -> ModelDescription:
    """It reads no weights, and needs llama.cpp. `projector` may be the reason that it has none."""
    from sdk._engines.llamacpp.model import LlamaModel
    from sdk._models.gguf.config import read
    from sdk._prompting.tokenizers.gguf import GgufTokenizer

    model = LlamaModel(path, vocab_only=True)
    config, declared = read(model)
    tokenizer = GgufTokenizer(model)
    processor = (
        _mtmd_processor(projector, model, tokenizer, chat_template)
        if isinstance(projector, Path)
        else projector
    )
    return ModelDescription(config, tokenizer, declared, processor=processor)


def _mtmd_processor(
    projector: Path, model: "LlamaModel", tokenizer: Tokenizer, template: str | None
) -> "MtmdProcessor | str":
    try:
        from sdk._formats import pictures  # noqa: F401  (it names the extra, if Pillow is missing)
        from sdk._prompting.mtmd_processor import MtmdProcessor
    except InvalidRequestError as error:
        return str(error)
    except (OSError, RuntimeError, AttributeError) as error:  # How the binding fails to load it.
        return (
            f"this build of llama-cpp-python has no mtmd, which reads images ({error}); install "
            "it again, without LLAVA_BUILD=OFF"
        )
    try:
        return MtmdProcessor(projector, model, tokenizer, template)
    except (OSError, ValueError) as error:
        return f"its projector {projector} cannot be used: {error}"


def read_config(folder: Path, request: LoadRequest) -> tuple[ModelConfig, EncoderConfig | None]:
    is_pooling = pooling_config.task_of(folder) is not None
    config = ModelConfig.read(folder, request.options.get("hf_overrides"), is_pooling=is_pooling)
    return config, pooling_config.read(folder, config.config) if is_pooling else None


class LanguageModelFiles:
    def __init__(
        self,
        model: ModelDescription,
        request: LoadRequest,
        images: "ImageReader | str",
        *,
        has_dynamic_rope: bool = True,
    ) -> None:
        """`images` may be the reason that there can be none."""
        from sdk._prompting.prompt_encoder import PromptEncoder  # It needs Jinja.

        self._config = config = model.config
        self._adapters = request.adapters
        file = config.generation_file
        self.defaults = SamplingDefaults(
            config.generation, file, config.eos_tokens, config.vocab_size
        )
        self._encoder = encoder = PromptEncoder(model.tokenizer, config, request, images)
        self.context_length = config.context_length(
            request.context_length, model.tokenizer.max_length
        )
        """What to ask of an engine."""
        self.warnings = _warnings(config, self.context_length)
        self.rope_limit = limit = None if has_dynamic_rope else config.fixed_rope_context
        if limit is not None and self.context_length > limit:
            if request.context_length is not None:
                raise InvalidRequestError(
                    f"context_length is {request.context_length:,}, but "
                    f"{_FIXED_ROPE.format(limit)}; lower it or leave it unset"
                )
            self.context_length = limit
        optional: dict[Capability, object] = {
            "chat": encoder.chat_format,
            "images": not isinstance(images, str),
            "adapters": request.adapters,
        }
        self.capabilities: frozenset[Capability] = frozenset(
            ("complete", "count_tokens", "score", "classify", *filter(optional.get, optional))
        )
        tools = encoder.tool_chat_format
        self.tool_format: ToolFormat | None = tools.tool_format if tools else None
        self.writes_date = any(each and each.writes_date for each in (encoder.chat_format, tools))

    def loaded(self, facts: EngineFacts) -> LanguageModel:
        config = self._config
        context = ContextWindow.of(
            facts.context_length, self.context_length, config.longest_context
        )
        if facts.context_length == self.rope_limit:
            context = ContextWindow(
                self.rope_limit, f"shorten it: {_FIXED_ROPE.format(self.rope_limit)}"
            )
        if facts.context_remedy is not None:
            context = ContextWindow(facts.context_length, facts.context_remedy)
        return LanguageModel(
            facts, self._encoder, self.defaults, context, config.vocab_size, self._adapters
        )


def _warnings(config: ModelConfig, context_length: int) -> list[str]:
    warnings = []
    if keys := generation_config.not_applied(config.generation, context_length):
        warnings.append(
            f"{config.generation_file} has {', '.join(keys)}, which the SDK does not apply, so "
            "answers may differ from those that the model's maker intends"
        )
    if keys := sorted({key for rope in config.rope for key in rope.unknown}):
        warnings.append(
            f"config.json's RoPE settings have {', '.join(keys)}, which transformers does not "
            "know, so engines may differ"
        )
    return warnings


def pooling_length(
    model: ModelDescription, declared: EncoderConfig, request: LoadRequest
) -> tuple[int, int | None]:
    """The most tokens of an encoder's input, and the most that could be asked for."""
    if declared.pooling.task == "rerank" and model.tokenizer.chat_template:
        raise model_kind.wrong_kind("a classifier of chats")
    if request.chat_template is not None:
        raise ModelLoadError(f"{request.model} cannot chat; leave out chat_template")
    return pooling_config.context_length(
        model.config, declared.max_length, model.tokenizer.max_length, request.context_length
    )


def gguf_image_reader(processor: "MtmdProcessor | str") -> "ImageReader | str":
    """Or why there is none."""
    if isinstance(processor, str):
        return processor
    from sdk._prompting.images import ImageReader

    return ImageReader(processor)


def image_reader(
    folder: Path, request: LoadRequest, tensors: "Tensors", keeps_files: bool = False
) -> "ImageReader | str":
    """Or why there is none."""
    from sdk._prompting.prompt_encoder import NO_VISION

    if not has_vision(folder):
        return NO_VISION
    if request.options.get("language_model_only"):
        return "language_model_only has left out the vision encoder"
    try:
        from sdk._prompting.image_processor import TransformersProcessor
        from sdk._prompting.images import ImageReader

        processor = TransformersProcessor(folder, request.trust_remote_code, tensors)
        return ImageReader(processor, keeps_files)
    except Exception as error:  # Most likely a missing package. The model still takes text.
        return f"this model's processor cannot be loaded: {' '.join(str(error).split())[:500]}"


def load_failure(error: Exception, request: LoadRequest) -> ModelLoadError:
    if "trust_remote_code" in str(error) and not request.trust_remote_code:
        return ModelLoadError(
            f"{request.model} needs to run Python code from its own repository; "
            "read that code, and if you trust it pass trust_remote_code=True"
        )
    cause = " ".join(str(error).split())[:1000]
    failure = f"{request.model} could not be loaded ({type(error).__name__}: {cause})"
    if is_out_of_memory(error):
        return ModelLoadError(f"{failure}; there is too little free memory", code="out_of_memory")
    return ModelLoadError(
        f"{failure}; check that its files are whole, that it fits on the device, and that the "
        "engine supports its architecture and these options"
    )
