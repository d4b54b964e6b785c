# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.profiler._cupti._cupti_stubs import (
    Api as Api,
    CudaEvent as CudaEvent,
    Environment as Environment,
    ExternalCorrelation as ExternalCorrelation,
    GraphHostNode as GraphHostNode,
    Kernel as Kernel,
    Memcpy as Memcpy,
    Memcpy2 as Memcpy2,
    Memset as Memset,
    Overhead as Overhead,
    Synchronization as Synchronization,
)
from torch.profiler._cupti._records_base import Ctype as Ctype, Field as Field
Sync = Synchronization
def _all_fields(catalog: type) -> tuple[Field, ...]: ...
_CATALOGS: dict[int, type]
FIELDS: dict[int, tuple[Field, ...]]
FIELD_REGISTRY: dict[int, frozenset[int]]
FIELD_CTYPE: dict[int, dict[int, Ctype]]
STRING_FIELDS: dict[int, frozenset[int]]
CORRELATION_FIELD: dict[int, int]
GRAPH_NODE_FIELD: dict[int, int]
RecordLayouts = list[tuple[int, int, list[tuple[int, int, int]]]]
__all__ = [
    'Ctype',
    'Field',
    'Api',
    'CudaEvent',
    'Environment',
    'ExternalCorrelation',
    'GraphHostNode',
    'Kernel',
    'Memcpy',
    'Memcpy2',
    'Memset',
    'Overhead',
    'Sync',
    'Synchronization',
    'FIELDS',
    'FIELD_REGISTRY',
    'FIELD_CTYPE',
    'STRING_FIELDS',
    'CORRELATION_FIELD',
    'GRAPH_NODE_FIELD',
    'RecordLayouts',
]
