from mlx.core import array

class Conv1d:
    def __call__(self) -> array: ...

class Conv2d:
    def __call__(self) -> array: ...

class Conv3d:
    def __call__(self) -> array: ...
