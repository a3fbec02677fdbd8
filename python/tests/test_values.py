import itertools
from fractions import Fraction

import pytest

import cgt_games as cgt
from cgt_games import DOWN, LEFT, RIGHT, STAR, UP, Form, Game, LoopyGame, Ordinal, Outcome

DAY_2 = Game.born_by(2)
NUMBERS = [0, -1, 2, 2**61 - 1, -(10**30), Fraction(-3, 8), Fraction(1, 2**70)]


@pytest.mark.parametrize("x", NUMBERS)
def test_a_number_equals_and_hashes_like_python_s(x):
    for game in (Game(x), LoopyGame(x)):
        assert game == x and x == game and hash(game) == hash(x) and bool(game) == bool(x)
    assert Game(x).as_number() == x and type(Game(x).mean()) is Fraction
    assert x - UP == Game(x) + DOWN and x < x + UP < x + 1


def test_the_operators_agree_with_the_outcome_of_the_difference():
    for g, h in itertools.product(DAY_2, repeat=2):
        symbol = {"L": ">", "R": "<", "P": "=", "N": "||"}[str((g - h).outcome())]
        assert g.compare(h) == symbol and g.is_confused_with(h) == (symbol == "||")
        expected = [symbol in wanted for wanted in ("<", "<=", "=", ">=", ">")]
        assert [g < h, g <= h, g == h, g >= h, g > h] == expected and (g != h) == (symbol != "=")


def test_text_reads_back():
    assert len(DAY_2) == 22
    for g in DAY_2:
        assert Game(str(g)) == Game(g.latex()) == Game(g.shared()) == eval(repr(g)) == g
        assert Game(g.options(LEFT), g.options(RIGHT)) == g == g.form().value()
        assert g._repr_latex_() == f"${g.latex()}$"
    assert f"{UP:>3}|" == "  ^|" and UP.outcome()._repr_latex_() == r"$\mathcal{L}$"


@pytest.mark.parametrize("depth", [5, 7])
def test_a_long_value_has_a_shorter_repr(depth):
    g = Game("+-1")
    for k in range(depth):
        g = Game([g + 9 * 3**k], [g, g + STAR])
    assert 2 * len(repr(g)) < len(str(g)) and eval(repr(g)) == g
    assert g._repr_latex_() is None


def test_temperature():
    g = Game("{4|2||-2}")
    assert (g.left_stop(), g.right_stop(), g.stop("R")) == (2, -2, -2)
    assert (g.mean(), g.temperature()) == (Fraction(1, 2), Fraction(5, 2))
    assert Game("+-2").cool(1) == Game("+-1") and Game("{3|1}").freeze() == 2 + STAR
    assert STAR.heat(1) == Game.switch(1) and Game("1/2").overheat("1*", 1) == Game("{1|*}")
    walls = Game("{4|1}").thermograph()
    assert (walls.wall(LEFT, 1), walls.wall(RIGHT, Fraction(1, 2))) == (3, Fraction(3, 2))
    assert (Fraction(3, 2), Fraction(5, 2)) in walls.corners(LEFT)


def test_the_confusion_interval_has_the_confused_numbers():
    for g, quarters in itertools.product(DAY_2, range(-9, 10)):
        x = Fraction(quarters, 4)
        assert (x in g.confusion_interval()) == g.is_confused_with(x)


def test_infinitesimals():
    assert (3 * UP + STAR).as_number_up_star() == (0, 3, 1) and (2 * UP).atomic_weight() == 2
    assert Game(2).tiny() == Game("Tiny(2)") == -Game(2).miny()
    assert Game(2).tiny().is_infinitesimal_beside(UP) and not Game(2).tiny().is_all_small()
    assert Game.up_sum(2) == UP + Game.up_nth(2) and Game.up_sum(2).as_uptimal().digits == (1, 1)
    assert Game("{3*|1^}").reduced() == Game("{3|1}") and STAR.ordinal_sum(1) == UP + STAR
    assert Game(2).norton_product(UP) == 2 * UP and UP.incentives(LEFT) == [DOWN]


def test_a_form_keeps_its_options():
    form = Form("{0,*|1}")
    assert form == Form([0, STAR], [1]) != form.value().form() and not form.is_canonical()
    assert len(form.options(LEFT)) == 2 and form.outcome() is Outcome.LEFT
    assert form.explain().value == form.value() and "reverses" in str(form.explain())
    assert (form - form).value() == 0 and (1 + 2 * form).value() == 2


def test_loopy_values():
    on, over = LoopyGame("on"), LoopyGame("over")
    assert on - on == LoopyGame("dud") and (on - on).outcome() is cgt.LoopyOutcome.DRAW
    assert 0 < UP < over < Fraction(1, 64) and 1 + over == LoopyGame("1over")
    assert on.upsum("off") == on and on.downsum("off") == -on and over.degree() == over
    assert LoopyGame([-over], [over]).as_short() == 0 and over.options(RIGHT) == (over,)
    assert LoopyGame.from_sides(on, "off").onside() == on and not (on - on).is_stopper()


def test_ordinals():
    w = cgt.OMEGA
    assert 1 + w == w < w + 1 and 2 * w == w < w * 2 and 2**w == w and w > -1
    assert (w + 1) ** 2 == Ordinal("w^2 + w + 1") and divmod(w * 3 + 2, w) == (3, 2)
    assert Ordinal(5) == 5 and hash(Ordinal(5)) == hash(5) and Ordinal(0) != -1
    assert (w * 3 + 1) ^ w ^ 3 == cgt.nim_sum("w*3 + 1", w, 3) == w * 2 + 2
    assert Ordinal((w**w).latex()) == w**w and (w * 2).terms() == [(1, 2)]


def test_the_field_of_nimbers():
    assert cgt.nim_product(4, 4) == 6 and cgt.nim_power("w", 3) == 2 and cgt.mex([0, 1, 3]) == 2
    for n in range(1, 20):
        assert cgt.nim_product(n, cgt.nim_inverse(n)) == 1
        assert cgt.nim_power(cgt.nim_sqrt(n), 2) == n
