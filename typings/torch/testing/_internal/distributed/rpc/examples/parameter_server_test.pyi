# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _thread import LockType
from abc import ABCMeta
from torch.futures import Future
from torch.nn.modules.linear import Linear
from torch.nn.modules.loss import L1Loss
from torch.optim.sgd import SGD
from typing import Any
import torch.distributed.rpc as rpc
from torch.testing._internal.dist_utils import dist_init
from torch.testing._internal.distributed.rpc.rpc_agent_test_fixture import RpcAgentTestFixture
batch_size: int
in_features: int
out_features: int
num_batches: int
def timed_log(text: Any) -> None: ...
class BatchUpdateParameterServer:
    def __init__(self, batch_update_size: Any) -> None: ...
    def get_model(self) -> Linear: ...
    @staticmethod
    @rpc.functions.async_execution
    def update_and_fetch_model(ps_rref: Any, grads: Any) -> Any: ...
    model: Linear
    lock: LockType
    future_model: Future[Any]
    batch_update_size: Any
    curr_update_size: int
    optimizer: SGD
class Trainer:
    def __init__(self, ps_rref: Any) -> None: ...
    def get_next_batch(self) -> Any: ...
    def train(self) -> None: ...
    ps_rref: Any
    loss_fn: L1Loss
def run_trainer(ps_rref: Any) -> None: ...
def run_ps(trainers: Any) -> None: ...
class ParameterServerTest(RpcAgentTestFixture, metaclass=ABCMeta):
    @dist_init(setup_rpc=False)
    def test_batch_updating_parameter_server(self) -> None: ...
