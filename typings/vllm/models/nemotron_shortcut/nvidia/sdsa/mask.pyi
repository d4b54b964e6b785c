# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
@cute.jit
def sdsa_mask_mod(
    batch: Any,
    head: Any,
    q_idx: Any,
    kv_idx: Any,
    seqlen_info: Any,
    aux_tensors: Any,
) -> Any: ...
