# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
class Mxfp8LayoutError(ValueError): ...
def mxfp8_linear_nk(
    lin: torch.nn.Module,
    what: str,
    shape: tuple[int, int] | None = None,
) -> tuple[torch.Tensor, torch.Tensor]: ...
__all__ = ['Mxfp8LayoutError', 'mxfp8_linear_nk']
