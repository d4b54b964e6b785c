# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.cpu.amp import autocast_mode as autocast_mode, grad_scaler as grad_scaler
from torch.cpu.amp.autocast_mode import autocast as autocast
from torch.cpu.amp.grad_scaler import GradScaler as GradScaler
