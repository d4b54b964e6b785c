# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.cuda._graph_annotations import (
    clear_kernel_annotations as clear_kernel_annotations,
    get_kernel_annotations as get_kernel_annotations,
    is_available as is_available,
    mark_kernels as mark_kernels,
)
_name: str
__all__ = ['clear_kernel_annotations', 'get_kernel_annotations', 'is_available', 'mark_kernels']
