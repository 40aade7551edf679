from rules import Mancala, Player, ShipGame, TicTacToe


def mancala():
    game = Mancala()
    assert game.create_player("Lily").get_name() == "Lily"
    game.create_player("Lucy")
    return game


def test_mancala_prints_exactly_what_it_always_has(capsys):
    game = mancala()
    print(game.play_game(1, 3))
    for move in ((1, 1), (2, 3), (2, 4), (1, 2), (2, 2), (1, 1)):
        game.play_game(*move)
    game.print_board()
    print(game.return_winner())
    assert capsys.readouterr().out.splitlines() == [
        "player 1 take another turn",
        "[4, 4, 0, 5, 5, 5, 1, 4, 4, 4, 4, 4, 4, 0]",
        "player 2 take another turn",
        "player1:",
        "store: 10",
        "[0, 0, 2, 7, 7, 6]",
        "player2:",
        "store: 2",
        "[5, 0, 1, 1, 0, 7]",
        "Game has not ended",
    ]


def test_mancala_ends_and_stays_ended():
    game = mancala()
    sown = [0, 5, 5, 5, 5, 4, 0, 4, 4, 4, 4, 4, 4, 0]
    assert [game.play_game(1, 1), game.play_game(1, 1)] == [sown, sown]
    boards = [game.play_game(1, pit) for pit in range(2, 7)]
    assert (boards[-1][6], boards[-1][13]) == (12, 36)
    assert game.return_winner() == "Winner is player 2: Lucy"
    assert game.play_game(1, 1) == "Game is ended"
    assert game.play_game(1, 7) == "Invalid number for pit index"


def test_tictactoe(capsys):
    game = TicTacToe()
    players = [game.create_player(name) for name in ("Ann", "Ben", "Cy")]
    assert [player and player.get_symbol() for player in players] == ["X", "O", None]
    for move in ((1, 1), (2, 1), (2, 10), (2, 6), (1, 2)):
        game.play_game(*move)
    assert game.return_winner() is None
    game.play_game(1, 3)
    game.play_game(2, 9)
    game.print_board()
    assert game.return_winner() == "Ann"
    assert capsys.readouterr().out.splitlines() == [
        "Max Number of Players Reached",
        "cell 1 is taken",
        "'10' is not a cell; cells are 1 to 9, or a1 to c3",
        "the game is over",
        "['X', 'X', 'X']",
        "['', '', 'O']",
        "['', '', '']",
    ]


def test_a_player_keeps_a_symbol():
    player = Player("Ann")
    player.set_symbol("O")
    assert player.get_symbol() == "O"


def test_shipgame():
    game = ShipGame()
    assert game.place_ship("first", 4, "G9", "C")
    assert game.place_ship("second", 3, "E3", "R")
    for refused in ((1, "A1", "R"), (3, "J1", "C"), (2, "H8", "R"), (2, "K1", "R"), (2, "A1", "X")):
        assert not game.place_ship("first", *refused)
    assert not game.fire_torpedo("second", "A1")
    assert not game.fire_torpedo("first", "A11")
    for square in ("E3", "E3", "E4"):
        assert game.fire_torpedo("first", square)
        assert game.fire_torpedo("second", "J9")
    assert not game.place_ship("first", 2, "A1", "R")
    assert game.get_current_state() == "UNFINISHED"
    assert game.fire_torpedo("first", "E5")
    assert game.get_current_state() == "FIRST_WON"
    assert [game.get_num_ships_remaining(player) for player in ("first", "second")] == [1, 0]
    assert not game.fire_torpedo("second", "A1")


def test_shooting_at_an_empty_grid_wins_nothing():
    game = ShipGame()
    assert game.fire_torpedo("first", "A1")
    assert game.get_current_state() == "UNFINISHED"
