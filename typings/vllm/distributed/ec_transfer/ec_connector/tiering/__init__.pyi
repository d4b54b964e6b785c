# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.distributed.ec_transfer.ec_connector.tiering import (
    config as config,
    filesystem as filesystem,
    layout as layout,
)
from vllm.distributed.ec_transfer.ec_connector.tiering.config import (
    ECFileSystemBackpressureConfig as ECFileSystemBackpressureConfig,
    ECFileSystemTierConfig as ECFileSystemTierConfig,
    ECTieringConfig as ECTieringConfig,
)
from vllm.distributed.ec_transfer.ec_connector.tiering.filesystem import (
    ECFileEntry as ECFileEntry,
    ECFileSystemTier as ECFileSystemTier,
    ECFileSystemTierManager as ECFileSystemTierManager,
    ECReadResult as ECReadResult,
    ECWriteResult as ECWriteResult,
)
from vllm.distributed.ec_transfer.ec_connector.tiering.layout import (
    EC_FILE_FORMAT_VERSION as EC_FILE_FORMAT_VERSION,
    ECCacheNamespace as ECCacheNamespace,
    build_ec_cache_key as build_ec_cache_key,
    get_ec_entry_path as get_ec_entry_path,
    get_ec_namespace_path as get_ec_namespace_path,
    get_ec_temporary_path as get_ec_temporary_path,
)
__all__ = [
    'EC_FILE_FORMAT_VERSION',
    'ECCacheNamespace',
    'ECFileEntry',
    'ECFileSystemBackpressureConfig',
    'ECFileSystemTier',
    'ECFileSystemTierManager',
    'ECFileSystemTierConfig',
    'ECReadResult',
    'ECTieringConfig',
    'ECWriteResult',
    'build_ec_cache_key',
    'get_ec_entry_path',
    'get_ec_namespace_path',
    'get_ec_temporary_path',
]
