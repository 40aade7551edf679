import pytest

from bot.cli.terminal import files

SAVE = "Game: mancala\nDate: today\nPie rule: on\n\n3\n"


@pytest.mark.parametrize("command", ["replay g.txt", "play --load g.txt --save g.txt"])
def test_headers_that_had_no_effect_are_named_once(gamenight, tmp_path, command):
    (tmp_path / "g.txt").write_text(SAVE)
    assert gamenight(*command.split()).count("g.txt: these headers had no effect: Pie rule.") == 1


def test_the_warning_is_one_short_line_on_standard_error(tmp_path, capsys):
    path = tmp_path / "g.txt"
    path.write_text("Game: mancala\n" + "".join(f"Rule {n}: on\n" for n in range(12)))
    files.load(path)
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert err.endswith("Rule 9 and 2 more.\n")
