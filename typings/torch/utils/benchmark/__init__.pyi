# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch.utils.benchmark import utils as utils
from torch.utils.benchmark.utils.common import *
from torch.utils.benchmark.utils.timer import *
from torch.utils.benchmark.utils.compare import *
from torch.utils.benchmark.utils.fuzzer import *
from torch.utils.benchmark.utils.valgrind_wrapper.timer_interface import *
from torch.utils.benchmark.utils.sparse_fuzzer import *
