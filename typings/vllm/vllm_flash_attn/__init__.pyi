# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.vllm_flash_attn import flash_attn_interface as flash_attn_interface
from types import ModuleType
import importlib.machinery
_cute_dir: str
_fa_mod: ModuleType
from vllm.vllm_flash_attn.flash_attn_interface import (
    FA2_AVAILABLE as FA2_AVAILABLE,
    FA3_AVAILABLE as FA3_AVAILABLE,
    compile_flash_attn_varlen_func_from_specs as compile_flash_attn_varlen_func_from_specs,
    fa_version_unsupported_reason as fa_version_unsupported_reason,
    flash_attn_varlen_func as flash_attn_varlen_func,
    get_scheduler_metadata as get_scheduler_metadata,
    is_fa_version_supported as is_fa_version_supported,
)
__all__ = [
    'compile_flash_attn_varlen_func_from_specs',
    'fa_version_unsupported_reason',
    'flash_attn_varlen_func',
    'get_scheduler_metadata',
    'is_fa_version_supported',
]
