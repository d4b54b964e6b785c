# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.distributed.tensor._ops._conv_ops import *
from torch.distributed.tensor._ops._embedding_ops import *
from torch.distributed.tensor._ops._math_ops import *
from torch.distributed.tensor._ops._matrix_ops import *
from torch.distributed.tensor._ops._pointwise_ops import *
from torch.distributed.tensor._ops._random_ops import *
from torch.distributed.tensor._ops._tensor_ops import *
from torch.distributed.tensor._ops._view_ops import *
from torch.distributed.tensor._ops.autogen import auto_register_op_variants as auto_register_op_variants
