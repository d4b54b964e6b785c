# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.fx as fx
def set_trace(gm: fx.GraphModule) -> fx.GraphModule: ...
__all__ = ['set_trace']
