"""Texts and pairs of texts as an encoder's tokens, the same as sentence-transformers makes."""

from msgspec.structs import replace

from sdk._engines.pooling import PoolingInput
from sdk._models.pooling.config import EncoderConfig
from sdk._prompting.pooling.input_tokenizers import GgufInputTokenizer, HfInputTokenizer
from sdk._prompting.prompt_length import ContextWindow
from sdk._prompting.tokenizers.interface import Tokenizer
from sdk._types import limits
from sdk._types.checking import suggest
from sdk._types.errors import ContextLengthError, InvalidRequestError
from sdk._types.operations import CountTokens, Embed, Rerank

# Every model has these two names. One that declares no such prompt needs none.
_SYNONYMS = {"query": ("query",), "document": ("document", "passage", "corpus")}


class InputEncoder:
    def __init__(
        self, tokenizer: Tokenizer, declared: EncoderConfig, context: ContextWindow
    ) -> None:
        self._tokenize: HfInputTokenizer | GgufInputTokenizer
        if (source := getattr(tokenizer, "source", None)) is not None:
            self._tokenize = HfInputTokenizer(source, context.length, declared.lowers_case)
        else:
            self._tokenize = GgufInputTokenizer(tokenizer, context.length)
        self._tokenizer = tokenizer
        self._declared, self._context = declared, context

    def encode(self, operation: Embed | Rerank) -> list[PoolingInput]:
        name = query = None
        if isinstance(operation, Embed):
            self._declared.check_dimensions(operation.dimensions)
            texts, label, name = operation.texts, "texts[{}]", operation.prompt_name
        else:
            texts, label = operation.documents, "documents[{}], with the query,"
            query = operation.query
        prompt, truncate = self._prompt(name or self._declared.default_prompt), operation.truncate
        if len(texts) > limits.POOLED_TEXTS:
            raise InvalidRequestError(
                f"there are {len(texts):,} texts; the limit for one call is {limits.POOLED_TEXTS:,}"
            )
        repeated = self._tokenize.kept(query or "") if truncate else query or ""
        if (size := sum(map(len, texts)) + len(repeated) * len(texts)) > limits.REQUEST_CHARACTERS:
            raise InvalidRequestError(
                f"the texts have {size:,} characters; the limit for one call is "
                f"{limits.REQUEST_CHARACTERS:,}"
            )
        if not truncate:
            self._refuse_early(repeated, "the query")
            for index, text in enumerate(texts):
                self._refuse_early(text, label.format(index))
        self._refuse_misread(repeated, "the query")
        for index, text in enumerate(texts if self._tokenize.misread else ()):
            self._refuse_misread(text, label.format(index))
        skipped, inputs = self._skipped(prompt), []
        for index, each in enumerate(self._tokenize(prompt, query, texts, truncate=truncate)):
            self._check(len(each.tokens), skipped, label.format(index))
            inputs.append(replace(each, skipped=skipped))
        return inputs

    def count(self, operation: CountTokens) -> int:
        """With the prompt and the special tokens, however long the text is."""
        if not isinstance(text := operation.request.prompt, str):
            raise InvalidRequestError(
                "an encoder has no chat template; count a str, with no tools, system or thinking"
            )
        self._refuse_misread(text, "the text")
        prompt = self._prompt(operation.prompt_name or self._declared.default_prompt)
        return len(next(self._tokenize(prompt, None, [text], truncate=False)).tokens)

    def _prompt(self, name: str | None) -> str:
        prompts = self._declared.prompts
        if name is None:
            return ""
        if prompts is None:
            raise InvalidRequestError(
                f"a GGUF file keeps no prompts, so there is none named {name!r}; leave out "
                "prompt_name, and if the model's card gives a prefix, put it before each text "
                'yourself, as in embed("query: " + text)'
            )
        if name not in prompts and name not in _SYNONYMS:
            known = list(dict.fromkeys([*_SYNONYMS, *prompts]))
            raise InvalidRequestError(f"this model has no prompt {name!r}; {suggest(name, known)}")
        return next((prompts[each] for each in _SYNONYMS.get(name, (name,)) if each in prompts), "")

    def _skipped(self, prompt: str) -> int:
        if self._declared.pooling.include_prompt or not prompt:
            return 0
        tokens = next(self._tokenize("", None, [prompt], truncate=True)).tokens
        return len(tokens) - (tokens[-1] in self._tokenizer.special)

    def _refuse_early(self, text: str, name: str) -> None:
        try:
            self._context.refuse_early(text, lambda part: len(self._tokenizer.encode(part)))
        except ContextLengthError:
            raise self._context.input_refusal(name, f"{len(text):,} characters") from None

    def _refuse_misread(self, text: str, name: str) -> None:
        for token in self._tokenize.misread:
            if token in text:
                raise InvalidRequestError(
                    f"{name} has the token {token}, which llama.cpp reads otherwise than the "
                    "model's maker does; remove it, or load the model on torch"
                )

    def _check(self, count: int, skipped: int, name: str) -> None:
        if count > self._context.length:
            raise self._context.input_refusal(name, f"{count:,} tokens")
        if count <= skipped:
            raise InvalidRequestError(f"{name} is empty once it is tokenised; give some text")
