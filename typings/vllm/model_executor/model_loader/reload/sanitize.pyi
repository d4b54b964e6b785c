# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
layer_ref_sentinel: object
def sanitize_layer_refs(tensor: torch.Tensor, layer: torch.nn.Module) -> torch.Tensor: ...
def restore_layer_refs(tensor: torch.Tensor, layer: torch.nn.Module) -> torch.Tensor: ...
__all__ = ['sanitize_layer_refs', 'restore_layer_refs']
