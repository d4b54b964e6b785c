# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.cuda.amp import (
    autocast_mode as autocast_mode,
    common as common,
    grad_scaler as grad_scaler,
)
from torch.cuda.amp.autocast_mode import (
    autocast as autocast,
    custom_bwd as custom_bwd,
    custom_fwd as custom_fwd,
)
from torch.cuda.amp.common import amp_definitely_not_available as amp_definitely_not_available
from torch.cuda.amp.grad_scaler import GradScaler as GradScaler
__all__ = ['amp_definitely_not_available', 'autocast', 'custom_bwd', 'custom_fwd', 'GradScaler']
