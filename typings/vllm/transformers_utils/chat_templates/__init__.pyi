# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.transformers_utils.chat_templates import registry as registry
from vllm.transformers_utils.chat_templates.registry import (
    get_chat_template_fallback_path as get_chat_template_fallback_path,
    get_chat_template_override_path as get_chat_template_override_path,
)
__all__ = ['get_chat_template_fallback_path', 'get_chat_template_override_path']
