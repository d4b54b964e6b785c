# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.optim import (
    _adafactor as _adafactor,
    _muon as _muon,
    _stateless as _stateless,
    adadelta as adadelta,
    adagrad as adagrad,
    adam as adam,
    adamax as adamax,
    adamw as adamw,
    asgd as asgd,
    lbfgs as lbfgs,
    nadam as nadam,
    optimizer as optimizer,
    radam as radam,
    rmsprop as rmsprop,
    rprop as rprop,
    sgd as sgd,
    sparse_adam as sparse_adam,
    lr_scheduler as lr_scheduler,
    swa_utils as swa_utils,
)
from torch.optim._adafactor import Adafactor as Adafactor
from torch.optim._muon import Muon as Muon
from torch.optim._stateless import (
    swap_in_optimizer_params_and_state as swap_in_optimizer_params_and_state,
)
from torch.optim.adadelta import Adadelta as Adadelta
from torch.optim.adagrad import Adagrad as Adagrad
from torch.optim.adam import Adam as Adam
from torch.optim.adamax import Adamax as Adamax
from torch.optim.adamw import AdamW as AdamW
from torch.optim.asgd import ASGD as ASGD
from torch.optim.lbfgs import LBFGS as LBFGS
from torch.optim.nadam import NAdam as NAdam
from torch.optim.optimizer import Optimizer as Optimizer
from torch.optim.radam import RAdam as RAdam
from torch.optim.rmsprop import RMSprop as RMSprop
from torch.optim.rprop import Rprop as Rprop
from torch.optim.sgd import SGD as SGD
from torch.optim.sparse_adam import SparseAdam as SparseAdam
__all__ = [
    'Adafactor',
    'Adadelta',
    'Adagrad',
    'Adam',
    'Adamax',
    'AdamW',
    'ASGD',
    'LBFGS',
    'lr_scheduler',
    'Muon',
    'NAdam',
    'Optimizer',
    'RAdam',
    'RMSprop',
    'Rprop',
    'SGD',
    'SparseAdam',
    'swap_in_optimizer_params_and_state',
    'swa_utils',
]
