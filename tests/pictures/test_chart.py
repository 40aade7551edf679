import io

import pytest
from PIL import Image

from bot.pictures.chart import line_chart
from bot.pictures.colours import SIDES


def heights_of_line(values, *xs):
    image = Image.open(io.BytesIO(line_chart(values))).convert("RGB")
    column = range(image.height)
    return [image.height - min(y for y in column if image.getpixel((x, y)) == SIDES[1]) for x in xs]


def test_a_chart_rises_and_falls_with_its_values_however_close_they_are():
    start, peak, end = heights_of_line([1500, 1503, 1501], 90, 330, 560)
    assert start + 20 < end < peak - 50


@pytest.mark.parametrize("values", [[7], [-3, -3], [0.5] * 2000])
def test_values_that_never_change_make_a_level_line(values):
    first, last = heights_of_line(values, 100, 500)
    assert first == last


def test_a_chart_of_nothing_is_refused():
    with pytest.raises(ValueError, match="at least one"):
        line_chart([])
