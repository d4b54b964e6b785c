from collections.abc import Callable
from typing import Any

# A launch passes tensors and numbers for pointers and `constexpr`s, and options like `num_warps`.
class KernelInterface:
    def __getitem__(self) -> Callable[..., Any]: ...
