"""Recognises a page of print that is so far out of focus that OCR finds no words in it."""

import cmath
import math
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from PIL.Image import Image

_SIDE = 700  # pixels; every size below is at this scale
_STROKE = 31  # anything dark and wider than this is background
_SPACE = 11  # between the letters of a line
_FAINTEST = 0.05  # of the paper's brightness
_SOFT = 0.25  # the steepest edges' change in a pixel, as a share of the ink's depth


def smudged_lines(picture: "Image") -> int:
    """How many soft, dark, parallel dashes of ragged length lie on plain, pale paper.

    Boards, tiles and blinds are parallel too, but they are sharp or run the same length.
    """
    import cv2
    import numpy as np

    scale = _SIDE / max(picture.size)
    small = picture.resize([math.ceil(side * scale) for side in picture.size], reducing_gap=2)
    if min(small.size) < 2 * _STROKE:
        return 0
    grey = cv2.GaussianBlur(np.asarray(small.convert("L"), np.float32), (0, 0), 0.7)
    paper = cv2.morphologyEx(grey, cv2.MORPH_CLOSE, np.ones((_STROKE, _STROKE), np.uint8))
    ink = 1 - (grey + 1) / (paper + 1)
    pale = (paper > 130) & (np.asarray(small.convert("HSV"))[..., 1] < 70)
    if pale.mean() < 0.2 or (depth := np.quantile(ink[pale], 0.99)) < _FAINTEST:
        return 0
    steepest = np.quantile(np.hypot(*np.gradient(ink))[pale], 0.999)
    if steepest > _SOFT * np.quantile(ink[pale], 0.999):
        return 0
    marked = (pale & (ink > 0.4 * depth)).astype(np.uint8)
    across, down = np.ones((1, _SPACE), np.uint8), np.ones((_SPACE, 1), np.uint8)
    return max(_dashes(cv2.morphologyEx(marked, cv2.MORPH_CLOSE, way)) for way in (across, down))


def _dashes(marked: Any) -> int:
    import cv2
    import numpy as np

    outlines, _ = cv2.findContours(marked, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    dashes, marks = [], 0.0
    for outline in outlines:
        _, (width, height), degrees = cv2.minAreaRect(outline)
        length, thickness = max(width, height), min(width, height)
        marks += length
        if length > max(25, 2.5 * thickness):
            # Doubling the angle makes a dash the same from either end.
            dashes.append(cmath.rect(length, 2 * math.radians(degrees + 90 * (height > width))))
    along = sum(dashes) or 1
    lengths = [abs(dash) for dash in dashes if abs(cmath.phase(dash / along)) < math.radians(14)]
    if sum(lengths) <= marks * 0.45 or np.std(lengths) < 0.25 * np.mean(lengths):
        return 0
    return len(lengths)
