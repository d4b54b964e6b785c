# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.masked.maskedtensor import (
    binary as binary,
    core as core,
    passthrough as passthrough,
    reductions as reductions,
    unary as unary,
)
from torch.masked.maskedtensor.binary import (
    _apply_native_binary as _apply_native_binary,
    _is_native_binary as _is_native_binary,
)
from torch.masked.maskedtensor.core import (
    is_masked_tensor as is_masked_tensor,
    MaskedTensor as MaskedTensor,
)
from torch.masked.maskedtensor.passthrough import (
    _apply_pass_through_fn as _apply_pass_through_fn,
    _is_pass_through_fn as _is_pass_through_fn,
)
from torch.masked.maskedtensor.reductions import (
    _apply_reduction as _apply_reduction,
    _is_reduction as _is_reduction,
)
from torch.masked.maskedtensor.unary import (
    _apply_native_unary as _apply_native_unary,
    _is_native_unary as _is_native_unary,
)
