def test_people_and_ais_play_a_round_robin_at_one_keyboard(gamenight):
    typed = "Ada\nada\n\nhard\nHARD\n\nhint\nresign\nresign\n"
    printed = gamenight("tournament", "tictactoe", typed=typed)
    assert "a name of their own" in printed
    assert "outside tournaments" in printed
    assert printed.count("Round ") == 3
    assert [line.split() for line in printed.splitlines()[-5:]] == [
        ["1.", "hard", "AI", "4", "1", "1", "0", "2.0"],
        ["1.", "hard", "AI", "2", "4", "1", "1", "0", "2.0"],
        ["3.", "Ada", "0", "0", "0", "2", "0.0"],
        [],
        ["Winner:", "hard", "AI", "and", "hard", "AI", "2"],
    ]


def test_too_few_entrants_get_one_line(gamenight):
    [line] = gamenight("tournament", "dots", "--player", "easy", status=1).splitlines()
    assert "3 to 16" in line


def test_help_is_not_an_entrant(gamenight):
    printed = gamenight("tournament", "tictactoe", typed="Help\neasy\neasy\nhard\n\n")
    assert printed.count("An empty line starts") == 2
    assert "Round 3" in printed
    assert "(Help)" not in printed


def test_a_swiss_and_a_knockout_run_at_the_keyboard_too(gamenight):
    field = [
        "tournament",
        "tictactoe",
        "--player",
        "hard",
        *["--player", "easy"] * 4,
        "--seed",
        "1",
    ]
    swiss = gamenight(*field, "--format", "swiss", "--rounds", "3")
    assert (swiss.count(" against "), swiss.count("has a bye")) == (6, 3)
    assert gamenight(*field, "--format", "knockout").endswith("Winner: hard AI\n")
    assert "does not go with" in gamenight(*field, "--minutes", "5", status=1)


def test_moderate_and_a_rung_are_ais_but_a_bare_number_is_a_name(gamenight):
    printed = gamenight("tournament", "tictactoe", typed="moderate\nRung 2\n2\n\nresign\nresign\n")
    assert "(medium AI) plays" in printed
    assert "(rung 2 AI) plays" in printed
    assert printed.count("(2) resigned") == 2
