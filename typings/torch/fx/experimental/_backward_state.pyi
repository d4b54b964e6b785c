# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="unused-ignore"
import torch.fx
class BackwardState:
    proxy: torch.fx.Proxy
