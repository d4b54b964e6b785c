# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.jit
from abc import ABCMeta
from typing import Any
_any_value: Any
import torch
from torch import Tensor
from torch.distributed.rpc import RRef
from torch.testing._internal.dist_utils import dist_init
from torch.testing._internal.distributed.rpc.rpc_agent_test_fixture import RpcAgentTestFixture
@torch.jit.script
def two_args_two_kwargs(
    first_arg: Any,
    second_arg: Any,
    first_kwarg: Any = ...,
    second_kwarg: Any = ...,
) -> Any: ...
@torch.jit.script
def script_rpc_async_call(
    dst_worker_name: str,
    args: tuple[Tensor, Tensor],
    kwargs: dict[str, Tensor],
) -> Any: ...
@torch.jit.script
def rpc_async_call_with_timeout(
    dst_worker_name: str,
    args: tuple[Tensor, Tensor],
    kwargs: dict[str, Tensor],
    timeout: float,
) -> Any: ...
@torch.jit.script
def rpc_async_call_with_timeout_future_ret(
    dst_worker_name: str,
    args: tuple[Tensor, Tensor],
    kwargs: dict[str, Tensor],
    timeout: float,
) -> Any: ...
@torch.jit.script
def rpc_async_call_future_ret(
    dst_worker_name: str,
    args: tuple[Tensor, Tensor],
    kwargs: dict[str, Tensor],
) -> Any: ...
@torch.jit.script
def rref_to_here(rref_var: RRef[Tensor]) -> Tensor: ...
@torch.jit.script
def rref_to_here_with_timeout(rref_var: RRef[Tensor], timeout: float) -> Tensor: ...
@torch.jit.script
def rpc_async_with_rref_arg(dst_worker_name: str, args: tuple[RRef[Tensor]]) -> Tensor: ...
class JitFaultyAgentRpcTest(RpcAgentTestFixture, metaclass=ABCMeta):
    @dist_init(faulty_messages=[], messages_to_delay=_any_value)
    def test_timeout_in_torchscript_function(self) -> None: ...
    @dist_init(faulty_messages=[], messages_to_delay=_any_value)
    def test_timeout_in_python(self) -> None: ...
    @dist_init(faulty_messages=['SCRIPT_REMOTE_CALL'])
    def test_remote_timeout_to_here_in_jit(self) -> None: ...
    @dist_init(faulty_messages=[], messages_to_delay=_any_value)
    def test_rref_to_here_timeout_in_jit(self) -> None: ...
    @dist_init(faulty_messages=['SCRIPT_REMOTE_CALL'])
    def test_rref_timeout_pickle_in_jit(self) -> None: ...
    @dist_init(faulty_messages=['SCRIPT_REMOTE_CALL'])
    def test_rref_timeout_pickle_script_func(self) -> None: ...
