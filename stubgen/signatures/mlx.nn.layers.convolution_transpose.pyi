from mlx.core import array

class ConvTranspose1d:
    def __call__(self) -> array: ...

class ConvTranspose2d:
    def __call__(self) -> array: ...

class ConvTranspose3d:
    def __call__(self) -> array: ...
