# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.renderers import base as base, params as params, registry as registry
from vllm.renderers.base import BaseRenderer as BaseRenderer
from vllm.renderers.params import (
    ChatParams as ChatParams,
    ReasoningEffort as ReasoningEffort,
    TokenizeParams as TokenizeParams,
    apply_max_tokenize_tokens as apply_max_tokenize_tokens,
    map_reasoning_effort as map_reasoning_effort,
    merge_kwargs as merge_kwargs,
    resolve_max_tokenize_tokens as resolve_max_tokenize_tokens,
)
from vllm.renderers.registry import (
    RendererRegistry as RendererRegistry,
    renderer_from_config as renderer_from_config,
)
__all__ = [
    'BaseRenderer',
    'RendererRegistry',
    'renderer_from_config',
    'ChatParams',
    'TokenizeParams',
    'resolve_max_tokenize_tokens',
    'merge_kwargs',
    'ReasoningEffort',
    'map_reasoning_effort',
    'apply_max_tokenize_tokens',
]
