# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
__version__: str
__version_info__: tuple[int, ...]
unicode = str
system: str
def user_data_dir(
    appname: Any = None,
    appauthor: Any = None,
    version: Any = None,
    roaming: Any = False,
) -> Any: ...
def site_data_dir(
    appname: Any = None,
    appauthor: Any = None,
    version: Any = None,
    multipath: Any = False,
) -> Any: ...
def user_config_dir(
    appname: Any = None,
    appauthor: Any = None,
    version: Any = None,
    roaming: Any = False,
) -> Any: ...
def site_config_dir(
    appname: Any = None,
    appauthor: Any = None,
    version: Any = None,
    multipath: Any = False,
) -> Any: ...
def user_cache_dir(
    appname: Any = None,
    appauthor: Any = None,
    version: Any = None,
    opinion: Any = True,
) -> Any: ...
def user_state_dir(
    appname: Any = None,
    appauthor: Any = None,
    version: Any = None,
    roaming: Any = False,
) -> Any: ...
def user_log_dir(
    appname: Any = None,
    appauthor: Any = None,
    version: Any = None,
    opinion: Any = True,
) -> Any: ...
class AppDirs:
    def __init__(
        self,
        appname: Any = None,
        appauthor: Any = None,
        version: Any = None,
        roaming: Any = False,
        multipath: Any = False,
    ) -> None: ...
    @property
    def user_data_dir(self) -> Any: ...
    @property
    def site_data_dir(self) -> Any: ...
    @property
    def user_config_dir(self) -> Any: ...
    @property
    def site_config_dir(self) -> Any: ...
    @property
    def user_cache_dir(self) -> Any: ...
    @property
    def user_state_dir(self) -> Any: ...
    @property
    def user_log_dir(self) -> Any: ...
    appname: Any
    appauthor: Any
    version: Any
    roaming: Any
    multipath: Any
def _get_win_folder_from_registry(csidl_name: Any) -> Any: ...
def _get_win_folder_with_pywin32(csidl_name: Any) -> Any: ...
def _get_win_folder_with_ctypes(csidl_name: Any) -> Any: ...
def _get_win_folder_with_jna(csidl_name: Any) -> Any: ...
_get_win_folder = _get_win_folder_with_pywin32
appname: str
appauthor: str
props: tuple[str, str, str, str, str, str, str]
dirs: AppDirs
prop: str
