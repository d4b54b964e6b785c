# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.testing._internal.optests import (
    aot_autograd as aot_autograd,
    autograd_registration as autograd_registration,
    fake_tensor as fake_tensor,
    generate_tests as generate_tests,
    make_fx as make_fx,
)
from torch.testing._internal.optests.make_fx import make_fx_check as make_fx_check
from torch.testing._internal.optests.aot_autograd import (
    aot_autograd_check as aot_autograd_check,
    _test_aot_autograd_forwards_backwards_helper as _test_aot_autograd_forwards_backwards_helper,
)
from torch.testing._internal.optests.fake_tensor import fake_check as fake_check
from torch.testing._internal.optests.autograd_registration import (
    autograd_registration_check as autograd_registration_check,
)
from torch.testing._internal.optests.generate_tests import (
    generate_opcheck_tests as generate_opcheck_tests,
    opcheck as opcheck,
    OpCheckError as OpCheckError,
    dontGenerateOpCheckTests as dontGenerateOpCheckTests,
    is_inside_opcheck_mode as is_inside_opcheck_mode,
)
