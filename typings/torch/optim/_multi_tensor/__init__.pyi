# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.optim.adadelta import Adadelta as _torch_optim_adadelta_Adadelta
from torch.optim.adagrad import Adagrad as _torch_optim_adagrad_Adagrad
from torch.optim.adam import Adam as _torch_optim_adam_Adam
from torch.optim.adamax import Adamax as _torch_optim_adamax_Adamax
from torch.optim.adamw import AdamW as _torch_optim_adamw_AdamW
from torch.optim.asgd import ASGD as _torch_optim_asgd_ASGD
from torch.optim.nadam import NAdam as _torch_optim_nadam_NAdam
from torch.optim.radam import RAdam as _torch_optim_radam_RAdam
from torch.optim.rmsprop import RMSprop as _torch_optim_rmsprop_RMSprop
from torch.optim.rprop import Rprop as _torch_optim_rprop_Rprop
from torch.optim.sgd import SGD as _torch_optim_sgd_SGD
from functools import partial
Adam: partial[_torch_optim_adam_Adam]
AdamW: partial[_torch_optim_adamw_AdamW]
NAdam: partial[_torch_optim_nadam_NAdam]
SGD: partial[_torch_optim_sgd_SGD]
RAdam: partial[_torch_optim_radam_RAdam]
RMSprop: partial[_torch_optim_rmsprop_RMSprop]
Rprop: partial[_torch_optim_rprop_Rprop]
ASGD: partial[_torch_optim_asgd_ASGD]
Adamax: partial[_torch_optim_adamax_Adamax]
Adadelta: partial[_torch_optim_adadelta_Adadelta]
Adagrad: partial[_torch_optim_adagrad_Adagrad]
