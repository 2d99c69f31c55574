"""What a printer would find in a PDF that Cairo wrote."""
import os
import re
import shutil
import subprocess
import unittest
import zlib

needs_poppler = unittest.skipUnless(shutil.which("pdftotext") or os.environ.get("CI"), "needs poppler-utils")
NUMBER = r"(-?[\d.]+)"


class Pdf:
    """Each list has an item a page."""

    def __init__(self, path):
        self.path = path
        self.texts = self.tool("pdftotext", path, "-").decode().split("\f")[:-1]
        data = path.read_bytes()
        self.size = tuple(map(float, re.search(rb"/MediaBox \[ 0 0 ([\d.]+) ([\d.]+)", data).groups()))
        self.has_bookmarks = b"/Outlines" in data
        self.drawings = []
        for number in re.findall(rb"/Contents (\d+) 0 R", data):
            start = data.index(b"stream\n", data.index(b"\n" + number + b" 0 obj")) + len("stream\n")
            self.drawings.append(zlib.decompressobj().decompress(data[start:]).decode("latin-1"))
        assert len(self.drawings) == len(self.texts)

    @staticmethod
    def tool(*command):
        return subprocess.run(command, capture_output=True, check=True).stdout

    def page_with(self, pattern):
        """The number, from 1, of the first page whose text matches."""
        return 1 + next(i for i, text in enumerate(self.texts) if re.search(pattern, text, re.M))

    def least(self, pattern):
        return [min(map(float, re.findall(pattern, page, re.M)), default=float("inf")) for page in self.drawings]

    def smallest_type(self):
        return self.least(rf"^{NUMBER} 0 0 [-\d. ]+ Tm$")

    def finest_line(self):
        return self.least(rf"{NUMBER} w$")

    def colours(self):
        found = re.findall(rf"{NUMBER} {NUMBER} {NUMBER} (?:rg|RG)\b", "\n".join(self.drawings))
        return {tuple(map(float, colour)) for colour in found}

    def margins(self, page):
        """The white at the left, right, top and bottom, in inches."""
        dots = 100
        picture = self.tool("pdftoppm", "-gray", "-r", str(dots), "-f", str(page), "-l", str(page), self.path)
        _, size, _, pixels = picture.split(b"\n", 3)
        width, height = map(int, size.split())
        rows = [pixels[y * width:(y + 1) * width] for y in range(height)]
        inked = [y for y, row in enumerate(rows) if row.strip(b"\xff")]
        left = width - max(len(row.lstrip(b"\xff")) for row in rows)
        right = width - max(len(row.rstrip(b"\xff")) for row in rows)
        return left / dots, right / dots, inked[0] / dots, (height - 1 - inked[-1]) / dots
