# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.nn.quantized._reference import modules as modules
from torch.nn.quantized._reference.modules import *
