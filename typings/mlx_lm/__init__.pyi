# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from mlx_lm import _version as _version, utils as utils
from mlx_lm._version import __version__ as __version__
from mlx_lm.convert import convert as convert
from mlx_lm.generate import (
    batch_generate as batch_generate,
    generate as generate,
    stream_generate as stream_generate,
)
from mlx_lm.utils import load as load
__all__ = ['__version__', 'convert', 'batch_generate', 'generate', 'stream_generate', 'load']
