# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import mlx.core as mx  # type: ignore[import-not-found, import-untyped]
_NORM_GATE_SOURCE: str
_norm_gate_kernel: object
def rms_norm_sigmoid_gate(x: mx.array, gate: mx.array, *, eps: float) -> mx.array: ...
