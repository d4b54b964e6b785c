# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
from collections.abc import Callable
from vllm.config.kv_transfer import KVCacheAccess, KVTransferConfig
from vllm.distributed.kv_transfer.kv_connector.base import KVConnectorBase, KVConnectorBaseType
from vllm.distributed.kv_transfer.kv_connector.v1 import KVConnectorRole
from vllm.config import VllmConfig
from vllm.v1.kv_cache_interface import KVCacheConfig
logger: _VllmLogger
class KVConnectorFactory:
    _registry: dict[str, Callable[[], type[KVConnectorBase]]] = {}
    @classmethod
    def register_connector(cls, name: str, module_path: str, class_name: str) -> None: ...
    @classmethod
    def create_connector(
        cls,
        config: VllmConfig,
        role: KVConnectorRole,
        kv_cache_config: KVCacheConfig,
    ) -> KVConnectorBase: ...
    @classmethod
    def get_connector_class_by_name(cls, connector_name: str) -> type[KVConnectorBaseType]: ...
    @classmethod
    def get_connector_class(
        cls,
        kv_transfer_config: KVTransferConfig,
    ) -> type[KVConnectorBaseType]: ...
    @classmethod
    def kv_cache_access(cls, kv_transfer_config: KVTransferConfig) -> KVCacheAccess: ...
    @classmethod
    def supports_hma_config(cls, kv_transfer_config: KVTransferConfig) -> bool: ...
