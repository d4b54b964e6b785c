# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.distributed.nn import api as api, functional as functional
import torch as torch
from torch.distributed.nn.functional import *
from torch.distributed.nn.api.remote_module import RemoteModule as RemoteModule
