"""The picture that the example plug-in brings."""

from bot.pictures.colours import LAST, SIDES, TILE
from bot.pictures.picture import Turn, painted
from tests.rules.outside import example

PICTURE = example("gamenight_connectfour.picture").PICTURE
STATE = example().ConnectFour().play("1").play("1")


def test_discs_stack_from_the_bottom_and_only_the_last_is_ringed():
    image = painted(PICTURE, STATE, Turn(1, ("1",))).image
    rows = [512, 424, 336]
    assert [image.getpixel((56 + 30, y)) for y in rows] == [*SIDES, TILE]
    assert [image.getpixel((56 + 40, y)) == LAST for y in rows] == [False, True, False]


def test_its_alt_text_tells_each_column():
    assert "1, from the bottom: X, O. Column 2, from the bottom: empty." in PICTURE.alt_text(STATE)
