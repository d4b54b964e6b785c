# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.distributed
import torch.distributed.rpc
import torch.nn
from torch.nn.modules.linear import Linear
from abc import ABCMeta
from threading import Condition
from torch._C._distributed_c10d import ProcessGroup
from torch.distributed.distributed_c10d import _NonGroupMember
from torch.distributed.rpc.api import RRef
from torch.nn.modules.activation import ReLU
from torch.nn.modules.sparse import EmbeddingBag
from typing import Any
import enum
from typing import NamedTuple
import torch
import torch.distributed as dist
import torch.nn as nn
from torch.distributed import rpc
from torch.testing._internal.common_distributed import (
    requires_gloo,
    requires_nccl,
    skip_if_lt_x_gpu,
    skip_if_rocm_multiprocess,
)
from torch.testing._internal.dist_utils import dist_init
from torch.testing._internal.distributed.rpc.rpc_agent_test_fixture import RpcAgentTestFixture
NUM_EM_ROW: int
D_SPARSE: int
D_DENSE: int
D_HID: int
D_OUT: int
NUM_TRAINERS: int
WORLD_SIZE: int
TRAINER_RANKS: list[int]
REMOTE_WORKER_RANK: int
MASTER_RANK: int
class DdpMode(enum.Enum):
    NONE = enum.auto()
    OUTSIDE = enum.auto()
    INSIDE = enum.auto()
def init_logger() -> Any: ...
gLogger: Any
class FeatureSet(NamedTuple):
    dense_features: torch.Tensor
    sparse_features: torch.LongTensor
    values: torch.Tensor
def _call_method(method: Any, rref: Any, *args: Any, **kwargs: Any) -> Any: ...
def _remote_method(method: Any, rref: Any, *args: Any, **kwargs: Any) -> Any: ...
def _remote_method_async(method: Any, rref: Any, *args: Any, **kwargs: Any) -> Any: ...
class RemoteEM(nn.Module):
    def __init__(self, num_embeddings: int, embedding_dim: int) -> None: ...
    def forward(self, input: torch.Tensor) -> Any: ...
    em: EmbeddingBag
def getLinear(d_in: Any, d_out: Any) -> Linear: ...
class RemoteNet(nn.Module):
    def __init__(self, d_in: int, d_out: int) -> None: ...
    def forward(self, input: torch.Tensor) -> Any: ...
    fc: Any
    relu: ReLU
class HybridModel(nn.Module):
    def __init__(
        self,
        remote_em_rref: rpc.RRef,
        remote_net_rref: rpc.RRef,
        process_group_for_ddp: dist.ProcessGroup = None,  # type: ignore[assignment]
    ) -> None: ...
    def forward(self, input: FeatureSet) -> Any: ...
    remote_em_rref: RRef[Any]
    remote_net_rref: RRef[Any]
    fc1: Any
    fc2: Any
    non_ddp_params: tuple[Any, ...]
    ddp_params: tuple[Any, ...]
class Trainer:
    def __init__(
        self,
        remote_em_rref: rpc.RRef,
        remote_net_rref: rpc.RRef,
        ddp_mode: DdpMode,
        rank: int,
    ) -> None: ...
    def destroy_pg(self) -> None: ...
    def train_batch(
        self,
        mini_batch: FeatureSet,
        trainer_has_less_inputs: bool,
        simulate_uneven_inputs: bool,
    ) -> tuple[Any, Any]: ...
    rank: int
    trainer_group: ProcessGroup | _NonGroupMember | None
    remote_em_rref: RRef[Any]
    remote_net_rref: RRef[Any]
    hybrid_module: HybridModel | Any
    ddp_params: tuple[Any, ...]
    non_ddp_params: tuple[Any, ...]
def get_training_examples() -> list[Any]: ...
shutdown_signal: Condition
def set_shutdown_signal() -> None: ...
class DdpUnderDistAutogradTest(RpcAgentTestFixture, metaclass=ABCMeta):
    @property
    def world_size(self) -> int: ...
    def remote_worker_name(self) -> str: ...
    def trainer_name(self, rank: Any) -> str: ...
    def _init_process_group(self) -> None: ...
    def _remote_worker_process(self, ddp_mode: Any) -> None: ...
    def _trainer_process(self, rank: int) -> None: ...
    def _master_process(self, ddp_mode: DdpMode, simulate_uneven_inputs: bool) -> None: ...
    def do_test_on_master(
        self,
        ddp_mode: DdpMode,
        simulate_uneven_inputs: bool,
        remote_em_rref: rpc.RRef,
        remote_net_rref: rpc.RRef,
    ) -> None: ...
    def _do_test(self, ddp_mode: Any, simulate_uneven_inputs: Any = False) -> None: ...
    @requires_gloo()
    @dist_init
    def test_backward_no_ddp(self) -> None: ...
    @requires_gloo()
    @dist_init
    def test_backward_ddp_outside(self) -> None: ...
    @requires_gloo()
    @dist_init
    def test_backward_ddp_outside_uneven_inputs(self) -> None: ...
    @requires_gloo()
    @dist_init
    def test_backward_ddp_inside(self) -> None: ...
class CommonDdpComparisonTest(RpcAgentTestFixture, metaclass=ABCMeta):
    @property
    def world_size(self) -> int: ...
    def trainer_name(self, rank: Any) -> str: ...
    @staticmethod
    def get_remote_grads(rref: Any, context_id: Any) -> Any: ...
class DdpComparisonTest(CommonDdpComparisonTest, metaclass=ABCMeta):
    def _run_test_ddp_comparision(self, simulate_uneven_inputs: Any = False) -> None: ...
    @requires_gloo()
    @dist_init
    def test_ddp_comparison(self) -> None: ...
    @requires_gloo()
    @dist_init
    def test_ddp_comparison_uneven_inputs(self) -> None: ...
    @requires_gloo()
    @dist_init
    def test_ddp_dist_autograd_sparse_grads(self) -> None: ...
    @requires_gloo()
    @dist_init
    def test_ddp_dist_autograd_local_vs_remote(self) -> None: ...
class CudaDdpComparisonTest(CommonDdpComparisonTest, metaclass=ABCMeta):
    @skip_if_lt_x_gpu(NUM_TRAINERS)
    @requires_nccl()
    @dist_init
    @skip_if_rocm_multiprocess
    def test_ddp_dist_autograd_local_vs_remote_gpu(self) -> None: ...
