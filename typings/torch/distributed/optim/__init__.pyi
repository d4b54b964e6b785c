# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.distributed.optim import (
    apply_optimizer_in_backward as apply_optimizer_in_backward,
    functional_adadelta as functional_adadelta,
    functional_adagrad as functional_adagrad,
    functional_adam as functional_adam,
    functional_adamax as functional_adamax,
    functional_adamw as functional_adamw,
    functional_rmsprop as functional_rmsprop,
    functional_rprop as functional_rprop,
    functional_sgd as functional_sgd,
    named_optimizer as named_optimizer,
    optimizer as optimizer,
    post_localSGD_optimizer as post_localSGD_optimizer,
    utils as utils,
    zero_redundancy_optimizer as zero_redundancy_optimizer,
)
import torch as torch
from torch import optim as optim
from torch.distributed.optim.apply_optimizer_in_backward import (
    _apply_optimizer_in_backward as _apply_optimizer_in_backward,
    _get_in_backward_optimizers as _get_in_backward_optimizers,
)
from torch.distributed.optim.functional_adadelta import _FunctionalAdadelta as _FunctionalAdadelta
from torch.distributed.optim.functional_adagrad import _FunctionalAdagrad as _FunctionalAdagrad
from torch.distributed.optim.functional_adam import _FunctionalAdam as _FunctionalAdam
from torch.distributed.optim.functional_adamax import _FunctionalAdamax as _FunctionalAdamax
from torch.distributed.optim.functional_adamw import _FunctionalAdamW as _FunctionalAdamW
from torch.distributed.optim.functional_rmsprop import _FunctionalRMSprop as _FunctionalRMSprop
from torch.distributed.optim.functional_rprop import _FunctionalRprop as _FunctionalRprop
from torch.distributed.optim.functional_sgd import _FunctionalSGD as _FunctionalSGD
from torch.distributed.optim.named_optimizer import _NamedOptimizer as _NamedOptimizer
from torch.distributed.optim.utils import as_functional_optim as as_functional_optim
from torch.distributed.optim.optimizer import DistributedOptimizer as DistributedOptimizer
from torch.distributed.optim.post_localSGD_optimizer import (
    PostLocalSGDOptimizer as PostLocalSGDOptimizer,
)
from torch.distributed.optim.zero_redundancy_optimizer import (
    ZeroRedundancyOptimizer as ZeroRedundancyOptimizer,
)
__all__ = [
    'as_functional_optim',
    'DistributedOptimizer',
    'PostLocalSGDOptimizer',
    'ZeroRedundancyOptimizer',
]
