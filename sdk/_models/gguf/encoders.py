"""What a GGUF file tells of an encoder, and the options that supply what it leaves out."""

from collections.abc import Mapping

import llama_cpp
import msgspec
from msgspec.structs import replace

from sdk._engines.llamacpp.model import LlamaModel
from sdk._engines.pooling import Pooling
from sdk._models.gguf.header import HeaderReader
from sdk._models.pooling.config import EncoderConfig
from sdk._types.errors import InvalidRequestError, ModelLoadError
from sdk._types.options import LlamaCppOptions

_EMBEDDINGS = (
    llama_cpp.LLAMA_POOLING_TYPE_MEAN,
    llama_cpp.LLAMA_POOLING_TYPE_CLS,
    llama_cpp.LLAMA_POOLING_TYPE_LAST,
)


def read(model: LlamaModel) -> EncoderConfig | None:
    """`None` for a model that is no encoder."""
    pooling = int(model.setting("pooling_type") or llama_cpp.LLAMA_POOLING_TYPE_NONE)
    if pooling in _EMBEDDINGS:
        if model.architecture == "gemma-embedding" and not model.setting("dense_2_feat_out"):
            raise ModelLoadError(
                f"{model.path} lacks EmbeddingGemma's Dense layers, so its vectors would not be "
                "the maker's; take a file that has them, or convert the model again with "
                "--sentence-transformers-dense-modules"
            )
        width = int(model.setting("embedding_length_out") or model.setting("embedding_length") or 0)
        # The file does not say whether to normalise. llama.cpp's own server does.
        return EncoderConfig(Pooling("embed"), "Normalize", width=width)
    if (
        pooling <= llama_cpp.LLAMA_POOLING_TYPE_NONE
        and model.setting("attention.causal") != "false"
    ):
        return None
    if reason := _why_it_cannot_rerank(model):
        raise ModelLoadError(
            f"{model.path} is a cross-encoder, or an encoder that declares no pooling, and "
            f"{reason}; load it in Hugging Face's format, on another engine"
        )
    return EncoderConfig(Pooling("rerank"), "Identity")


def with_options(
    declared: EncoderConfig | None, given: Mapping[str, object]
) -> EncoderConfig | None:
    options, task = msgspec.convert(given, LlamaCppOptions), declared and declared.pooling.task
    for name, needed in (("matryoshka_dimensions", "embed"), ("score_activation", "rerank")):
        if name in options and task != needed:
            raise InvalidRequestError(f"{name} is for a model that can {needed}; leave it out")
    if declared is None:
        return None
    if task == "embed":
        sizes = options.get("matryoshka_dimensions", ())
        if max(sizes, default=0) > declared.width:
            raise InvalidRequestError(
                f"matryoshka_dimensions has {max(sizes):,}, and this model's vectors have only "
                f"{declared.width:,} numbers; leave that size out"
            )
        return replace(declared, matryoshka_dimensions=sizes)
    if "score_activation" not in options:
        raise InvalidRequestError(
            "a GGUF file does not record a cross-encoder's activation, which sets the scale of its "
            'scores; give engine="llamacpp" and options={"score_activation": "Sigmoid"}, or the '
            'activation that its maker\'s config.json names, such as "Identity"'
        )
    return replace(declared, finish=options["score_activation"])


def _why_it_cannot_rerank(model: LlamaModel) -> str | None:
    """llama.cpp gives a number for any of these, but not the maker's."""
    vocab = model.vocab
    if model.architecture != "bert":
        return f"the SDK reranks with RoBERTa and XLM-RoBERTa files, not {model.architecture}"
    if llama_cpp.llama_vocab_type(vocab) == llama_cpp.LLAMA_VOCAB_TYPE_WPM:
        return (
            "llama.cpp cannot give the scores of BERT, whose pooler and token types it leaves out, "
            "or of DistilBERT, whose ReLU it replaces"
        )
    if not (llama_cpp.llama_vocab_get_add_bos(vocab) and llama_cpp.llama_vocab_get_add_eos(vocab)):
        return "its tokenizer does not put RoBERTa's start and end tokens around a text"
    with model.path.open("rb") as file:
        _, tensors = HeaderReader(file).read()
    labels = tensors.get("cls.output.bias")
    if not ("cls.weight" in tensors and labels and labels.elements == 1):
        return "this file has no classification head with one label"
    return None
