# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.cpu.amp.autocast_mode import autocast as autocast
from torch.cpu.amp.grad_scaler import GradScaler as GradScaler
