"""`sdk.image`, and how an image is seen."""

import base64
import io
import struct
import warnings
import zlib

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import sdk

Image = pytest.importorskip("PIL.Image")


def saved(picture, kind, **options):
    picture.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def seen(source):
    from sdk._formats import pictures

    data = base64.b64decode(sdk.image(source)["image_url"]["url"].partition(",")[2])
    with pictures.opened(data, "it") as picture:
        return pictures.as_seen(picture)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF"])
def test_a_path_bytes_and_a_pillow_image_agree(kind, tmp_path):
    (path := tmp_path / "no suffix").write_bytes(
        data := saved(Image.new("RGB", (8, 4), "red"), kind)
    )
    pixels = {
        seen(each).tobytes() for each in (path, str(path), data, Image.open(io.BytesIO(data)))
    }
    assert len(pixels) == 1
    assert seen(data).getpixel((0, 0)) == pytest.approx((255, 0, 0), abs=3)


def test_it_is_seen_as_a_viewer_shows_it():
    (exif := Image.Exif())[0x0112] = 6  # A phone held upright.
    assert seen(saved(Image.new("RGB", (8, 4)), "JPEG", exif=exif)).size == (4, 8)
    assert seen(saved(Image.new("RGBA", (1, 1)), "PNG")).getpixel((0, 0)) == (255, 255, 255)
    assert seen(saved(Image.new("I;16", (1, 1), 257 * 100), "PNG")).getpixel((0, 0)) == (100,) * 3


@pytest.mark.parametrize(
    ("value", "clear", "grey"), [(5, 5, 255), (30000, 30000, 255), (100, 0, 0)]
)
def test_the_transparent_grey_of_a_16_bit_png_is_white(value, clear, grey):
    file = saved(Image.new("I;16", (1, 1), value), "PNG", transparency=clear)
    assert seen(file).getpixel((0, 0)) == (grey,) * 3


def test_a_png_may_keep_its_orientation_in_a_text_chunk():
    from PIL import PngImagePlugin

    (exif := Image.Exif())[0x0112] = 6
    texts = {
        "Raw profile type exif": f"\nexif\n{len(exif.tobytes()):8}\n{exif.tobytes().hex()}\n",
        "XML:com.adobe.xmp": '<x tiff:Orientation="6"/>',
    }
    for name, text in texts.items():
        (info := PngImagePlugin.PngInfo()).add_itxt(name, text)
        assert seen(saved(Image.new("RGB", (8, 4)), "PNG", pnginfo=info)).size == (4, 8)


def exif_with(*entries, order="<"):
    """Each entry is a tag, a type, a count and four bytes. The orientation is 6."""
    entries = sorted([*entries, (274, 3, 1, struct.pack(f"{order}H", 6))])
    table = b"".join(struct.pack(f"{order}HHI4s", *entry) for entry in entries)
    header = struct.pack(f"{order}2sHIH", b"II" if order == "<" else b"MM", 42, 8, len(entries))
    return b"Exif\0\0" + header + table + bytes(4)


def marked():
    picture = Image.new("RGB", (32, 16), "red")
    picture.paste("blue", (0, 0, 16, 8))
    return picture


def assert_upright(picture):
    assert picture.size == (16, 32)
    assert picture.getpixel((15, 0)) == pytest.approx((0, 0, 255), abs=40)


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "TIFF"])
def test_each_orientation_is_undone_once_and_as_pillow_does_it(kind, orientation):
    from PIL import ImageOps

    (exif := Image.Exif())[0x0112] = orientation
    data = saved(marked(), kind, exif=exif)
    right = ImageOps.exif_transpose(Image.open(io.BytesIO(data))).convert("RGB")
    assert (right.size == (16, 32)) == (orientation > 4)
    for source in (data, Image.open(io.BytesIO(data))):
        assert (seen(source).size, seen(source).tobytes()) == (right.size, right.tobytes())


@given(
    kind=st.sampled_from(["JPEG", "PNG", "WEBP"]),
    order=st.sampled_from("<>"),
    entry=st.tuples(
        st.sampled_from([256, 271, 273, 282, 296, 306, 700, 34665, 34853]),
        st.integers(0, 13),
        st.sampled_from([0, 1, 3, 100, 2**32 - 1]),
        st.binary(min_size=4, max_size=4),
    ),
)
@example(kind="JPEG", order="<", entry=(282, 2, 3, b"72\0\0"))  # A resolution as text.
@example(kind="JPEG", order=">", entry=(271, 2, 100, b"\0\1\0\0"))  # A value past the end.
def test_a_photo_is_upright_whatever_its_other_tags_hold(kind, order, entry):
    data = saved(marked(), kind, exif=exif_with(entry, order=order))
    assert_upright(seen(data))
    with warnings.catch_warnings(action="ignore"):
        opened = Image.open(io.BytesIO(data))
    assert_upright(seen(opened))


def png_chunk(kind, data, crc=None):
    crc = zlib.crc32(kind + data) if crc is None else crc
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", crc)


@pytest.mark.parametrize("place", [33, -12], ids=["before the pixels", "after them"])
@pytest.mark.parametrize(
    "chunk",
    [
        png_chunk(b"tEXt", b"Title\0x", crc=1),
        png_chunk(b"zTXt", b"XML\0\0" + zlib.compress(bytes(2**21))),
        png_chunk(b"iCCP", b"profile\0\7x"),
        png_chunk(b"pHYs", b"\0"),
        png_chunk(b"gAMA", b""),
    ],
    ids=lambda chunk: chunk[4:8].decode(),
)
def test_a_png_is_read_past_a_damaged_chunk_of_metadata(chunk, place):
    data = saved(marked(), "PNG", exif=exif_with())
    assert_upright(seen(data[:place] + chunk + data[place:]))


@given(
    start=st.sampled_from(
        [
            b"\xe0JFIF",
            b"\xe1http://ns.adobe.com/xap/1.0/\0",
            b"\xe2ICC_PROFILE\0",
            b"\xe2MPF\0II*\0",
            b"\xedPhotoshop 3.0\08BIM\x03\xed",
            b"\xeeAdobe",
            b"\xfe",
        ]
    ),
    rest=st.binary(max_size=6),
)
def test_a_jpeg_is_read_past_a_damaged_segment_of_metadata(start, rest):
    data = saved(marked(), "JPEG", exif=exif_with())
    segment = b"\xff" + start[:1] + struct.pack(">H", len(start + rest) + 1) + start[1:] + rest
    assert_upright(seen(data[:2] + segment + data[2:]))


@pytest.mark.parametrize("compression", ["raw", "tiff_lzw"])
@pytest.mark.parametrize("entry", [(270, 2, 100, 2**30), (700, 4, 1, 7)])
def test_a_tiff_is_read_past_a_damaged_description(entry, compression):
    tags = {274: 6, 270: "a photo", 700: b"<xmp/>"}
    data = saved(marked(), "TIFF", tiffinfo=tags, compression=compression)
    start = data.index(struct.pack("<H", entry[0]), int.from_bytes(data[4:8], "little"))
    assert_upright(seen(data[:start] + struct.pack("<HHII", *entry) + data[start + 12 :]))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize("exif", [b"", b"II", b"II*\0\xff\xff\xff\xff", b"not a TIFF header"])
def test_exif_that_cannot_be_read_leaves_an_image_as_it_is_stored(kind, exif):
    assert seen(saved(marked(), kind, exif=b"Exif\0\0" + exif)).size == (32, 16)


@pytest.mark.parametrize(
    ("mode", "kind", "options"),
    [
        ("CMYK", "JPEG", {}),
        ("RGB", "JPEG", {"keep_rgb": True}),
        ("RGB", "JPEG", {"progressive": True}),
        ("RGB", "MPO", {"save_all": True, "append_images": [Image.new("RGB", (32, 16))]}),
        ("RGB", "PNG", {"save_all": True, "append_images": [Image.new("RGB", (32, 16))]}),
        ("RGB", "PNG", {"transparency": (255, 0, 0)}),
        ("P", "PNG", {}),
    ],
)
def test_the_metadata_that_gives_the_colours_is_kept(mode, kind, options):
    data = saved(marked().convert(mode), kind, **options)
    assert seen(data).tobytes() == seen(Image.open(io.BytesIO(data))).tobytes()


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "TIFF"])
def test_pixels_that_are_cut_short_are_still_refused(kind):
    data = saved(Image.effect_noise((64, 64), 50), kind)[:-500]
    for source in (data, Image.open(io.BytesIO(data))):
        with pytest.raises(sdk.InvalidRequestError, match="is a damaged image"):
            seen(source)


def claiming(side):
    data = saved(Image.new("L", (1, 1)), "PNG")
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: claiming(10_000), "from 1 to 67,108,864 pixels"),
        (lambda: claiming(100_000), "limit of 67,108,864 pixels"),
        (lambda: bytes(2**25 + 1), "limit of 33,554,432 bytes"),
        (lambda: saved(Image.new("L", (1, 1)), "EPS"), "is not an image in PNG"),
        (lambda: saved(Image.new("F", (1, 1), 0.5), "TIFF"), "has 32-bit pixels"),
        (lambda: Image.new("F", (1, 1), 0.5), "has 32-bit pixels"),
        (lambda: "missing.png", r"missing.png cannot be read \(No such file"),
        (lambda: "http://127.0.0.1/a.png", "takes no URL"),
        (lambda: 3, "must be a path, bytes or a Pillow image"),
    ],
)
def test_what_is_no_image_or_too_large_is_refused(make, message):
    with pytest.raises(sdk.InvalidRequestError, match=message):
        sdk.image(make())
