"""Patterns for the values of `format`. One that is not here allows any string.

llguidance's own refuse values that Python's types hold: a time with no zone, a fraction of a second
in a duration, a URL or an address with letters outside ASCII.
"""

QUOTED = "x-quoted"
"""The SDK's own keyword: this number is written inside a string, with any count of digits."""

_LEAP_PAIR = "(0[48]|[2468][048]|[13579][26])"
_YEAR = "([1-9][0-9]{3}|0[1-9][0-9]{2}|00[1-9][0-9]|000[1-9])"
DATE = (
    f"({_YEAR}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)"
    f"|(0[13578]|1[02])-31)|([0-9]{{2}}{_LEAP_PAIR}|{_LEAP_PAIR}00)-02-29)"
)
_HOUR_MINUTE = "([01][0-9]|2[0-3]):[0-5][0-9]"
TIME = rf"{_HOUR_MINUTE}:[0-5][0-9](\.[0-9]{{1,12}})?"
ZONE = f"([Zz]|[+-]{_HOUR_MINUTE})"


def _some_of(units: str) -> str:
    """Amounts of at least one of these units, in their order."""
    amounts = [rf"[0-9]+(\.[0-9]+)?{unit}" for unit in units]
    tails = (one + "".join(f"({a})?" for a in amounts[i + 1 :]) for i, one in enumerate(amounts))
    return f"({'|'.join(tails)})"


HEX = "[0-9a-fA-F]"
_OCTET = "(25[0-5]|2[0-4][0-9]|1[0-9]{2}|[1-9]?[0-9])"
_IPV4 = rf"({_OCTET}\.){{3}}{_OCTET}"


def _ipv6() -> str:
    group = f"{HEX}{{1,4}}"
    last_two = f"({group}:{group}|{_IPV4})"
    forms = [f"({group}:){{6}}{last_two}"]
    for after in range(8):  # The groups after `::`, which stands for at least one.
        head = f"(({group}:){{0,{6 - after}}}{group})?" if after < 7 else ""
        tail = f"({group}:){{{after - 2}}}{last_two}" if after > 1 else group * after
        forms.append(f"{head}::{tail}")
    return f"({'|'.join(forms)})"


def _uuid(version: str, variant: str) -> str:
    return f"{HEX}{{8}}-{HEX}{{4}}-{version}{HEX}{{3}}-{variant}{HEX}{{3}}-{HEX}{{12}}"


_IPV6 = _ipv6()
_SCOPE = "(%[a-zA-Z0-9_.-]+)?"
_IPV4_BLOCK = f"{_IPV4}(/(3[0-2]|[12]?[0-9]))?"
_IPV6_BLOCK = f"{_IPV6}(/(12[0-8]|1[01][0-9]|[1-9]?[0-9]))?"
_LETTER = r"[a-zA-Z0-9[^\x00-\x7F]]"
_LABEL = f"{_LETTER}([-{_LETTER}]*{_LETTER})?"
_ATOM = rf"[-!#$%&'*+/=?^_`{{|}}~{_LETTER}]+"
NUMERAL = r"[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][+-]?[0-9]+)?"
URL_REST = r'[^\x00-\x20"<>\x7F]'

PATTERNS = {
    "date": DATE,
    "time": f"{TIME}{ZONE}?",
    "date-time": f"{DATE}[Tt]{TIME}{ZONE}?",
    "duration": f"-?P({_some_of('YMWD')}(T{_some_of('HMS')})?|T{_some_of('HMS')})",
    "uuid": _uuid(HEX, HEX),
    **{f"uuid{version}": _uuid(version, "[89abAB]") for version in "1345678"},
    "ipv4": _IPV4,
    "ipv6": f"{_IPV6}{_SCOPE}",
    "ipvanyaddress": f"{_IPV4}|{_IPV6}{_SCOPE}",
    **dict.fromkeys(("ipv4network", "ipv4interface"), _IPV4_BLOCK),
    **dict.fromkeys(("ipv6network", "ipv6interface"), _IPV6_BLOCK),
    **dict.fromkeys(("ipvanynetwork", "ipvanyinterface"), f"{_IPV4_BLOCK}|{_IPV6_BLOCK}"),
    "hostname": rf"{_LABEL}(\.{_LABEL})*\.?",
    "email": rf'({_ATOM}(\.{_ATOM})*|"[^"]*")@({_LABEL}(\.{_LABEL})*|\[[^\[\]]+\])',
    "uri": f"[a-zA-Z][a-zA-Z0-9+.-]*:{URL_REST}*",
    "fraction": f"{NUMERAL}|[+-]?[0-9]+/0*[1-9][0-9]*",
}
