# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
BLOCK_M: int
def lower_mps(
    query: Any,
    key: Any,
    value: Any,
    subgraph: Any,
    block_mask: Any,
    scale: Any,
    kernel_options: Any,
    score_mod_other_buffers: Any,
    mask_mod_other_buffers: Any,
) -> tuple[Any, Any, Any]: ...
def _get_strides(node: Any) -> Any: ...
def _pad_strides(strides: Any, target_len: Any) -> Any: ...
