# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from collections.abc import Callable
from vllm.distributed.ec_transfer.ec_connector.base import ECConnectorBase, ECConnectorRole
from vllm.config import ECTransferConfig, VllmConfig
logger: _VllmLogger
class ECConnectorFactory:
    _registry: dict[str, Callable[[], type[ECConnectorBase]]] = {}
    @classmethod
    def register_connector(cls, name: str, module_path: str, class_name: str) -> None: ...
    @classmethod
    def create_connector(cls, config: VllmConfig, role: ECConnectorRole) -> ECConnectorBase: ...
    @classmethod
    def get_connector_class(cls, ec_transfer_config: ECTransferConfig) -> type[ECConnectorBase]: ...
