# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._prims_common import CUDARngStateHelper as CUDARngStateHelper
from torch._functorch._aot_autograd.functional_utils import (
    gen_alias_from_base as gen_alias_from_base,
)
from torch._functorch._aot_autograd.runtime_wrappers import (
    _unwrap_tensoralias as _unwrap_tensoralias,
    mark_dynamo_propagated_dynamic_indices as mark_dynamo_propagated_dynamic_indices,
)
from torch._functorch._aot_autograd.utils import normalize_as_list as normalize_as_list
__all__ = [
    'gen_alias_from_base',
    '_unwrap_tensoralias',
    'mark_dynamo_propagated_dynamic_indices',
    'normalize_as_list',
    'CUDARngStateHelper',
]
