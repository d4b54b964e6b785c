"""A server's address, and the credentials that go to it and nowhere else."""

import ipaddress
import os
import re
import urllib.parse
import urllib.request
from collections.abc import Mapping

from sdk._backends.remote import redaction
from sdk._types.errors import InvalidRequestError

_ROUTE = re.compile(r"/(chat/completions|completions|models|embeddings)$")
_VERSION = re.compile(r"/v\d+((alpha|beta)\d*)?(/|$)")
_HEADER_NAME = re.compile(r"[\w!#$%&'*+.^`|~-]+", re.ASCII)
_HEADER_VALUE = re.compile(r"[ -~]*")
_DEPLOYMENT = re.compile(rf"(/openai)?/deployments/([^/]+)(?={_ROUTE.pattern}|$)")
_API_VERSION = re.compile(r"(api-version=[\w.-]+)?", re.ASCII)


class Endpoint:
    """No refusal here repeats what it was given, which may hold a secret."""

    def __init__(self, url: object, api_key: object, headers: object) -> None:
        parts = _split(url)
        path = parts.path.rstrip("/")
        self.deployment: str | None = None
        """The name of Azure's deployment, whose path has no version."""
        if (found := _DEPLOYMENT.search(path)) and (found[1] or parts.query):
            path, self.deployment = path[: found.end()], urllib.parse.unquote(found[2])
        elif _VERSION.search(path) or (parts.query and path):
            path = _ROUTE.sub("", path)
        else:
            path = f"{path}/v1"
        self._query = parts.query and f"?{parts.query}"
        self.api = f"{parts.scheme}://{parts.netloc}{path}"
        """Where OpenAI's routes are."""
        self.root = self.api.removesuffix("/v1")
        self.headers = _with_key(_check_headers(headers), api_key, self.deployment)
        self.secrets = redaction.secrets_in(self.headers.items())

    def url(self, route: str) -> str:
        return f"{self.api}{route}{self._query}"

    def proxy(self) -> tuple[str, str] | None:
        """The variable that names this server's proxy, and the proxy's address."""
        parts, proxies = urllib.parse.urlsplit(self.root), urllib.request.getproxies()
        scheme = next((each for each in (parts.scheme, "all") if each in proxies), None)
        hosts = (parts.netloc, parts.hostname or "")
        if scheme is None or is_loopback(hosts[1]) or any(map(urllib.request.proxy_bypass, hosts)):
            return None
        address = proxies[scheme]
        return f"{scheme.upper()}_PROXY", address if "://" in address else f"http://{address}"

    def redact(self, text: str) -> str:
        """`text` without the credentials, which servers and proxies repeat in their errors."""
        return redaction.redact(text, self.secrets)


def _split(url: object) -> urllib.parse.SplitResult:
    refusal = InvalidRequestError(
        "url must be an http:// or https:// address, such as 'http://127.0.0.1:8000/v1'"
    )
    if not isinstance(url, str) or not (url := url.strip()).isprintable() or " " in url:
        raise refusal
    try:
        parts = urllib.parse.urlsplit(url)
        is_valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        raise refusal from None
    if not is_valid:
        raise refusal
    if "@" in parts.netloc or not _API_VERSION.fullmatch(parts.query) or parts.fragment:
        raise InvalidRequestError(
            "url cannot hold a user name, password, fragment, or any query but api-version; "
            "use api_key=, headers=, or an http_client= that has params"
        )
    return parts


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _check_headers(given: object) -> dict[str, str]:
    if not isinstance(given, Mapping | None):
        raise InvalidRequestError(f"headers must be a dict, not a {type(given).__name__}")
    headers = {}
    for name, value in (given or {}).items():
        if not isinstance(name, str) or not _HEADER_NAME.fullmatch(name):
            raise InvalidRequestError("headers has a key that is not the name of an HTTP header")
        if name.lower() in ("content-length", "transfer-encoding"):
            raise InvalidRequestError(f"headers cannot set {name}: each request has its own")
        headers[name.lower()] = _check_value(value, f"headers[{name!r}]")
    return headers


def _check_value(value: object, name: str) -> str:
    if not isinstance(value, str) or not _HEADER_VALUE.fullmatch(value := value.strip()):
        raise InvalidRequestError(f"{name} must be a string of printable ASCII, on one line")
    return value


def _with_key(headers: dict[str, str], api_key: object, deployment: str | None) -> dict[str, str]:
    if "authorization" in headers:
        if api_key:
            raise InvalidRequestError("give api_key or an Authorization header, not both")
        return headers
    if api_key is None:
        if any(name.endswith("api-key") for name in headers):
            return headers  # The variable holds another server's key.
        key = _check_value(os.environ.get("SDK_API_KEY", ""), "SDK_API_KEY")
    else:
        key = _check_value(api_key, "api_key")
    if not key:
        return headers
    # Azure takes a bearer to be an Entra token.
    return ({"api-key": key} if deployment else {"authorization": f"Bearer {key}"}) | headers
