"""Past games coming in: from sheets that need explaining, from folders, and by hand."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDateEdit

from tests.games import DATA, table

ODD = "Hand,Player,Wish,Haul,Reward\n1,Ann,1,1,11\n1,Bob,0,1,1\n2,Ann,1,0,0\n2,Bob,1,1,11\n"


def open_sheet(pad, path):
    pad.menu("Game", "Open a game, score sheet or backup…")
    pad.choose_file(path)


def history(pad):
    pad.click("History")
    return [row[:3] for row in pad.listed("Games")]


def test_the_user_says_which_column_is_which_and_it_is_remembered(start, tmp_path):
    (tmp_path / "one.csv").write_text(ODD)
    (tmp_path / "two.csv").write_text(ODD.replace("Bob", "Eve"))
    pad = start(table())
    open_sheet(pad, tmp_path / "one.csv")
    assert "Bob 12, Ann 11" in pad.said
    grid = pad.control("The file’s cells")
    for column, field in (2, "Not used"), (3, "Not used"), (4, "Final score"):
        pad.click_at(grid.viewport(), grid.visualRect(grid.model().index(1, column)).center())
        pad.choose("The picked cells hold", field)
        assert grid.model().headerData(column, Qt.Orientation.Horizontal) == field
    assert "2 new games" in pad.said
    pad.click("Import")
    open_sheet(pad, tmp_path / "two.csv")
    assert "Ann 11, Eve 1" in pad.said


def test_one_answer_about_a_column_does_not_undo_another(start, tmp_path):
    (tmp_path / "odd.csv").write_text("n,aa,ab,ba,bb\n1,1,1,2,1\n2,0,0,1,2\n3,1,1,0,0\n")
    pad = start(table())
    open_sheet(pad, tmp_path / "odd.csv")
    grid = pad.control("The file’s cells")
    answers = [(name, field) for name in ("Mum", "Dad") for field in ("Bid", "Tricks")]
    for column, (name, field) in enumerate(answers, 1):
        pad.click_at(grid.viewport(), grid.visualRect(grid.model().index(1, column)).center())
        pad.choose("The picked cells hold", field)
        pad.fill("Player", name)
        pad.press("Tab")
    headings = [grid.model().headerData(n, Qt.Orientation.Horizontal) for n in range(1, 5)]
    assert headings == [*map("\n".join, answers)]


def test_a_folder_brings_in_what_can_be_read(start, tmp_path):
    (folder := tmp_path / "old").mkdir()
    (folder / "2019-05-04.csv").write_text("Ann,Bob\n50,70\n")
    (folder / "shopping.txt").write_text("milk\n")
    pad = start(table())
    pad.window.commands.open_file(folder)
    pad.wait_for_work()
    assert "1 new game · 1 file is left out" in pad.said
    pad.click("Import")
    assert list(history(pad)[-1]) == ["4 May 2019", "Bob 70, Ann 50", "Bob"]


def test_a_folder_is_asked_about_once_and_the_answer_is_remembered(start, tmp_path):
    header, *rows = (DATA / "doubtful" / "finals-with-kitty.csv").read_text().splitlines()
    (folder := tmp_path / "old").mkdir()
    for year in "2022", "2023", "2024":
        text = "\n".join([header, *rows]).replace("2025", year)
        ((tmp_path if year == "2024" else folder) / f"{year}.csv").write_text(text)
    pad = start(table())
    pad.window.commands.open_file(folder)
    pad.wait_for_work()
    assert "Is Kitty a player?" in pad.said
    assert "Winners of 4 games: Mira 107" in pad.said
    assert not pad.button("Import").isEnabled()
    pad.press("Down")
    pad.press("Enter")
    assert "8 new games" in pad.said
    assert "New players: Mira, Otto, Pia, Rudi." in pad.said
    pad.click("Import")
    open_sheet(pad, tmp_path / "2024.csv")
    assert "4 new games" in pad.said
    pad.click("Answer again")
    assert "Is Kitty a player?" in pad.said


def test_the_user_says_whether_rows_under_one_date_are_games(start, tmp_path):
    rows = "".join(f"2024-03-01,{scores}\n" for scores in ("12,0", "1,15", "14,2", "0,13"))
    (tmp_path / "night.csv").write_text(f"Date,Uma,Vik\n{rows}")
    pad = start(table())
    open_sheet(pad, tmp_path / "night.csv")
    assert "Vik 30, Uma 27" in pad.said
    grid = pad.control("The file’s cells")
    pad.click_at(grid.viewport(), grid.visualRect(grid.model().index(1, 1)).center())
    pad.choose("The picked cells hold", "Final score")
    assert "4 new games" in pad.said
    pad.choose("The picked cells hold", "Points")
    assert "Vik 30, Uma 27" in pad.said


def test_a_title_that_gives_the_date_and_a_name_like_a_known_one(start, tmp_path):
    (tmp_path / "night.csv").write_text("Cabin, 4 May 2019\n\nAnne,Vik\n50,70\n")
    pad = start(table())
    open_sheet(pad, tmp_path / "night.csv")
    assert (
        pad.control("The file’s cells").model().headerData(0, Qt.Orientation.Vertical) == "1  Date"
    )
    assert "Passed over" not in pad.said
    assert "“Anne” and “Ann” count as two players." in pad.said


def test_copied_cells(start):
    pad = start(table())
    QApplication.clipboard().setText("Hand\tAnn\tBob\n1\t11\t0\n2\t1\t10\n")
    pad.menu("Game", "Import copied cells…")
    assert "Ann 12, Bob 10" in pad.said
    assert "1 game has no date." in pad.said


def test_a_past_game_is_added_and_given_its_date(start):
    pad = start(table())
    pad.click("History", "Add a past game…")
    pad.fill("Player 1", "Uma")
    pad.fill("Score of player 1", "-5")
    pad.fill("Player 2", "Vik")
    pad.click("Add the game")
    assert "Give “Vik” a whole number" in pad.said
    pad.fill("Score of player 2", "40")
    pad.click("Add the game")

    pad.click("Date…")
    edit = pad.shown(QDateEdit)[0]
    edit.setDate(edit.minimumDate().addYears(120))
    pad.click("Save")
    pad.fill("Search", "Uma")
    assert [list(row[:3]) for row in pad.listed("Games")] == [
        ["1 Jan 2020", "Vik 40, Uma −5", "Vik"]
    ]


def test_a_new_game_can_have_an_earlier_date(start):
    pad = start()
    pad.type("Uma")
    pad.press("Enter")
    pad.type("Vik")
    pad.click("Set the date or time")
    edit = pad.shown(QDateEdit)[0]
    edit.setDate(edit.minimumDate().addYears(120))
    pad.click("Start the game")
    pad.type("0")
    assert [row[0] for row in history(pad)] == ["1 Jan 2020"]
