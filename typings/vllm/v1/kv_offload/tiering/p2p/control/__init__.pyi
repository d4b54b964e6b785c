# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.v1.kv_offload.tiering.p2p.control import base as base, zmq as zmq
from vllm.v1.kv_offload.tiering.p2p.control.base import (
    ControlConnection as ControlConnection,
    ControlTransport as ControlTransport,
)
from vllm.v1.kv_offload.tiering.p2p.control.zmq import (
    ZmqConnection as ZmqConnection,
    ZmqTransport as ZmqTransport,
)
__all__ = ['ControlConnection', 'ControlTransport', 'ZmqConnection', 'ZmqTransport']
