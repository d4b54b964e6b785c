# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.nn  # type: ignore[import-not-found, import-untyped]
from vllm.logger import _VllmLogger
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.model_executor.layers.hpc.hpc_module import HpcModule
logger: _VllmLogger
_SUPPORTED_HIDDEN_SIZES: frozenset[int]
_SUPPORTED_HC_MULTS: frozenset[int]
_SUPPORTED_CAPABILITIES: frozenset[int]
def _ihc_supported(hc_mult: int, hidden_size: int) -> bool: ...
class HpcIHCPre(HpcModule):
    def __init__(
        self,
        hc_mult: int,
        hidden_size: int,
        magnitude: float,
        hc_eps: float,
        norm_eps: float,
        fallback_op: torch.nn.Module,
        norm_owner: torch.nn.Module | None = None,
    ) -> None: ...
    @classmethod
    def support(cls, hc_mult: int, hidden_size: int) -> bool: ...
    def forward(self, x: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]: ...
    hc_mult: int
    hidden_size: int
    magnitude: float
    hc_eps: float
    norm_eps: float
class HpcIHCPost(HpcModule):
    def __init__(self, hc_mult: int, hidden_size: int) -> None: ...
    @classmethod
    def support(cls, hc_mult: int, hidden_size: int) -> bool: ...
    def forward(
        self,
        x: torch.Tensor,
        residual: torch.Tensor,
        H_post: torch.Tensor,
    ) -> torch.Tensor: ...
    hc_mult: int
    hidden_size: int
class HpcIHCHead(HpcModule):
    def __init__(
        self,
        hc_mult: int,
        hidden_size: int,
        hc_eps: float,
        norm_eps: float,
        fallback_op: torch.nn.Module,
    ) -> None: ...
    @classmethod
    def support(cls, hc_mult: int, hidden_size: int) -> bool: ...
    def forward(self, x: torch.Tensor) -> torch.Tensor: ...
    hc_mult: int
    hidden_size: int
    hc_eps: float
    norm_eps: float
