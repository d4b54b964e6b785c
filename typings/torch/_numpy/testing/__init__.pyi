# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._numpy.testing import utils as utils
from torch._numpy.testing.utils import (
    _gen_alignment_data as _gen_alignment_data,
    assert_ as assert_,
    assert_allclose as assert_allclose,
    assert_almost_equal as assert_almost_equal,
    assert_array_almost_equal as assert_array_almost_equal,
    assert_array_equal as assert_array_equal,
    assert_array_less as assert_array_less,
    assert_equal as assert_equal,
    assert_raises_regex as assert_raises_regex,
    assert_warns as assert_warns,
    HAS_REFCOUNT as HAS_REFCOUNT,
    IS_WASM as IS_WASM,
    suppress_warnings as suppress_warnings,
)
