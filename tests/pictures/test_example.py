"""The picture that the example plug-in brings."""

from bot.pictures.colours import GOOD, LAST, PANEL
from bot.pictures.picture import Turn, painted
from tests.rules.outside import example

MODULE = example("gamenight_chomp.picture")
STATE = example().Chomp().play("c1")


def test_the_bitten_squares_are_gone_and_only_the_last_bite_is_framed():
    image = painted(MODULE.PICTURE, STATE, Turn(0, ("c1",))).image
    columns = [80, 200, 320]
    assert [image.getpixel((x, 100)) for x in columns] == [GOOD, MODULE.CHOCOLATE, PANEL]
    assert [image.getpixel((x, 86)) == LAST for x in columns] == [False, False, True]


def test_its_alt_text_tells_each_row():
    assert MODULE.PICTURE.alt_text(STATE) == "Squares left in each row: 2, 2, 2, 2."
