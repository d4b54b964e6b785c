# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.ao.quantization.fx.convert import convert as convert
from torch.ao.quantization.fx.fuse import fuse as fuse
from torch.ao.quantization.fx.prepare import prepare as prepare
