# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.v1.kv_offload.tiering.p2p.session import session as session
from vllm.v1.kv_offload.tiering.p2p.session.session import (
    LoadResult as LoadResult,
    P2PSession as P2PSession,
    SessionCloseResult as SessionCloseResult,
    SessionPollResult as SessionPollResult,
    StoreResult as StoreResult,
)
__all__ = ['LoadResult', 'P2PSession', 'SessionCloseResult', 'SessionPollResult', 'StoreResult']
