"""Lark terminals for the JSON numbers in a range.

llguidance's own ranges have no exponents, so a model that begins `3e-05` would be left with `3`.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal

_WHOLE = "(0|[1-9][0-9]*)"
# Far more than a float holds. Left free, a small model writes digits until the length limit.
_DIGITS = 40
_FRACTION = rf"(\.(0{{1,{_DIGITS}}}|0{{0,{_DIGITS}}}[1-9][0-9]{{0,{_DIGITS}}}))?"
_MANTISSA_END = r"(\.[0-9]{1,16})?"
# Up to 1, the `8` of 85 is allowed, as the start of `8e-05`. A model that meant 85 then pads with
# digits, and an exponent forced on it would be a wrong value. It may end, for validation to refuse.
_OVERRUN = r"[1-9]\.[0-9]{17}"
_ZEROS = f"0{{0,{_DIGITS}}}"
_ZERO, _ONE, _TEN = Decimal(0), Decimal(1), Decimal(10)
_SMALLEST, _LARGEST = Decimal(f"1e-{_DIGITS}"), Decimal(f"1e{_DIGITS}")
_LEAST_EXPONENT, _MOST_EXPONENT = -999, 308
_FLOAT_EXPONENT = "([0-2]?[0-9]{1,2}|30[0-8])"


@dataclass(frozen=True)
class Range:
    low: Decimal = Decimal("-Infinity")
    high: Decimal = Decimal("Infinity")
    holds_low: bool = True
    holds_high: bool = True

    def __and__(self, other: "Range") -> "Range":
        low, lacks_low = max((r.low, not r.holds_low) for r in (self, other))
        high, holds_high = min((r.high, r.holds_high) for r in (self, other))
        return Range(low, high, not lacks_low, holds_high)

    def __neg__(self) -> "Range":
        return Range(
            self.high.copy_negate(), self.low.copy_negate(), self.holds_high, self.holds_low
        )

    def __bool__(self) -> bool:
        return self.low < self.high or (
            self.low == self.high and self.holds_low and self.holds_high
        )

    def __contains__(self, number: Decimal) -> bool:
        return bool(self & Range(number, number))

    def shifted(self, places: int) -> "Range":
        """Times a power of ten."""
        low, high = _shifted(self.low, places), _shifted(self.high, places)
        return Range(low, high, self.holds_low, self.holds_high)

    def whole(self) -> "Range":
        """The same integers, between limits that are integers."""
        low = self.low.to_integral_value("ROUND_CEILING")
        high = self.high.to_integral_value("ROUND_FLOOR")
        if low == self.low and not self.holds_low and low.is_finite():
            low = Decimal(int(low) + 1)
        if high == self.high and not self.holds_high and high.is_finite():
            high = Decimal(int(high) - 1)
        return Range(low, high)


def integers(bounds: Range) -> str | None:
    """`None` if the range has none."""
    return _either(
        [f"{sign}{_integers(side.whole())}" for sign, side in sides(bounds.whole()) if side.whole()]
    )


def _integers(side: Range) -> str:
    """A fraction may end as it is, for validation to refuse.

    A model that means 3.7 cannot be told from one that begins `3.7e3`, and an exponent forced on it
    would give 37.
    """
    # Below 10 no fraction leads to an integer, so a rating from 1 to 5 is always valid.
    fraction = r"(\.(0{1,17}|0{0,6}[1-9][0-9]?))?" if side.high >= _TEN else r"(\.0{1,17})?"
    plain = f"{_plain(side, _WHOLE + fraction, '')} {_exponents(0, 0)}?"
    return f"({' | '.join(filter(None, [plain, _scaled(side)]))})"


def _scaled(side: Range) -> str | None:
    """Integers with an exponent, such as `1.25e3`, and their mantissas alone."""
    is_open = side.high > _LARGEST
    last = min(max(side.low.adjusted(), 16), _DIGITS) if is_open else side.high.adjusted()
    scaled = []
    for power in range(1, last + 1):
        if mantissas := side.shifted(-power) & Range(low=_ONE):
            shape = rf"{_WHOLE}(\.[0-9]{{1,{power}}}0{{0,17}})?"
            up = _exponents(power, _MOST_EXPONENT if is_open and power == last else power)
            scaled.append(f"{_plain(mantissas, shape, '')} ({up} | /[eE]-[0-9]{{1,3}}/)?")
    return rf"({_either(scaled)} & /.*([eE].*|\..*[1-9]|\.0+)/)" if scaled else None


def respellings(listed: Iterable[Decimal]) -> str | None:
    """Exactly these numbers, with zeros after the point or with an exponent."""
    forms: list[str] = []
    powers: defaultdict[tuple[str, bool], list[str]] = defaultdict(list)
    for number in listed:
        first = number.adjusted()
        forms += [_with_point(number)] if first < 3 else []
        for power in (first, *range(max(first - 2, 1), first)):
            mantissa = _shifted(number, -power)
            if mantissa == int(mantissa):
                powers[rf"{int(mantissa)}(\.0{_ZEROS})?", power < 0].append(str(abs(power)))
            elif power != 1:  # Else 4.5 would be led on to 45.
                powers[_with_point(mantissa), power < 0].append(str(abs(power)))
    forms += [f"{m}{_exponent(is_down, '|'.join(p))}" for (m, is_down), p in powers.items()]
    return f"/{'|'.join(forms)}/" if forms else None


def _with_point(number: Decimal) -> str:
    whole, _, fraction = f"{number:f}".partition(".")
    return rf"{whole}\.{fraction.rstrip('0') or 0}{_ZEROS}"


def numbers(bounds: Range, *, any_length: bool = False) -> str | None:
    """`any_length` is for exact decimals."""
    fraction = r"(\.[0-9]+)?" if any_length else _FRACTION
    down, up = "-[0-9]{1,3}", "[+]?" + ("[0-9]{1,3}" if any_length else _FLOAT_EXPONENT)
    if bounds == Range():
        return f"/-?{_WHOLE}{fraction}([eE]({down}|{up}))?/"
    forms = []
    for sign, side in sides(bounds):
        # Any numeral in the range may take an exponent that cannot lead out of it.
        safe = [down] * (side.low == 0) + [up] * side.high.is_infinite()
        exponent = f" /[eE]({'|'.join(safe)})/?" if safe else ""
        forms.append(_plain(side, _WHOLE + fraction, sign) + exponent)
        ending = fraction if any_length else _MANTISSA_END
        forms += _scientific(side, ending, sign)
        for digits in (0, 2, 3):
            # Only where a plain numeral could begin so, lest an exponent be forced on 150.
            least = _TEN ** (digits - 1)
            reach = side if side.high >= least * 10 else side & Range(low=least)
            if digits or side.low < least:
                forms += _scientific(reach, ending, sign, digits)
        if side.high < _TEN and side.low < _ONE and not any_length:
            forms.append(f"{sign}/{_OVERRUN}/")
    if bounds.low < 0 and _ZERO in bounds:
        forms.append('"-0.0"')
    return _either(forms)


def sides(bounds: Range) -> Iterator[tuple[str, Range]]:
    """The magnitudes that are written with no sign, and those that are written with a minus."""
    if positive := bounds & Range(low=_ZERO):
        yield "", positive
    if negative := -bounds & Range(low=_ZERO, holds_low=False):
        yield '"-" ', negative


def _scientific(side: Range, ending: str, sign: str, digits: int = 1) -> Iterator[str]:
    """With that many digits before the point. With none, it begins `0.`."""
    if not side or side.high == 0:
        return
    mantissa = f"[1-9][0-9]{{{digits - 1}}}{ending}" if digits else r"0\.[1-9][0-9]{0,16}"
    mantissas = Range(_ONE, _TEN, holds_high=False).shifted(digits - 1)
    first = side.low.adjusted() if side.low else _LEAST_EXPONENT
    last = side.high.adjusted() if side.high.is_finite() else max(first, _MOST_EXPONENT)
    first, last = max(first - digits + 1, _LEAST_EXPONENT), last - digits + 1
    for edge in sorted({first, last}):
        if at_edge := side.shifted(-edge) & mantissas:
            yield f"{_plain(at_edge, mantissa, sign)} {_exponents(edge, edge)}"
    if last - first > 1:
        yield f"{sign}/{mantissa}/ {_exponents(first + 1, last - 1)}"


def _exponent(is_negative: bool, digits: object) -> str:
    return f"[eE]{'-' if is_negative else '[+]?'}0{{0,2}}({digits})"


def _exponents(first: int, last: int) -> str:
    if first == last:
        return f"/{_exponent(first < 0, abs(first))}/"
    forms = [
        f"{sign or '/[+]?/ '}/0{{0,2}}/ {_plain(side, _WHOLE, '')}"
        for sign, side in sides(Range(Decimal(first), Decimal(last)))
    ]
    return f"(/[eE]/ {_either(forms)})"


def _plain(side: Range, shape: str, sign: str) -> str:
    """The numerals of `shape`, which has no sign or exponent, that lie in `side`."""
    terms = [f"/{shape}/"]
    # A limit with too many digits to spell is moved outwards.
    low = _ZERO if side.low < _SMALLEST else min(side.low, _LARGEST)
    holds_low = side.holds_low if side.low in (low, 0) else low > 0
    if low or not holds_low:
        terms.append(f"/{_above(low, or_equal=holds_low)}/")
    if side.high <= _LARGEST:
        high = max(side.high, _SMALLEST) if side.high else _ZERO
        terms.append(f"~/{_above(high, or_equal=not side.holds_high)}/")
    return f"{sign}({' & '.join(terms)})"


def _above(limit: Decimal, *, or_equal: bool) -> str:
    """A regex for the numerals above `limit`: longer, or greater at the first digit to differ."""
    whole, _, fraction = f"{limit.copy_abs():f}".partition(".")
    fraction = fraction.rstrip("0")
    rest = r"(\.[0-9]*)?"
    forms = [f"[0-9]{{{len(whole) + 1},}}{rest}"]
    for at, digit in enumerate(whole):
        if digit != "9":
            forms.append(f"{whole[:at]}[{int(digit) + 1}-9][0-9]{{{len(whole) - at - 1}}}{rest}")
    for at, digit in enumerate(fraction):
        if digit != "9":
            forms.append(rf"{whole}\.{fraction[:at]}[{int(digit) + 1}-9][0-9]*")
    forms.append(rf"{whole}\.{fraction}" + ("[0-9]*" if or_equal else "0*[1-9][0-9]*"))
    if or_equal and not fraction:
        forms.append(whole)
    return "|".join(forms)


def _shifted(value: Decimal, places: int) -> Decimal:
    """Exactly, which `scaleb` is not."""
    sign, digits, exponent = value.as_tuple()
    return Decimal((sign, digits, exponent + places)) if isinstance(exponent, int) else value


def _either(forms: list[str]) -> str | None:
    return f"({' | '.join(forms)})" if forms else None
