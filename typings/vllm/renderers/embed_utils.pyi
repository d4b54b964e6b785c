# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Callable
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
from typing import Awaitable
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import ModelConfig
def safe_load_prompt_embeds(model_config: ModelConfig, embed: bytes | str) -> torch.Tensor: ...
safe_load_prompt_embeds_async: Callable[..., Awaitable[Tensor]]
