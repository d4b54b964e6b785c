# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.logger import _VllmLogger
from dataclasses import dataclass, field
from vllm.tokenizers import TokenizerLike
from vllm.renderers.base import BaseRenderer
from vllm.config import VllmConfig
logger: _VllmLogger
_VLLM_RENDERERS: dict[str, tuple[str, str]]
@dataclass(slots=True)
class RendererRegistry:
    renderers: dict[str, tuple[str, str]] = field(default_factory=dict)
    def register(self, renderer_mode: str, module: str, class_name: str) -> None: ...
    def load_renderer_cls(self, renderer_mode: str) -> type[BaseRenderer]: ...
    def load_renderer(
        self,
        renderer_mode: str,
        config: VllmConfig,
        tokenizer: TokenizerLike | None,
    ) -> BaseRenderer: ...
RENDERER_REGISTRY: RendererRegistry
def renderer_from_config(config: VllmConfig, **kwargs: Any) -> Any: ...
