from collections.abc import Mapping, Sequence

class TokenizerLike:
    def apply_chat_template(
        self, messages: Sequence[Mapping[str, object] | ChatCompletionMessageParam]
    ): ...
