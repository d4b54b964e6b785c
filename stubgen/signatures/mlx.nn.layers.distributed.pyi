from collections.abc import Callable

from mlx.core import array

def sum_gradients() -> Callable[[array], array]: ...
