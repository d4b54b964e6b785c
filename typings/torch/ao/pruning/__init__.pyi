# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.ao.pruning import (
    _mappings as _mappings,
    scheduler as scheduler,
    sparsifier as sparsifier,
)
from torch.ao.pruning._mappings import (
    get_dynamic_sparse_quantized_mapping as get_dynamic_sparse_quantized_mapping,
    get_static_sparse_quantized_mapping as get_static_sparse_quantized_mapping,
)
from torch.ao.pruning.scheduler.base_scheduler import BaseScheduler as BaseScheduler
from torch.ao.pruning.scheduler.cubic_scheduler import CubicSL as CubicSL
from torch.ao.pruning.scheduler.lambda_scheduler import LambdaSL as LambdaSL
from torch.ao.pruning.sparsifier.base_sparsifier import BaseSparsifier as BaseSparsifier
from torch.ao.pruning.sparsifier.nearly_diagonal_sparsifier import (
    NearlyDiagonalSparsifier as NearlyDiagonalSparsifier,
)
from torch.ao.pruning.sparsifier.utils import (
    FakeSparsity as FakeSparsity,
    fqn_to_module as fqn_to_module,
    get_arg_info_from_tensor_fqn as get_arg_info_from_tensor_fqn,
    module_to_fqn as module_to_fqn,
)
from torch.ao.pruning.sparsifier.weight_norm_sparsifier import (
    WeightNormSparsifier as WeightNormSparsifier,
)
