"""The worker's side of each operation that has one result."""

from sdk._types.operations import CountTokens, TokenCount
from sdk._worker import wire
from sdk._worker.startup import Loaded


def run(packed: bytes, model: Loaded) -> TokenCount:
    """On a preparation thread, so it must not touch the engine."""
    operation = wire.unpack(packed, CountTokens)
    return TokenCount(len(model.encoder.encode(operation.request).tokens))
