"""Ask chardet for a file's encoding."""

import codecs

WINDOW = 2**14
"""The bytes that chardet scores. Given more, it would name an encoding for them by no evidence."""

# With every encoding that chardet knows, more short files go to a rare one.
_ENCODINGS = """
    ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be
    cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256 cp1257 cp874 cp866 koi8-r koi8-u iso8859-2
    cp932 euc_jis_2004 gb18030 big5hkscs cp949
"""
# Of short files whose two best readings are this close in confidence, most were read wrongly.
_TIE = 0.0005


def detect(data: bytes) -> list[str]:
    """The best codec's name, and then those of any that fit as well and give other text.

    What is mostly UTF-8 is UTF-8, so that its reader refuses the rest.
    """
    import chardet

    ranked = chardet.detect_all(
        data,
        ignore_threshold=True,
        max_bytes=WINDOW,
        include_encodings=_ENCODINGS.split(),
        compat_names=False,
    )
    best = ranked[0]["encoding"] or "utf-8"
    if best.startswith("utf"):
        return [best]
    text, _ = codecs.utf_8_decode(data[:WINDOW], "replace", len(data) <= WINDOW)
    if 2 * text.count("\ufffd") <= sum(not character.isascii() for character in text):
        return ["utf-8"]
    readings: dict[str, str] = {}
    for each in ranked:
        if (name := each["encoding"]) and ranked[0]["confidence"] - each["confidence"] < _TIE:
            readings.setdefault(data[:WINDOW].decode(name, "replace"), name)
    return list(readings.values())
