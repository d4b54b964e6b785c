import zipfile
from pathlib import Path

import pytest

from stubgen import acquire as acquire_module
from stubgen.acquire import acquire
from stubgen.errors import BuildError
from tests.stubgen.support import make_wheel, read_files

PACKAGE = {"demo/__init__.py": "x = 1"}


@pytest.fixture
def root(tmp_path: Path) -> Path:
    return tmp_path / "deep" / "root"


@pytest.fixture
def index(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    """A folder that the user's pip settings name as the only source of packages."""
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", tmp_path.as_uri())
    return tmp_path


def test_the_linux_wheel_comes_from_the_users_index(index: Path, root: Path) -> None:
    make_wheel(index, PACKAGE, version="1.2", platform="manylinux_2_39_x86_64")
    make_wheel(index, PACKAGE, version="1.3", platform="macosx_14_0_arm64")
    (index / "demo-1.4.tar.gz").write_bytes(b"a source archive, which must not be opened")
    said = []
    [library] = acquire("demo", root, report=said.append)
    assert said[1:] == [
        "warning: demo 1.4 has no Linux x86-64 wheel, and the last that has is 1.2",
        "Resolved it to demo 1.2",
    ]
    assert str(library.version) == "1.2"
    assert library.licences == {"LICENSE": b"Upstream's licence.\n"}


@pytest.mark.parametrize("newer", [["0.4", "0.5", "0.6", "0.7"], ["1.0"]])
def test_an_ancient_wheel_is_taken_only_on_request(index, root, newer):
    make_wheel(index, PACKAGE, version="0.3.1.dev5")
    for version in newer:
        (index / f"demo-{version}.tar.gz").touch()
    with pytest.raises(BuildError, match=rf"demo {newer[-1]} has no .* ask for demo==0.3.1.dev5"):
        acquire("demo", root)
    assert str(acquire("demo==0.3.1.dev5", root)[0].version) == "0.3.1.dev5"


def test_an_unknown_version_is_refused_with_those_that_exist(index: Path, root: Path) -> None:
    make_wheel(index, PACKAGE)
    with pytest.raises(BuildError, match=r"(?s)no Linux x86-64 wheel for 'demo==9'.*1\.2"):
        acquire("demo==9", root)


@pytest.mark.parametrize(
    ("requirement", "message"),
    [
        ("demo=1", "neither a requirement"),
        ("./checkout", "neither a requirement"),
        ("--pre", "neither a requirement"),
        ("demo @ file:///checkout", "pip might build"),
        ("demo-1.2.tar.gz", "pip might build"),
        ("demo-1.2.tar.xz", "pip might build"),
        ("demo-1.2.zip[extra]", "pip might build"),
        ("absent.whl", "no wheel file at absent.whl"),
    ],
)
@pytest.mark.usefixtures("index")
def test_a_bad_requirement_is_refused(requirement: str, message: str, root: Path) -> None:
    with pytest.raises(BuildError, match=message):
        acquire(requirement, root)


@pytest.mark.parametrize("name", ["../out.py", "demo/../../out.py", r"..\out.py", "C:/out.py"])
def test_a_path_that_escapes_is_refused(tmp_path: Path, root: Path, name: str) -> None:
    wheel = make_wheel(tmp_path, PACKAGE | {name: ""})
    with pytest.raises(BuildError, match="escapes"):
        acquire(str(wheel), root)
    assert [*read_files(tmp_path)] == [wheel.name]


def test_an_oversized_member_is_refused(tmp_path: Path, root: Path) -> None:
    wheel = make_wheel(tmp_path, PACKAGE)
    with zipfile.ZipFile(wheel, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("demo/big.py", bytes(acquire_module.MAX_MEMBER_BYTES + 1))
    with pytest.raises(BuildError, match=r"demo/big.py .* 33,554,433 bytes"):
        acquire(str(wheel), root)


def test_too_much_source_is_refused(
    tmp_path: Path, root: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(acquire_module, "MAX_TOTAL_BYTES", 1000)
    wheel = make_wheel(tmp_path, {"demo/a.py": "#" * 600, "demo/b.py": "#" * 600})
    with pytest.raises(BuildError, match="over 1,000 bytes"):
        acquire(str(wheel), root)


@pytest.mark.parametrize("damage", ["truncated", "altered"])
def test_a_corrupt_archive_is_refused(tmp_path: Path, root: Path, damage: str) -> None:
    wheel = make_wheel(tmp_path, PACKAGE)
    data = wheel.read_bytes()
    wheel.write_bytes(data[:200] if damage == "truncated" else data[:60] + bytes(20) + data[80:])
    with pytest.raises(BuildError, match=f"{wheel.name} is not a valid wheel"):
        acquire(str(wheel), root)


def test_a_wheel_with_no_package_is_refused(tmp_path: Path, root: Path) -> None:
    with pytest.raises(BuildError, match="holds no Python package"):
        acquire(str(make_wheel(tmp_path, {"demo/native.so": ""})), root)


def test_two_requirements_for_one_package_are_refused(tmp_path: Path, root: Path) -> None:
    acquire(str(make_wheel(tmp_path, PACKAGE)), root)
    with pytest.raises(BuildError, match="two requirements supply the package 'demo'"):
        acquire(str(make_wheel(tmp_path, PACKAGE, name="demo_cpu")), root)


def test_each_module_is_the_file_that_a_checker_would_read(tmp_path: Path, root: Path) -> None:
    names = ["a.py", "a.pyi", "b.pyi", "b/__init__.py", "c.py", "c/hidden.py", "d/e.py", "f-g.py"]
    files = {f"demo/{name}": "" for name in names} | {"sibling/__init__.py": ""}
    [library] = acquire(str(make_wheel(tmp_path, files)), root)
    assert {name: path.relative_to(root).as_posix() for name, path in library.files.items()} == {
        "demo": "demo/__init__.py",
        "demo.a": "demo/a.pyi",
        "demo.b": "demo/b/__init__.py",
        "demo.c": "demo/c.py",
        "demo.d": "demo/d/__init__.py",
        "demo.d.e": "demo/d/e.py",
    }
