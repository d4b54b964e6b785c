# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch import Tensor
from abc import ABCMeta
from torch.nn.modules.dropout import Dropout
from torch.nn.modules.linear import Linear
from torch.optim.adam import Adam
from typing import Any
import torch.nn as nn
from torch.distributed.rpc import RRef
from torch.testing._internal.dist_utils import dist_init
from torch.testing._internal.distributed.rpc.rpc_agent_test_fixture import RpcAgentTestFixture
TOTAL_EPISODE_STEP: int
GAMMA: float
SEED: int
def _call_method(method: Any, rref: Any, *args: Any, **kwargs: Any) -> Any: ...
def _remote_method(method: Any, rref: Any, *args: Any, **kwargs: Any) -> Any: ...
class Policy(nn.Module):
    def __init__(self) -> None: ...
    def forward(self, x: Any) -> Tensor: ...
    affine1: Linear
    dropout: Dropout
    affine2: Linear
    saved_log_probs: list[Any]
    rewards: list[Any]
class DummyEnv:
    def __init__(
        self,
        state_dim: Any = 4,
        num_iters: Any = 10,
        reward_threshold: Any = 475.0,
    ) -> None: ...
    def seed(self, manual_seed: Any) -> None: ...
    def reset(self) -> Any: ...
    def step(self, action: Any) -> tuple[Any, Any, Any, dict[Any, Any]]: ...
    state_dim: Any
    num_iters: Any
    iter: int
    reward_threshold: Any
class Observer:
    def __init__(self) -> None: ...
    def run_episode(self, agent_rref: Any, n_steps: Any) -> None: ...
    id: Any
    env: DummyEnv
class Agent:
    def __init__(self, world_size: Any) -> None: ...
    def select_action(self, ob_id: Any, state: Any) -> Any: ...
    def report_reward(self, ob_id: Any, reward: Any) -> None: ...
    def run_episode(self, n_steps: Any = 0) -> None: ...
    def finish_episode(self) -> Any: ...
    ob_rrefs: list[Any]
    agent_rref: RRef[Agent]
    rewards: dict[Any, Any]
    saved_log_probs: dict[Any, Any]
    policy: Policy
    optimizer: Adam
    eps: float
    running_reward: int | Any
    reward_threshold: Any
def run_agent(agent: Any, n_steps: Any) -> None: ...
class ReinforcementLearningRpcTest(RpcAgentTestFixture, metaclass=ABCMeta):
    @dist_init(setup_rpc=False)
    def test_rl_rpc(self) -> None: ...
