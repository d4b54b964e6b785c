# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import cutlass.cute as cute  # type: ignore[import-not-found, import-untyped]
@cute.jit
def sdsa_mask_mod(batch, head, q_idx, kv_idx, seqlen_info, aux_tensors): ...
