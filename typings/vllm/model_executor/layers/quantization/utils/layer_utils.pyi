# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
def update_tensor_inplace(dst: torch.Tensor, src: torch.Tensor) -> None: ...
def replace_parameter(
    mod: torch.nn.Module,
    name: str,
    new: torch.Tensor | torch.nn.Parameter,
) -> None: ...
