# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
def check_cpu_supported() -> Any: ...
def _realize_duplicate_buffer_inputs(inputs: Any) -> Any: ...
def lower_cpu(
    query: Any,
    key: Any,
    value: Any,
    subgraph: Any,
    block_mask: Any,
    scale: Any,
    kernel_options: Any,
    score_mod_other_buffers: Any,
    mask_mod_other_buffers: Any,
) -> tuple[Any,]: ...
