"""Measures books against Amazon KDP's rules for a paperback, and scans their QR codes."""

import os
import re
import subprocess

import pymupdf
import zxingcpp
from PIL import Image, ImageChops

INCH = 72
BLEED = 0.125 * INCH
SLACK = 0.02
INNER_MARGINS = [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (828, 0.875)]
INCHES_A_PAGE = {"white": 0.002252, "cream": 0.0025, "colour": 0.002347}


def make(options):
    command = [os.environ["HEDGEROW"], "book", "-o", "in.pdf", "--cover", "out.pdf"]
    subprocess.run([*command, "--seed", "1", *options.split()], check=True)
    return pymupdf.open("in.pdf"), pymupdf.open("out.pdf")


def spans(page):
    blocks = page.get_text("dict")["blocks"]
    return [s for b in blocks for line in b.get("lines", []) for s in line["spans"]]


def inked(page):
    """The box round all that differs from the ground. A path's own box holds its control points."""
    picture = page.get_pixmap()
    image = Image.frombytes("RGB", (picture.width, picture.height), picture.samples)
    image = image.crop((0, 0, image.width - 1, image.height - 1))
    return ImageChops.difference(
        image, Image.new("RGB", image.size, image.getpixel((1, 1)))
    ).getbbox()


def faults_of_any_file(file):
    if file.get_toc() or file.is_encrypted:
        yield "bookmarks or a password"
    for page in file:
        if list(page.annots()) or page.get_links():
            yield "annotations"
        if any(font[1] == "n/a" and font[2] != "Type3" for font in page.get_fonts()):
            yield "a font that is not embedded"
        if any(span["size"] < 7 - SLACK for span in spans(page)):
            yield "type under 7 pt"
        for mark in page.get_drawings():
            if "s" in mark["type"] and mark["width"] < 0.75 - SLACK:
                yield "a line under 0.75 pt"
            if any(mark.get(it) not in (None, 1) for it in ("fill_opacity", "stroke_opacity")):
                yield "transparency"


def faults_of_pages(file, width, height, has_bleed):
    yield from faults_of_any_file(file)
    if not 24 <= len(file) <= 828 or len(file) % 2:
        yield "the number of pages"
    bleed = BLEED if has_bleed else 0
    inner = next(inches for most, inches in INNER_MARGINS if len(file) <= most) * INCH
    outer = (0.375 if has_bleed else 0.25) * INCH
    for page in file:
        size = page.rect
        if abs(size.width - width - bleed) + abs(size.height - height - 2 * bleed) > 0.1:
            yield "the size of a page"
        left, right = (outer, inner) if page.number % 2 else (inner, outer)
        safe = pymupdf.Rect(left, outer, size.width - right, size.height - outer)
        if has_bleed and not (page.get_drawings()[0]["rect"] + (-1, -1, 1, 1)).contains(size):
            yield "a ground that stops short of the bleed"
        if not safe.contains(inked(page) or safe):
            yield f"something in a margin of page {page.number + 1}"


def faults_of_cover(file, width, height, spine):
    yield from faults_of_any_file(file)
    (page,) = file
    wanted = 2 * (width + BLEED) + spine, height + 2 * BLEED
    if abs(page.rect.width - wanted[0]) + abs(page.rect.height - wanted[1]) > 0.1:
        yield "the size of the cover"
    picture = page.get_pixmap()
    corners = [(x, y) for x in (1, picture.width - 2) for y in (1, picture.height - 2)]
    if any(len(set(picture.pixel(*corner))) == 1 for corner in corners):
        yield "no colour in the bleed"
    right, bottom = BLEED + width - 0.25 * INCH, BLEED + height - 0.25 * INCH
    barcode = pymupdf.Rect(right - 2 * INCH, bottom - 1.2 * INCH, right, bottom)
    if set(page.get_pixmap(clip=barcode + (1, 1, -1, -1)).samples) != {255}:
        yield "no room for the barcode"


def faults(options, trim, stock="white", has_bleed=False):
    paper = f"--paper {trim[0]}x{trim[1]}in --stock {stock} --author Zoë"
    pages, cover = make(f"{options} {paper}")
    width, height = (side * INCH for side in trim)
    spine = len(pages) * INCHES_A_PAGE[stock] * INCH
    return {
        *faults_of_pages(pages, width, height, has_bleed),
        *faults_of_cover(cover, width, height, spine),
    }


def check_books():
    for options, *rest in [
        ("--ages 6-8 --count 50", (8.5, 11)),
        ("--ages 9-12 --count 90 --with blank-backs", (6, 9), "cream"),
        ("--mixed --count 120 --per-page 6", (6, 9)),
        ("--ages 3-5 --count 24 --theme light", (8.5, 8.5), "colour", True),
        ("--spell HELLO --count 40 --per-page 2", (5, 8)),
    ]:
        found = faults(f"--print-on-demand {options}", *rest)
        assert not found, (options, found)
    # The measuring can fail.
    found = faults("--mixed --count 120 --per-page 6", (6, 9))
    assert {"bookmarks or a password", "type under 7 pt", "a line under 0.75 pt"} <= found


def check_codes():
    address = "https://example.org/hedgerow/"
    pages, _ = make(f"--count 4 --per-page 4 --mask animals --address {address}")
    picture = pages[1].get_pixmap(dpi=200)
    image = Image.frombytes("RGB", (picture.width, picture.height), picture.samples)
    ids = re.findall(r"\b[0-9A-Z]{3,}(?:-[0-9A-Z]+)+", pages[1].get_text())
    scanned = sorted(code.text for code in zxingcpp.read_barcodes(image))
    assert len(ids) == 4 and scanned == sorted(f"{address}#{it}" for it in ids), scanned


check_books()
check_codes()
