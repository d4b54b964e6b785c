# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._inductor.heuristics.registry import (
    _HEURISTIC_CACHE as _HEURISTIC_CACHE,
    _TEMPLATE_HEURISTIC_REGISTRY as _TEMPLATE_HEURISTIC_REGISTRY,
    clear_registry as clear_registry,
    get_registered_heuristic_class as get_registered_heuristic_class,
    get_template_heuristic as get_template_heuristic,
    override_template_heuristics as override_template_heuristics,
    register_template_heuristic as register_template_heuristic,
)
from torch._inductor.heuristics.template.base import (
    TemplateConfigHeuristics as TemplateConfigHeuristics,
)
__all__ = [
    'TemplateConfigHeuristics',
    '_HEURISTIC_CACHE',
    '_TEMPLATE_HEURISTIC_REGISTRY',
    'clear_registry',
    'get_registered_heuristic_class',
    'get_template_heuristic',
    'override_template_heuristics',
    'register_template_heuristic',
]
