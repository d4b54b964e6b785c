# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.distributed.elastic.rendezvous import api as api, registry as registry
from torch.distributed.elastic.rendezvous.api import (
    rendezvous_handler_registry as rendezvous_handler_registry,
    RendezvousClosedError as RendezvousClosedError,
    RendezvousConnectionError as RendezvousConnectionError,
    RendezvousError as RendezvousError,
    RendezvousGracefulExitError as RendezvousGracefulExitError,
    RendezvousHandler as RendezvousHandler,
    RendezvousHandlerCreator as RendezvousHandlerCreator,
    RendezvousHandlerRegistry as RendezvousHandlerRegistry,
    RendezvousInfo as RendezvousInfo,
    RendezvousParameters as RendezvousParameters,
    RendezvousStateError as RendezvousStateError,
    RendezvousStoreInfo as RendezvousStoreInfo,
    RendezvousTimeoutError as RendezvousTimeoutError,
)
from torch.distributed.elastic.rendezvous.registry import (
    _register_default_handlers as _register_default_handlers,
    _register_out_of_tree_handlers as _register_out_of_tree_handlers,
)
__all__ = [
    'RendezvousClosedError',
    'RendezvousConnectionError',
    'RendezvousError',
    'RendezvousGracefulExitError',
    'RendezvousHandler',
    'RendezvousHandlerCreator',
    'RendezvousHandlerRegistry',
    'RendezvousInfo',
    'RendezvousParameters',
    'RendezvousStateError',
    'RendezvousStoreInfo',
    'RendezvousTimeoutError',
    'rendezvous_handler_registry',
]
