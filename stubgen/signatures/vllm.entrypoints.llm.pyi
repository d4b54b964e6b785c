from collections.abc import Mapping, Sequence

import torch

# vLLM takes plain dicts, and a checker cannot tell a list of those from a list of conversations.
class LLM:
    def __init__(self, dtype: ModelDType | torch.dtype): ...
    def generate(
        self,
        prompts: PromptType | Mapping[str, object] | Sequence[PromptType | Mapping[str, object]],
    ): ...
    def chat(
        self,
        messages: Sequence[Mapping[str, object] | ChatCompletionMessageParam]
        | Sequence[Sequence[Mapping[str, object] | ChatCompletionMessageParam]]
        | list[object],  # What mypy makes of messages with different kinds of content.
    ): ...
