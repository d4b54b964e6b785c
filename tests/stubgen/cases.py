"""Pairs of a library module and a program that uses it.

Each program must pass strict mypy against the module's source and against its stub. A line that
has to be refused carries a `type: ignore`, which strict mode reports if no error needs it.
"""

SHARED = {
    "demo/__init__.py": '''
        """SECRET docstring."""
        import os
        from . import shapes
        from .shapes import Circle, Square as Box
        from .starred import *
        raise SystemExit("SECRET: this package must never be imported")
    ''',
    "demo/shapes.py": """
        from decimal import Decimal
        class Circle: ...
        class Square: ...
        def make() -> dict[str, Decimal]: return {}
    """,
    "demo/starred.py": """
        __all__ = ["first"]
        __all__ += ["second"]
        __all__.append("third")
        first, second = 1, "two"
        third = fourth = 3.0
    """,
    "demo/middle.py": "from demo.shapes import Circle, Square as Renamed",
    "demo/loose/deep.py": "class Deep: ...",
    "demo/native.py": "def call(x): return x",
    "demo/native.pyi": 'def call(x: int) -> str:\n    """SECRET docstring."""',
}

CASES = {
    "aliases": (
        """
        from typing import Annotated, Literal, NamedTuple, NewType, TypeAlias, TypedDict, TypeVar
        from demo.shapes import Circle
        Mode = Literal["fast", "Circle"]
        Shapes: TypeAlias = "list[Circle]"
        Count = Annotated[int, "SECRET"]
        UserId = NewType("UserId", int)
        T = TypeVar("T", bound="Circle")
        Row = TypedDict("Row", {"shape": "Circle"})
        Pair = NamedTuple("Pair", [("left", "Circle")])
        def run(mode: Mode, shapes: Shapes, shape: T) -> tuple[T, Count, UserId, Row, Pair]:
            raise ValueError("SECRET")
        """,
        """
        result = lib.run("fast", [demo.Circle()], demo.Circle())
        assert_type(result[:3], tuple[demo.Circle, int, lib.UserId])
        assert_type(result[3]["shape"], demo.Circle)
        assert_type(result[4].left, demo.Circle)
        lib.run("slow", [], demo.Circle())  # type: ignore[arg-type]
        """,
    ),
    "variables": (
        """
        from typing import Final
        from demo import shapes
        table = shapes.make()  # SECRET comment
        LIMIT: Final = 3
        NAMES: Final = frozenset({"SECRET"})
        pair = (1, "SECRET")
        kind = shapes.Circle if table else shapes.Square
        def scale(value: int, by: int = len("SECRET")) -> float: return 1.0
        also = scale
        if (found := len(table)):
            for index, key in enumerate(table): ...
        geometry = shapes
        """,
        """
        assert_type(lib.table, dict[str, Decimal])
        limit: Literal[3] = lib.LIMIT
        assert_type(lib.NAMES, frozenset[str])
        assert_type(lib.pair, tuple[int, str])
        assert_type((lib.found, lib.index, lib.key), tuple[int, int, str])
        assert_type(lib.also(value=1), float)
        lib.also(by=1)  # type: ignore[call-arg]
        assert_type(lib.geometry.Circle(), demo.Circle)
        """,
    ),
    "attributes": (
        """
        from typing import ClassVar, Generic, TypeVar
        T = TypeVar("T")
        class Base(Generic[T]):
            kind: ClassVar[str] = "base"
            def __init__(self, item: T, size: int | None) -> None:
                from demo.shapes import make
                self.item = item
                self.size = size
                self.list = [item]
                self.table = make()
                self.late = None
                if size:
                    self.late = "SECRET"
        class Child(Base[str]):
            kind = "child"
            def __init__(self) -> None:
                self.size = 3
        """,
        """
        child = lib.Child()
        assert_type(child.item, str)
        assert_type(child.list, list[str])
        assert_type(child.size, int | None)
        assert_type(child.late, str | None)
        assert_type(child.table, dict[str, Decimal])
        assert_type(lib.Child.kind, str)
        child.absent  # type: ignore[attr-defined]
        """,
    ),
    "fields": (
        """
        from dataclasses import InitVar, dataclass, field
        from typing import Callable, TypeVar, dataclass_transform, overload
        import msgspec
        T = TypeVar("T")
        @overload
        def config(cls: T) -> T: ...
        @overload
        def config() -> Callable[[T], T]: ...
        @dataclass_transform(field_specifiers=(field,))
        def config(cls: object = None) -> object: return cls
        @config
        class Settings:
            name: str = field(repr=False)
            scale: InitVar[float] = 1.0
            tags: list[str] = field(default_factory=lambda: ["SECRET"], metadata={"a": "SECRET"})
            hidden: int = field(init=False)
            shared = 3
            def __post_init__(self, scale: float) -> None:
                self.derived = [scale]
        @dataclass(frozen=True, order=True)
        class Frozen:
            value: int
        class Params(msgspec.Struct, kw_only=True):
            count: int
            stop: list[str] = msgspec.field(default_factory=list)
            def __post_init__(self) -> None:
                self.cached = self.count
        """,
        """
        settings = lib.Settings("a", scale=2.0)
        assert_type(settings.derived, list[float])
        assert_type(settings.shared, int)
        lib.Settings()  # type: ignore[call-arg]
        lib.Settings("a", hidden=1)  # type: ignore[call-arg]
        lib.Settings("a", derived=[])  # type: ignore[call-arg]
        lib.Settings("a", shared=1)  # type: ignore[call-arg]
        assert_type(lib.Frozen(1) < lib.Frozen(2), bool)
        lib.Frozen(1).value = 2  # type: ignore[misc]
        assert_type(lib.Params(count=1).cached, int)
        lib.Params(count=1, cached=2)  # type: ignore[call-arg]
        """,
    ),
    "functions": (
        """
        from collections.abc import AsyncIterator, Callable, Iterator
        from contextlib import asynccontextmanager
        from typing import ParamSpec, overload
        P = ParamSpec("P")
        def counted(note: object) -> Callable[[Callable[P, str]], Callable[P, int]]:
            raise NotImplementedError
        @counted(lambda: "SECRET")
        def name(first: str, /, *, upper: bool = False) -> str: return first
        async def tokens() -> AsyncIterator[int]:
            yield 1
        async def outer() -> int:
            def inner() -> Iterator[int]:
                yield 1
            return 1
        @asynccontextmanager
        async def opened() -> AsyncIterator[str]:
            yield "SECRET"
        @overload
        def echo(value: int) -> int: ...
        @overload
        def echo(value: str) -> str: ...
        def echo(value: object) -> object: return value
        class Gauge:
            @property
            def level(self) -> int: return 1
            @level.setter
            def level(self, value: int) -> None: ...
            @property
            def fixed(self) -> int: return 1
        """,
        """
        assert_type(lib.name("a", upper=True), int)
        lib.name("a", True)  # type: ignore[call-arg]
        assert_type(lib.echo("a"), str)
        lib.Gauge().level = 2
        lib.Gauge().fixed = 2  # type: ignore[misc]
        async def main() -> None:
            async for token in lib.tokens():
                assert_type(token, int)
            assert_type(await lib.outer(), int)
            async with lib.opened() as text:
                assert_type(text, str)
        """,
    ),
    "classes": (
        """
        import abc
        import enum
        from typing import ClassVar, NamedTuple, Protocol
        class Colour(enum.Enum):
            RED = 1
            BLUE = enum.auto()
            GREY = len("SECRET")
        class Point(NamedTuple):
            x: int
            y: int = 0
        class Tunable(Protocol):
            tunable: ClassVar[bool] = True
        class Model(Tunable): ...
        class Base(abc.ABC):
            @abc.abstractmethod
            def run(self) -> None: ...
        class StillAbstract(Base): ...
        """,
        """
        colour: Literal[lib.Colour.BLUE] = lib.Colour.BLUE
        assert_type(lib.Colour.RED.value, Literal[1])
        assert_type(lib.Colour.GREY.value, int)
        assert_type(lib.Colour.BLUE.value, int)
        assert_type(lib.Point(1)._fields, tuple[str, str])
        assert_type(lib.Model().tunable, bool)
        lib.StillAbstract()  # type: ignore[abstract]
        """,
    ),
    "conditions": (
        """
        import sys
        from typing import TYPE_CHECKING
        if not TYPE_CHECKING:
            def __getattr__(name): ...
        else:
            from demo.shapes import Circle
        if sys.version_info < (3, 9) or sys.platform == "emscripten":
            def pick() -> bytes: ...
        else:
            def pick() -> "Circle": raise NotImplementedError
        try:
            ready = True
        except ImportError:
            ready = False
        """,
        """
        assert_type(lib.pick(), demo.Circle)
        assert_type(lib.ready, bool)
        lib.anything  # type: ignore[attr-defined]
        """,
    ),
    "imports": (
        """
        import demo.loose.deep
        import demo.native
        import demo.shapes as forms
        from demo.starred import *
        def find() -> tuple[demo.loose.deep.Deep, forms.Square]: raise NotImplementedError
        """,
        """
        import demo.loose.deep
        import demo.native
        assert_type(lib.find(), tuple[demo.loose.deep.Deep, demo.shapes.Square])
        assert_type(demo.native.call(1), str)
        assert_type((demo.first, demo.second, demo.third), tuple[int, str, float])
        demo.fourth  # type: ignore[attr-defined]
        """,
    ),
    "standard_submodules": (
        "from xml.sax.saxutils import escape",
        """
        import xml
        assert_type(xml.sax.saxutils.escape(""), str)
        """,
    ),
    "constructor_only_fields": (
        """
        from dataclasses import KW_ONLY, InitVar, dataclass, field
        from typing import ClassVar
        @dataclass
        class Job:
            kind: ClassVar[str] = ""
            name: str
            seed: InitVar[int] = 0
            done: bool = field(default=False, init=False)
            _: KW_ONLY
            size: int = field()
            def __post_init__(self, seed: int) -> None: ...
        """,
        """
        lib.Job("a", 1, size=2)
        lib.Job("a", seed="1", size=2)  # type: ignore[arg-type]
        lib.Job("a")  # type: ignore[call-arg]
        lib.Job("a", size=2, done=True)  # type: ignore[call-arg]
        lib.Job("a", size=2).seed  # type: ignore[attr-defined]
        """,
    ),
    "type_comments": (
        """
        def whole(a, b=1, *rest):
            # type: (str, int, *bytes) -> list[str]
            return [a]
        class Holder:
            def each(
                self,
                a,  # type: int
            ):
                # type: (...) -> str
                return ""
        """,
        """
        assert_type(lib.whole("a", 2, b""), list[str])
        lib.whole(1)  # type: ignore[arg-type]
        assert_type(lib.Holder().each(1), str)
        lib.Holder().each("a")  # type: ignore[arg-type]
        """,
    ),
    "reexports": (
        """
        from demo import Box
        from demo.middle import Circle, Renamed
        def both(box: Box) -> tuple[Circle, Renamed]: raise NotImplementedError
        """,
        """
        assert_type(lib.both(demo.Box()), tuple[demo.Circle, demo.shapes.Square])
        """,
    ),
}
