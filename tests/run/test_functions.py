"""What `run` gives to a function, and what it sends back to the model."""

import asyncio
import contextvars
import dataclasses
import datetime
import enum
import functools
import threading
from decimal import Decimal

import pydantic
import pytest

import sdk
from sdk._types.events import new_call
from sdk.testing import call


class Seat(enum.Enum):
    AISLE = "aisle"


class Trip(pydantic.BaseModel):
    day: datetime.date
    seat: Seat


@dataclasses.dataclass
class Point:
    x: int


def results(run, tools, *calls):
    """What the model is sent for one turn's calls."""
    fake = sdk.testing.model([list(calls), "Done."])
    assert run(fake, "Go.", tools=tools).reply.text == "Done."
    return [m["content"] for m in fake.requests[1].messages if m["role"] == "tool"]


def test_arguments_arrive_in_their_annotated_types(run):
    given = []

    def book(trip: Trip, stops: tuple[Point, ...], price: Decimal, note: str = "none") -> None:
        given.extend([trip, stops, price, note])

    trip = '{"day": "2030-01-02", "seat": "aisle"}'
    text = f'{{"trip": {trip}, "stops": [{{"x": 1}}], "price": 0.12345678901234567891}}'
    assert results(run, [book], new_call("book", text)) == ["null"]
    assert given == [
        Trip(day=datetime.date(2030, 1, 2), seat=Seat.AISLE),
        (Point(1),),
        Decimal("0.12345678901234567891"),
        "none",
    ]


def test_each_kind_of_parameter_is_filled():
    def join(
        a: int,
        b: int = 2,
        /,
        c: int = pydantic.Field(3, ge=0),
        *,
        d: str = pydantic.Field(alias="D"),
    ) -> str:
        return repr((a, b, c, d))

    calls = call(join, a=1, D="x"), new_call("join", '{"b": 5, "a": 4, "D": "raw\nbreak"}')
    assert results(sdk.Model.run, [join], *calls) == ["(1, 2, 3, 'x')", r"(4, 5, 3, 'raw\nbreak')"]


def test_every_kind_of_callable_runs_in_the_order_of_the_calls(run):
    order = []

    async def slow(n: int) -> int:
        await asyncio.sleep(0.01)
        order.append(n)
        return n

    def plain(n: int) -> int:
        order.append(n)
        return n

    @functools.wraps(slow, assigned=())
    def wrapper(n):
        return slow(n)

    class Lookup:
        async def __call__(self, n: int) -> int:
            return await slow(n)

        def method(self, n: int) -> int:
            return plain(n)

    tools = [slow, plain, wrapper, Lookup(), Lookup().method]
    assert results(run, tools, *(call(t, n=n) for n, t in enumerate(tools))) == list("01234")
    assert order == list(range(5))


def test_async_functions_share_a_loop_and_all_see_the_callers_context(run):
    user, loops = contextvars.ContextVar("user"), set()

    async def ask() -> str:
        loops.add(asyncio.get_running_loop())
        return user.get()

    def tell() -> str:
        return user.get()

    user.set("Ada")
    assert results(run, [ask, tell], call(ask), call(tell), call(ask)) == ["Ada"] * 3
    assert len(loops) == 1
    assert loops.pop().is_closed()
    assert "sdk-tools" not in [thread.name for thread in threading.enumerate()]


def test_aio_keeps_sync_functions_off_its_loop_and_async_ones_on_it():
    def blocking() -> bool:
        return threading.current_thread() is threading.main_thread()

    async def waiting() -> bool:
        return blocking()

    def run(model, *args, **options):
        return asyncio.run(model.aio.run(*args, **options))

    assert results(run, [blocking, waiting], call(blocking), call(waiting)) == ["false", "true"]


@pytest.mark.parametrize(
    ("wrong", "told"),
    [
        (call("pay", amount="lots"), "amount: Input should be a valid integer"),
        (call("pay", amount=0), "amount: Input should be greater than 0"),
        (call("pay"), "amount: Field required"),
        (call("pay", amount=1, amuont=2), "no argument 'amuont'; it takes amount"),
        (call("pay", amount=1, account="theirs"), "no argument 'account'; it takes amount"),
        (new_call("pay", "[1]"), "not a JSON object: [1]"),
        (call("print", amount=1), "there is no tool 'print'; the tools are: pay"),
        (call("results"), "there is no tool 'results'"),
    ],
)
def test_a_wrong_call_runs_nothing_and_the_model_is_told_why(wrong, told):
    paid = []

    def pay(amount: pydantic.PositiveInt, account: str) -> str:
        paid.append((amount, account))
        return "Paid."

    tools = [functools.partial(pay, account="mine")]
    error, result = results(sdk.Model.run, tools, wrong, call("pay", amount=5))
    assert error.startswith("Error: ")
    assert told in error
    assert (result, paid) == ("Paid.", [(5, "mine")])


SECRET = "postgres://app:hunter2@db/app"


def test_the_model_gets_an_errors_type_and_the_log_gets_the_rest(run, caplog):
    def find() -> None:
        raise KeyError(SECRET)

    async def fetch() -> None:
        raise sdk.TransportError(SECRET)

    def first() -> None:
        next(iter(()))

    def check() -> None:
        raise AssertionError(SECRET)

    def connect():
        raise ValueError(SECRET)

    def query(database: str = pydantic.Field(default_factory=connect)) -> None: ...

    tools = [find, fetch, first, check, query]
    kinds = ["KeyError", "TransportError", "RuntimeError", "AssertionError", "ValueError"]
    assert results(run, tools, *map(call, tools)) == [f"Error: {kind}" for kind in kinds]
    logged = [(r.name, r.levelname, r.exc_info[0].__name__) for r in caplog.records]
    assert logged == [("sdk", "WARNING", kind) for kind in kinds]
    assert SECRET in caplog.text


def test_the_model_reads_a_tool_error_without_its_cause(run, caplog):
    class NoCityError(sdk.ToolError):
        pass

    def find() -> None:
        raise sdk.ToolError("no such city \ud83d") from OSError(SECRET)

    async def fetch() -> None:
        raise NoCityError("try Oslo")

    told = results(run, [find, fetch], call(find), call(fetch))
    assert (told, caplog.records) == (["Error: no such city \ufffd", "Error: try Oslo"], [])


@pytest.mark.parametrize("name", ["ask", "aask", "lazy", "nested", "wrapped", "grouped"])
def test_a_script_that_runs_out_in_a_tool_fails_the_test(run, name):
    inner = sdk.testing.model([])

    def ask() -> str:
        return inner.chat("Hi.").text

    async def aask() -> str:
        return (await inner.aio.chat("Hi.")).text

    def lazy():
        yield ask()

    def nested() -> str:
        return str(sdk.testing.model([call(ask), "Never."]).run("Go.", tools=[ask]))

    def wrapped() -> str:
        try:
            return ask()
        except Exception:
            raise sdk.ToolError("try later") from None

    async def grouped() -> None:
        async with asyncio.TaskGroup() as group:
            group.create_task(aask())

    fake = sdk.testing.model([call(name), "Never."])
    with pytest.raises(sdk.testing.ScriptError, match="run out after 0 replies"):
        run(fake, "Go.", tools=[ask, aask, lazy, nested, wrapped, grouped])
    assert len(fake.requests) == 1


def test_a_generator_gives_its_items_or_its_error(run):
    def count(fails: bool):
        yield 1
        if fails:
            raise OSError("disk")

    async def acount(fails: bool):
        for item in count(fails):
            yield item

    calls = [call(tool, fails=fails) for tool in (count, acount) for fails in (False, True)]
    assert results(run, [count, acount], *calls) == ["[1]", "Error: OSError"] * 2


class Stop(BaseException):
    pass


@pytest.mark.parametrize("kind", [Stop, SystemExit, pytest.fail.Exception, pytest.skip.Exception])
@pytest.mark.parametrize("name", ["stop", "astop"])
def test_what_is_no_exception_ends_the_run(run, kind, name):
    def stop() -> None:
        raise kind

    async def astop() -> None:
        raise kind

    fake = sdk.testing.model([call(name), "Never."])
    with pytest.raises(kind):
        run(fake, "Go.", tools=[stop, astop])
    assert len(fake.requests) == 1
