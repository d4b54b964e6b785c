"""torch's settings for the whole process: its threads and its kernels."""

import os

import torch

from sdk._engines.cores import FreeCores
from sdk._engines.torch.loading import choose_placement
from sdk._types.options import TorchOptions


def set_up(options: TorchOptions) -> tuple[torch.device | str, FreeCores | None]:
    """Where the model goes and, unless the threads are fixed, the cores for them to follow."""
    if "threads" in options:
        torch.set_num_threads(options["threads"])
    placement = choose_placement(options)
    if isinstance(placement, torch.device) and placement.type == "cuda" and placement.index:
        torch.cuda.set_device(placement)  # Kernels and graphs use the current one.
    # torch prefers cuDNN's attention on Hopper and later, and it builds a plan for each key length.
    torch.backends.cuda.enable_cudnn_sdp(False)
    is_fixed = "threads" in options or os.environ.keys() & {"OMP_NUM_THREADS", "MKL_NUM_THREADS"}
    return placement, FreeCores() if str(placement).startswith("cpu") and not is_fixed else None


class ThreadFitter:
    """Threads spin as they wait for each other, so one without a core stalls every kernel."""

    def __init__(self, cores: FreeCores | None) -> None:
        self._cores, self.most = cores, torch.get_num_threads()

    def fit(self) -> None:
        free = self._cores and self._cores.measure()
        if free and (threads := min(free, self.most)) != torch.get_num_threads():
            torch.set_num_threads(threads)
