from ohhell_desktop.stats.ratings import NEWCOMER, Ratings


def test_a_better_place_earns_a_better_rating_whatever_the_order_given():
    second, third, first = Ratings().rate(["a", "b", "c"], [2, 3, 1])
    assert first > second > NEWCOMER > third


def test_equals_who_share_a_place_stay_equal():
    ratings = Ratings().rate("abcdefghijkl", [1, 1, 3, 4, 5, 6, 6, 6, 9, 10, 11, 11])
    assert ratings[0] == ratings[1] > ratings[5] == ratings[7] > ratings[10] == ratings[11]


def test_a_win_at_a_bigger_table_is_worth_no_less():
    wins = [Ratings().rate("abcdefghijkl"[:n], range(1, n + 1))[0] for n in (2, 3, 5, 8, 12)]
    assert wins == sorted(wins)


def test_average_players_rate_alike_at_small_and_big_tables():
    def average(players):
        """Everyone takes each place in turn, for 24 games."""
        ratings, seats = Ratings(), range(players)
        for game in range(24):
            after = ratings.rate(
                "abcdefghijkl"[:players], [1 + (s + game) % players for s in seats]
            )
        return sum(after) / players

    one_win = Ratings().rate("ab", [1, 2])[0] - NEWCOMER
    assert abs(average(3) - average(12)) < one_win / 2


def test_beating_a_champion_is_worth_more_than_beating_a_loser():
    ratings = Ratings()
    for _ in range(10):
        ratings.rate(["champion", "loser"], [1, 2])
    assert ratings.rate(["a", "champion"], [1, 2])[0] > ratings.rate(["b", "loser"], [1, 2])[0]


def test_one_lucky_night_does_not_top_years_of_winning():
    ratings = Ratings()
    for _ in range(30):
        regular = ratings.rate(["regular", "a", "b"], [1, 2, 3])[0]
    assert ratings.rate(["guest", "a", "b"], [1, 2, 3])[0] < regular


def test_ratings_are_those_of_version_1():
    """As openskill 6.2's BradleyTerryPart, which that version used, gives them."""
    ratings = Ratings()
    assert ratings.rate("abc", [1, 2, 3]) == [1086, 1020, 954]
    assert ratings.rate("cabd", [1, 2, 2, 4]) == [1044, 1096, 1038, 954]
    assert ratings.rate("da", [1, 2]) == [1049, 1040]
