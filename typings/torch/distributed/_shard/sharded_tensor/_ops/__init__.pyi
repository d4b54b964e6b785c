# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.distributed._shard.sharded_tensor._ops import binary_cmp as binary_cmp, init as init
import torch.distributed._shard.sharded_tensor._ops.misc_ops
import torch.distributed._shard.sharded_tensor._ops.tensor_ops
from torch.distributed._shard.sharding_spec.chunk_sharding_spec_ops.embedding import (
    sharded_embedding as sharded_embedding,
)
from torch.distributed._shard.sharding_spec.chunk_sharding_spec_ops.embedding_bag import (
    sharded_embedding_bag as sharded_embedding_bag,
)
from torch.distributed._shard.sharded_tensor._ops.binary_cmp import (
    allclose as allclose,
    equal as equal,
)
from torch.distributed._shard.sharded_tensor._ops.init import (
    constant_ as constant_,
    kaiming_uniform_ as kaiming_uniform_,
    normal_ as normal_,
    uniform_ as uniform_,
)
