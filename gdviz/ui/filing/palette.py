"""One palette for all frames of a film, so that its colours do not flicker."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

type Pixels = NDArray[np.uint32]  # rows of 0xRRGGBB
EXACT, OTHERS = 96, 159


class Palette:
    """Pillow's own matching drops two bits of each channel, and so merges bands of the contours."""

    def __init__(self, sample: Pixels) -> None:
        colours, counts = np.unique(sample, return_counts=True)
        spread = Image.fromarray(_channels(colours)[None]).quantize(OTHERS, Image.Quantize.MAXCOVERAGE)
        others = np.array(spread.getpalette(), dtype=np.uint8).reshape(-1, 3)[:OTHERS]
        self._colours = np.unique(np.vstack([_channels(colours[counts.argsort()[-EXACT:]]), others]), axis=0)
        # For each colour, its index plus one; 0 until it has been seen, so that memory is not touched before.
        self._places = np.zeros(1 << 24, dtype=np.uint8)

    @property
    def table(self) -> bytes:
        return self._colours.tobytes()

    def image(self, pixels: Pixels) -> Image.Image:
        unseen = np.unique(pixels[self._places.take(pixels) == 0])
        for part in np.array_split(unseen, len(unseen) // 2000 + 1):
            gaps = _channels(part)[:, None].astype(np.int32) - self._colours
            self._places[part] = np.einsum("ijk,ijk->ij", gaps, gaps).argmin(axis=1) + 1
        image = Image.fromarray(self._places.take(pixels) - 1)
        image.putpalette(self.table)
        return image


def _channels(colours: Pixels) -> NDArray[np.uint8]:
    return (colours[:, None] >> np.array((16, 8, 0), dtype=np.uint32)).astype(np.uint8)
