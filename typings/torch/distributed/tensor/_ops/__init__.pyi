# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.distributed.tensor._ops import (
    _conv_ops as _conv_ops,
    _embedding_ops as _embedding_ops,
    _math_ops as _math_ops,
    _matrix_ops as _matrix_ops,
    _pointwise_ops as _pointwise_ops,
    _random_ops as _random_ops,
    _tensor_ops as _tensor_ops,
    _view_ops as _view_ops,
    autogen as autogen,
)
from torch.distributed.tensor._ops._conv_ops import *
from torch.distributed.tensor._ops._embedding_ops import *
from torch.distributed.tensor._ops._math_ops import *
from torch.distributed.tensor._ops._matrix_ops import *
from torch.distributed.tensor._ops._pointwise_ops import *
from torch.distributed.tensor._ops._random_ops import *
from torch.distributed.tensor._ops._tensor_ops import *
from torch.distributed.tensor._ops._view_ops import *
from torch.distributed.tensor._ops.autogen import (
    auto_register_op_variants as auto_register_op_variants,
)
