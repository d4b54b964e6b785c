# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from collections.abc import Sequence
from torch.testing._internal.opinfo.core import OpInfo
def mps_ops_modifier(
    ops: Sequence[OpInfo],
    device_type: str = 'mps',
    xfail_exclusion: list[str] | None = None,
    sparse: bool = False,
) -> Sequence[OpInfo]: ...
def mps_ops_grad_modifier(ops: Sequence[OpInfo]) -> Sequence[OpInfo]: ...
def mps_ops_error_inputs_modifier(ops: Sequence[OpInfo]) -> Sequence[OpInfo]: ...
