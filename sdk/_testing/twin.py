"""A real model with no weights: the worker's own reading of its files, in this process."""

import contextlib
import dataclasses
import importlib
import importlib.util
import logging
import threading
from collections.abc import Iterator
from pathlib import Path

import msgspec

from sdk._formats.writing import AnswerParts, Markup
from sdk._models import adapters
from sdk._models.file_versions import file_versions, projectors_near
from sdk._models.finding import ResolvedModel
from sdk._models.gguf import files as gguf_files
from sdk._models.gguf import projectors
from sdk._models.pooling.config import EncoderConfig
from sdk._prompting import description
from sdk._prompting.chat_format import EncodedPrompt
from sdk._prompting.description import LanguageModelFiles, ModelDescription
from sdk._prompting.prompt_length import ContextWindow
from sdk._prompting.tokenizers.interface import Tokenizer
from sdk._testing.profile import ENGINE, FakeProfile, facts_for
from sdk._types.errors import EngineUnavailableError, ModelLoadError, SDKError
from sdk._types.info import ModelInfo
from sdk._types.request import LoadRequest

_NEEDS = ("transformers", "jinja2", "llguidance")
_MOST_KEPT = 8

_kept: dict[bytes, FakeProfile] = {}
_lock = threading.Lock()


def twin_of(request: LoadRequest) -> FakeProfile:
    """The last few are kept, so that each test can make its own fake at no cost."""
    path = Path(request.model)
    paths = [path, *projectors_near(request)] if path.is_absolute() else []
    key = msgspec.json.encode([request, file_versions(paths)])
    with _lock:
        _kept[key] = twin = _kept.pop(key, None) or _load(request)
        if len(_kept) > _MOST_KEPT:
            del _kept[next(iter(_kept))]
    return twin


def _load(request: LoadRequest) -> FakeProfile:
    if missing := [name for name in _NEEDS if importlib.util.find_spec(name) is None]:
        raise EngineUnavailableError(
            f"a twin needs {' and '.join(missing)}, and no engine; install the SDK with its "
            "[twin] extra"
        )
    try:
        with _without_advice_on_torch():
            importlib.import_module("transformers")
        model, name, revision = (_gguf if gguf_files.is_named(request.model) else _folder)(request)
        info = ModelInfo(
            name=name,
            engine=ENGINE,
            reason="it is a twin from sdk.testing",
            revision=revision,
            quantization=model.config.quantization,
            has_chat_template=False,
        )
        writer = _AnswerWriter(model.tokenizer)
        twin = FakeProfile(info=info, is_twin=True, tokenize=writer.tokenize, write=writer.write)
        if model.declared is None:
            return _language_model(twin, model, request)
        return _encoder(twin, model, model.declared, request)
    except SDKError:
        raise
    except Exception as error:
        raise description.load_failure(error, request) from error


def _folder(request: LoadRequest) -> tuple[ModelDescription, str, str | None]:
    from sdk._models import hub
    from sdk._prompting.tokenizers.hf import HfTokenizer
    from sdk._prompting.tokenizers.hf_files import load_tokenizer

    named, revision = hub.fetch_description(request)
    found = ResolvedModel("torch", "", named, revision, named)
    if adapters.is_adapter(named):
        base, its_revision = adapters.base_of(named)
        of_base = msgspec.structs.replace(request, model=base, revision=its_revision)
        found.path = hub.fetch_description(of_base)[0]
    elif revision and not any(named.glob("tokenizer*")) and gguf_files.is_on_hub(request):
        raise _in_the_weights(request)
    config, declared = description.read_config(found.path, request)
    tokenizer = HfTokenizer(load_tokenizer(found.tokenizer_folder, request.trust_remote_code))
    return ModelDescription(config, tokenizer, declared), request.model, revision


def _gguf(request: LoadRequest) -> tuple[ModelDescription, str, None]:
    if not (Path(request.model).is_absolute() and importlib.util.find_spec("llama_cpp")):
        raise _in_the_weights(request)
    file = gguf_files.fetch(request, lambda *_: None)
    projector = projectors.find(request, file, lambda *_: None)
    return description.read_gguf(file.path, projector, request.chat_template), str(file.path), None


def _in_the_weights(request: LoadRequest) -> ModelLoadError:
    return ModelLoadError(
        f"the tokenizer of {request.model} is inside a GGUF file, so its twin needs that file on "
        "this machine, and llama.cpp to read it; or name the model that it was converted from"
    )


def _language_model(
    twin: FakeProfile, model: ModelDescription, request: LoadRequest
) -> FakeProfile:
    images = (
        description.image_reader(model.config.path, request, "np")
        if model.processor is None
        else description.gguf_image_reader(model.processor)
    )
    language = LanguageModelFiles(model, request, images)
    for warning in language.warnings:
        logging.getLogger("sdk").warning("%s: %s", request.model, warning)
    info = dataclasses.replace(
        twin.info,
        context_length=language.context_length,
        has_chat_template="chat" in language.capabilities,
        tool_format=language.tool_format,
        writes_date=language.writes_date,
        capabilities=language.capabilities,
    )
    loaded = language.loaded(facts_for(language.context_length))
    return dataclasses.replace(twin, info=info, language=loaded)


def _encoder(
    twin: FakeProfile, model: ModelDescription, declared: EncoderConfig, request: LoadRequest
) -> FakeProfile:
    from sdk._prompting.pooling.inputs import InputEncoder

    length, most = description.pooling_length(model, declared, request)
    encoder = InputEncoder(model.tokenizer, declared, ContextWindow.of(length, length, most))
    if declared.pooling.task == "embed" and not declared.size:
        raise ModelLoadError(f"{request.model} states no hidden_size, so it can have no twin")
    info = dataclasses.replace(twin.info, context_length=length, capabilities=declared.capabilities)
    return dataclasses.replace(
        twin,
        info=info,
        count_inputs=lambda operation: sum(len(each.tokens) for each in encoder.encode(operation)),
        count_text=encoder.count,
        dimensions=declared.size,
    )


class _AnswerWriter:
    """Writes an answer in the model's format, for the model's own parser to read."""

    def __init__(self, tokenizer: Tokenizer) -> None:
        self._tokenizer = tokenizer

    def write(self, answer: AnswerParts, prompt: EncodedPrompt) -> list[int]:
        markup = prompt.markup(answer) if prompt.markup else Markup()
        parts = [markup.before_reasoning, answer.reasoning, markup.before_text, answer.text]
        content = "".join([answer.reasoning, answer.text, *(c.raw_arguments for c in answer.calls)])
        stops, tokens = prompt.stop_tokens, []
        for token in self.tokenize("".join([*parts, markup.after_text, *markup.calls])):
            text = self._tokenizer.spell(token).decode(errors="replace")
            if token in stops or (token in prompt.hidden and text in content):  # It is still text.
                tokens += [each for character in text for each in self.tokenize(character)]
            else:
                tokens.append(token)
        named = stops.intersection(self._tokenizer.encode(markup.stop))
        return [*tokens, min(named or stops & {self._tokenizer.eos_token_id} or stops, default=0)]

    def tokenize(self, text: str) -> list[int]:
        """Tokens that spell just this, though the tokenizer may add a space, or normalise it."""
        encode = self._tokenizer.encode
        for lead in ("", "\n"):
            tokens = encode(lead + text)[len(encode(lead)) :]
            if b"".join(map(self._tokenizer.spell, tokens)) == text.encode():
                return tokens
        half = len(text) // 2
        return self.tokenize(text[:half]) + self.tokenize(text[half:]) if half else encode(text)


@contextlib.contextmanager
def _without_advice_on_torch() -> Iterator[None]:
    """transformers says on import that models need it, and a twin does not."""

    def is_other(record: logging.LogRecord) -> bool:
        return "PyTorch was not found" not in record.getMessage()

    log = logging.getLogger("transformers")
    log.addFilter(is_other)
    try:
        yield
    finally:
        log.removeFilter(is_other)
