# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch.ao.quantization.observer import ObserverBase
from torch.ao.quantization.utils import Pattern
QuantizeHandler = Any
_DEFAULT_FUSION_PATTERNS: dict[Pattern, QuantizeHandler]
def _register_fusion_pattern(pattern: Any): ...
def get_default_fusion_patterns() -> dict[Pattern, QuantizeHandler]: ...
_DEFAULT_QUANTIZATION_PATTERNS: dict[Pattern, QuantizeHandler]
_DEFAULT_OUTPUT_FAKE_QUANTIZE_MAP: dict[Pattern, QuantizeHandler]
_DEFAULT_OUTPUT_OBSERVER_MAP: dict[Pattern, QuantizeHandler]
def _register_quant_pattern(pattern: Any, fixed_qparams_observer: Any = None): ...
def get_default_quant_patterns() -> dict[Pattern, QuantizeHandler]: ...
def get_default_output_activation_post_process_map(
    is_training: Any,
) -> dict[Pattern, ObserverBase]: ...
def _sorted_patterns_dict(
    patterns_dict: dict[Pattern, QuantizeHandler],
) -> dict[Pattern, QuantizeHandler]: ...
__all__ = [
    'get_default_fusion_patterns',
    'get_default_quant_patterns',
    'get_default_output_activation_post_process_map',
]
