"""Say in one sentence why a model is not one that an engine can generate text with.

It reads config.json alone, so every engine agrees. What it cannot place is left to the engine.
"""

import contextlib
from collections.abc import Iterator, Mapping
from pathlib import Path

from sdk._types.errors import ModelLoadError

_INNER_MODELS = {"text_config", "llm_config", "language_config", "thinker_config"}
_SPEECH_KEYS = {"num_mel_bins", "conv_dim", "sampling_rate", "audio_encoder"}
_VISION_KEYS = {"image_size", "patch_size", "num_channels", "backbone_config", "vision_config"}
_SPEECH_HEADS = ("ForCTC", "ForRNNT", "ForTDT", "ForAudioClassification", "ForTextToSpeech")
_SCORING_HEADS = ("Classification", "ForQuestionAnswering", "ForMultipleChoice", "RewardModel")
# How transformers, mlx-lm and vLLM refuse an architecture. Some go on to list all that they have.
_REFUSALS = (
    "does not recognize this architecture",
    "Unrecognized configuration class",
    "Model type {} not supported",
    "are not supported for now",
)


def require_language_model(folder: Path, config: Mapping[str, object]) -> None:
    model_type = config.get("model_type")
    if "pretrained_cfg" in config:
        raise wrong_kind("a vision model (timm)")
    if not isinstance(model_type, str) and "auto_map" not in config:
        raise ModelLoadError(
            f"{folder / 'config.json'} names no model_type; give the folder of a model in "
            "Hugging Face's format, as `save_pretrained` writes it"
        )
    if kind := _other_kind(folder, config):
        raise wrong_kind(f"{kind} ({model_type})")


@contextlib.contextmanager
def explaining_refusal(config: Mapping[str, object], library: str) -> Iterator[None]:
    """Around an engine's load. Each knows types that the others lack, so only it can tell."""
    try:
        yield
    except Exception as error:
        model_type = config.get("model_type")
        if not any(words.format(model_type) in str(error) for words in _REFUSALS):
            raise
        raise ModelLoadError(
            f"the installed {library} has no causal language model of the type {model_type!r}; "
            f"if the model is a new one, upgrade {library} or try another engine"
        ) from error


def wrong_kind(kind: str) -> ModelLoadError:
    return ModelLoadError(
        f"this model is {kind}, which cannot be loaded; give a chat or text-generation model, "
        "a cross-encoder, or an embedding model that has its modules.json"
    )


def _other_kind(folder: Path, config: Mapping[str, object]) -> str | None:
    listed, own_classes = config.get("architectures"), config.get("auto_map")
    name = str(listed[0]) if isinstance(listed, list) and listed else ""
    if isinstance(own_classes, dict) and "AutoModelForCausalLM" in own_classes:
        return "a classifier" if name.endswith(_SCORING_HEADS) else None
    is_composite = bool(_INNER_MODELS & config.keys())
    if name.endswith(_SPEECH_HEADS) or (_SPEECH_KEYS & config.keys() and not is_composite):
        return None if name.endswith("ForCausalLM") else "a speech or audio model"
    if _VISION_KEYS & config.keys() and not is_composite and "vocab_size" not in config:
        return None if name.endswith("ForCausalLM") else "a vision model"
    if config.get("is_encoder_decoder"):
        return "an encoder-decoder model"
    if name.endswith(_SCORING_HEADS):
        return "a classifier"
    if name.endswith("ForMaskedLM") or _is_bert_like(config):
        return "an encoder"
    # With no head of its own, a decoder can still generate if it ties its embeddings.
    if name.endswith("Model") and "LMHead" not in name and own_classes is None:
        is_untied = config.get("tie_word_embeddings") is False
        if is_untied or is_composite or (folder / "modules.json").is_file():
            return "an embedding model that declares no pooling"
    return None


def _is_bert_like(config: Mapping[str, object]) -> bool:
    model_type = str(config.get("model_type"))
    is_of_the_family = model_type in ("electra", "mpnet") or "bert" in model_type
    return is_of_the_family and not config.get("is_decoder") and "decoder" not in model_type
