# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch import nn  # type: ignore[import-not-found, import-untyped]
class HYV4VLForConditionalGeneration(nn.Module):
    def __init__(self, *, vllm_config: Any, prefix: str = '') -> None: ...
