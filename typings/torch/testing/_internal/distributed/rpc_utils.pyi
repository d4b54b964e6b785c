# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore,assignment,misc,override,type-var"
import unittest
from torch.testing._internal.common_distributed import MultiProcessTestCase
from torch.testing._internal.common_utils import TEST_WITH_DEV_DBG_ASAN
from torch.testing._internal.distributed.rpc.rpc_agent_test_fixture import RpcAgentTestFixture
def _check_and_set_tcp_init() -> None: ...
def _check_and_unset_tcp_init() -> None: ...
@unittest.skipIf(TEST_WITH_DEV_DBG_ASAN, 'Skip ASAN as torch + multiprocessing spawn have known issues')
class SpawnHelper(MultiProcessTestCase):
    def setUp(self) -> None: ...
    def tearDown(self) -> None: ...
GENERIC_TESTS: list[type[RpcAgentTestFixture]]
GENERIC_CUDA_TESTS: list[type[RpcAgentTestFixture]]
TENSORPIPE_TESTS: list[type[RpcAgentTestFixture]]
TENSORPIPE_CUDA_TESTS: list[type[RpcAgentTestFixture]]
FAULTY_AGENT_TESTS: list[type[RpcAgentTestFixture]]
def generate_tests(
    prefix: str,
    mixin: type[RpcAgentTestFixture],
    tests: list[type[RpcAgentTestFixture]],
    module_name: str,
) -> dict[str, type[RpcAgentTestFixture]]: ...
