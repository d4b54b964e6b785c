"""A variable's type covers every value that upstream gives it, and not only the first."""

import pytest

from stubgen.pipeline import build
from tests.stubgen.support import make_wheel, run_mypy, write_files

LIBRARY = """
    from collections.abc import AsyncIterator
    from typing import Final, Generic, Protocol, TypeVar
    T = TypeVar("T")

    cache = None
    hidden = None
    remote = None
    imported = None
    defined = None
    never = None
    shadowed = None
    retries = 0
    handlers = {"a": 1}
    FIXED: Final = None

    def load() -> None:
        global cache, retries
        cache = b""
        retries = None
    def load_untyped(value):
        global hidden
        hidden = value
    def load_lazily() -> None:
        global imported, defined
        import json as imported
        def defined() -> None: ...
    def register() -> None:
        handlers["b"] = "two"
    def local() -> None:
        shadowed = 1
    async def tokens() -> AsyncIterator[int]:
        count = 1
        yield count

    class Holder:
        shared = None
        overridden = None
        redeclared = None
        def __init__(self, size: int) -> None:
            self.method = None
            self.untyped = None
            self.several = None
            self.unpacked = None
            self.looped = None
            self.entered = None
            self.by_name = None
            self.from_child = None
            self.from_function = None
            self.from_afar = None
            self.from_anything = None
            self.unreachable = None
            self.copy = self.method
            self.generic = None
            self.never = None
            self.declared: None = None
            self.slots = [None] * size
            self.grid = {"a": [None]}
            self.empty = ()
            self.always_empty = ()
            self.unfilled = []
            self.appended = []
            self.appended.append(1)
            self.replaced = [1]
            self.extended = [1]
            self.table = {"count": 0}
            self.total = 0
            self.count = 0
            self.closed = "open"
        def run(self, path: str, value: T) -> None:
            self.method = 1
            self.several = "a"
            self.unpacked, _ = 1.5, 2
            for self.looped in range(2): ...
            with open(path) as self.entered: ...
            setattr(self, "by_name", path)
            if self.method_is_set():
                self.several = 2
            if self.from_afar is not None:
                self.unreachable = 1
            self.generic = [value]
            self.never = None
            self.empty = (1, 2)
            self.appended.append("two")
            self.replaced = ["two"]
            self.extended.extend([2])
            self.table["name"] = path
            self.total += 0.5
            self.count += 1
            self.closed = None
        def method_is_set(self) -> bool: return True
        def put(self, value):
            self.untyped = value

    class Child(Holder):
        overridden = "child"
        redeclared: int
        def go(self) -> None:
            self.from_child = True

    def prepare(holder: Holder) -> None:
        Holder.shared = 1
        holder.from_function = "a"
    def prepare_untyped(holder):
        holder.from_anything = 1

    Size = int | tuple[int, int]
    class Window:
        def __init__(self, size: Size | None) -> None:
            self.size = size

    class Unrelated:
        def __init__(self) -> None:
            self.method = None

    class Dynamic:
        option = None
        def __init__(self, **options: int) -> None:
            for key, value in options.items():
                setattr(self, key, value)

    class Base:
        limit: int | None = 1
        def raise_limit(self) -> None:
            self.limit = 2
    class Unlimited(Base):
        limit = None

    class Mixin:
        def connect(self) -> None:
            self.link = "up"
    class Plain:
        link = None
    class Mixed(Mixin, Plain): ...

    class Box(Generic[T]):
        def __init__(self, item: T) -> None:
            self.item = item
    class TextBox(Box[str]):
        def clear(self) -> None:
            self.item = ""

    class Sized(Protocol):
        def size(self) -> int:
            size = 1
            return size
    class Concrete(Sized): ...
"""
ELSEWHERE = """
    from demo import lib
    class Far: ...
    def configure(holder: lib.Holder) -> None:
        lib.remote = Far()
        holder.from_afar = Far()
"""
OTHER_LIBRARY = """
    from demo import lib
    def patch(holder: lib.Holder) -> None:
        lib.never = holder.never = 1
"""
TYPES = {
    "lib.cache": "bytes | None",
    "lib.hidden": "Any | None",
    "lib.remote": "Any | None",
    "lib.imported": "Any | None",
    "lib.defined": "Any | None",
    "lib.retries": "int | Any",
    "lib.handlers": "dict[str, int | Any]",
    "holder.shared": "int | None",
    "holder.overridden": "str | None",
    "holder.redeclared": "int | None",
    "holder.method": "int | None",
    "holder.untyped": "Any | None",
    "holder.several": "str | int | None",
    "holder.unpacked": "float | None",
    "holder.looped": "Any | None",
    "holder.entered": "Any | None",
    "holder.by_name": "str | None",
    "holder.from_child": "bool | None",
    "holder.from_function": "str | None",
    "holder.from_afar": "Any | None",
    "holder.from_anything": "Any | None",
    "holder.unreachable": "Any | None",
    "holder.copy": "Any | None",
    "holder.generic": "list[Any] | None",
    "holder.slots": "list[Any | None]",
    "holder.grid": "dict[str, list[Any | None]]",
    "holder.empty": "tuple[Any, ...]",
    "holder.unfilled": "list[Any]",
    "holder.appended": "list[int | Any]",
    "holder.replaced": "list[int | Any]",
    "holder.table": "dict[str, int | Any]",
    "holder.total": "int | Any",
    "holder.closed": "str | Any",
    "lib.Dynamic().option": "Any | None",
    "lib.Unlimited().limit": "int | None",
    "lib.Plain().link": "str | None",
    # No later value differs from the first.
    "lib.never": "None",
    "lib.shadowed": "None",
    "lib.FIXED": "None",
    "holder.never": "None",
    "holder.declared": "None",
    "holder.always_empty": "tuple[()]",
    "holder.extended": "list[int]",
    "holder.count": "int",
    "lib.Unrelated().method": "None",
    "lib.Box(1).item": "int",
    # Inference does not read these bodies.
    "lib.tokens()": "AsyncIterator[int]",
    "lib.Concrete().size()": "int",
}
PRELUDE = """\
from collections.abc import AsyncIterator
from typing import Any, assert_type
from demo import lib
holder = lib.Holder(1)
"""


@pytest.fixture(scope="module")
def stubs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("later")
    files = {"demo/__init__.py": "", "demo/lib.py": LIBRARY, "demo/elsewhere.py": ELSEWHERE}
    other = make_wheel(folder, {"other/__init__.py": OTHER_LIBRARY}, "other")
    build([str(make_wheel(folder, files)), str(other)], folder / "out", print)
    return folder / "out"


@pytest.fixture(scope="module")
def errors(stubs):
    programs = {
        f"use_{number}.py": f"{PRELUDE}assert_type({expression}, {type_})"
        for number, (expression, type_) in enumerate(TYPES.items())
    }
    write_files(stubs.parent, programs)
    return run_mypy(*programs, cwd=stubs.parent, search=[stubs])


@pytest.mark.parametrize(("number", "expression"), [*enumerate(TYPES)], ids=[*TYPES])
def test_the_type_covers_each_value(errors, number, expression):
    own = [error for error in errors if error.startswith((f"use_{number}.py", "out"))]
    assert own == [], expression


def test_a_type_that_fits_keeps_its_alias(stubs):
    assert "    size: Size | None\n" in (stubs / "demo/lib.pyi").read_text()
