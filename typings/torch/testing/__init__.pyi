# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.testing import _comparison as _comparison, _creation as _creation
from torch._C import FileCheck as FileCheck
from torch.testing import _utils as _utils
from torch.testing._comparison import (
    assert_allclose as assert_allclose,
    assert_close as assert_close,
)
from torch.testing._creation import make_tensor as make_tensor
