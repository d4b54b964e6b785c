"""Move numbers between the host and a device, without waiting for the work that the device has."""

from collections.abc import Sequence

import torch


def upload(
    values: Sequence[object], device: torch.device, dtype: torch.dtype = torch.long
) -> torch.Tensor:
    return send(torch.tensor(values, dtype=dtype), device)


def send(tensor: torch.Tensor, device: torch.device) -> torch.Tensor:
    if device.type == "cuda":
        return tensor.pin_memory().to(device, non_blocking=True)
    return tensor.to(device)


class Download:
    """Tensors on their way to the host. `wait` does not wait for work that is queued later."""

    def __init__(self, *tensors: torch.Tensor) -> None:
        device, self._event = tensors[0].device, None
        self._tensors = [t.to("cpu", non_blocking=device.type == "cuda") for t in tensors]
        if device.type == "cuda":
            self._event = torch.cuda.current_stream(device).record_event()

    def wait(self) -> list[torch.Tensor]:
        if self._event is not None:
            self._event.synchronize()
        return self._tensors
