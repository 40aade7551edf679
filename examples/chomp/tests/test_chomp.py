from gamenight_chomp import GAME

from rules.testing import check_game


def test_it_keeps_the_contract():
    check_game(GAME)
