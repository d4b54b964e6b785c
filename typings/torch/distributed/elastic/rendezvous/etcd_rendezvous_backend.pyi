# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import etcd  # type: ignore[import-not-found, import-untyped]
from torch.distributed import Store
from torch.distributed.elastic.rendezvous.api import RendezvousParameters
from torch.distributed.elastic.rendezvous.dynamic_rendezvous import RendezvousBackend, Token
class EtcdRendezvousBackend(RendezvousBackend):
    _DEFAULT_TTL: int = ...
    _client: etcd.Client
    _key: str
    _ttl: int
    def __init__(
        self,
        client: etcd.Client,
        run_id: str,
        key_prefix: str | None = None,
        ttl: int | None = None,
    ) -> None: ...
    @property
    def name(self) -> str: ...
    def get_state(self) -> tuple[bytes, Token] | None: ...
    def set_state(
        self,
        state: bytes,
        token: Token | None = None,
    ) -> tuple[bytes, Token, bool] | None: ...
    def _decode_state(self, result: etcd.EtcdResult) -> tuple[bytes, Token]: ...
def _create_etcd_client(params: RendezvousParameters) -> etcd.Client: ...
def create_backend(params: RendezvousParameters) -> tuple[EtcdRendezvousBackend, Store]: ...
