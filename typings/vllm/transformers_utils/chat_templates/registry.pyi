# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from collections.abc import Callable
from pathlib import Path
from typing import TypeAlias
logger: _VllmLogger
CHAT_TEMPLATES_DIR: Path
ChatTemplatePath: TypeAlias = Path | Callable[[str], Path | None]
def _get_minicpmv_chat_template_fallback(tokenizer_name_or_path: str) -> Path | None: ...
_MODEL_TYPE_TO_CHAT_TEMPLATE_FALLBACK: dict[str, ChatTemplatePath]
_MODEL_TYPES_OVERRIDING_TOKENIZER_CHAT_TEMPLATE: set[str]
def register_chat_template_fallback_path(
    model_type: str,
    chat_template: ChatTemplatePath,
) -> None: ...
def get_chat_template_fallback_path(
    model_type: str,
    tokenizer_name_or_path: str,
) -> Path | None: ...
def get_chat_template_override_path(
    model_type: str,
    tokenizer_name_or_path: str,
) -> Path | None: ...
