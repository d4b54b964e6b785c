"""One model on one engine: what the planner asks of each."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from sdk._plan.hardware import Device
from sdk._plan.layers import Layer, contiguous_bytes
from sdk._plan.result import PlanProblem
from sdk._types.options import EngineName
from sdk._types.request import LoadRequest


@dataclass(frozen=True)
class Setup:
    """A checked call of `plan`."""

    request: LoadRequest
    device: Device
    gpus: int
    is_fp8: bool
    share: float | None


class Deployment(ABC):
    engine: ClassVar[EngineName]
    dtype: str
    weight_bytes: int
    step_tokens = 512
    """The most that the engine computes in one step."""
    in_flight_tokens = 512

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.problems: list[PlanProblem] = []
        self.notes: list[str] = []
        self.hidden_size: int | None = None
        self.own_context: int | None = None
        self.longest_context: int | None = None
        self.tensor_parallel_sizes: tuple[int, ...] | None = None

    @abstractmethod
    def weights_on_each(self, gpus: int) -> int: ...

    @abstractmethod
    def layers(self, gpus: int, is_fp8: bool) -> list[Layer] | None:
        """`None` if the architecture is not understood."""

    def request_bytes(self, layers: list[Layer], gpus: int, length: int, in_flight: int) -> int:
        """On all the GPUs together."""
        return contiguous_bytes(layers, length, in_flight)

    def token_bytes(self, layers: list[Layer], gpus: int) -> int:
        return sum(layer.token_bytes for layer in layers)

    def can_use(self, gpus: int) -> bool:
        return gpus == 1 or not self.setup.device.is_mac

    def can_use_fp8(self) -> bool:
        return False

    def options(self, cache_bytes: int) -> dict[str, object]:
        """`load`'s, given the memory that is left for the caches on all the GPUs."""
        return {"cache_bytes": cache_bytes} if cache_bytes else {}

    def set_context(self, own: int, longest: int, fixed_rope: int | None) -> None:
        """No engine that is planned for changes RoPE's frequencies as a sequence grows."""
        self.longest_context = min(longest, fixed_rope or longest)
        self.own_context = min(own, self.longest_context)
        if self.own_context < own:
            self.notes.append(
                f"The context ends at {self.own_context:,} tokens. Beyond them this model's RoPE "
                'changes with a sequence\'s length, which only engine="torch" can follow.'
            )

    def not_understood(self, reason: object) -> None:
        message = f"this model is not understood, so its cache was not worked out: {reason}"
        remedy = "load it once on the real device, or upgrade the SDK and transformers"
        self.problems.append(PlanProblem(kind="not_understood", message=message, remedy=remedy))
