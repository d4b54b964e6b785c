# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.v1.kv_offload.tiering.p2p.data import base as base, nixl as nixl
from vllm.v1.kv_offload.tiering.p2p.data.base import (
    DataTransport as DataTransport,
    PollResult as PollResult,
)
from vllm.v1.kv_offload.tiering.p2p.data.nixl import NixlTransport as NixlTransport
__all__ = ['DataTransport', 'NixlTransport', 'PollResult']
