# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from pydantic import Field
from vllm.config.utils import config
@config
class DiffusionModelOptions: ...
@config
class DiffusionConfig:
    canvas_length: int = Field(default=None)  # type: ignore[assignment]
    max_denoising_steps: int | None = None
    model_options: dict[str, Any] | DiffusionModelOptions = Field(default_factory=dict)
