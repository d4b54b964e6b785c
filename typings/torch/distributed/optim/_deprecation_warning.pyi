# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.jit
import torch
@torch.jit.ignore
def _scripted_functional_optimizer_deprecation_warning(stacklevel: int = 0) -> None: ...
