import pytest

import cgt_games as cgt
from rulesets import kayles, twins


def test_subtraction_games():
    rules = cgt.SubtractionSet({7, 4, 2})
    values, sequence = rules.values(30), rules.sequence()
    assert rules.moves == [2, 4, 7] and rules.period() == (8, 3)
    for n, value in enumerate(values):
        assert value == cgt.mex(values[n - s] for s in rules.moves if s <= n) == sequence[n]
    assert rules.value(10**40) == cgt.SubtractionHeap(rules, 10**40).grundy_value() == values[10]
    assert cgt.Sequence.predict(values).claim == sequence
    assert rules.mory(1) == [3] and cgt.ward(6, threads=2).sets == 20


def test_an_infinite_set_starts_like_a_finite_one():
    rules = cgt.PeriodicSet([1, 3, 4], [6], 4)
    finite = cgt.SubtractionSet([1, 3, 4, *range(6, 40, 4)])
    assert rules.values(40) == finite.values(40) == [rules.sequence()[n] for n in range(40)]


def test_codes():
    assert cgt.OctalGame("0.77").period() == (71, 12)
    assert cgt.BreakGame("4.[3]").values(9) == [0, 1, 2, 4, 3, 5, 6, 8, 7]
    assert cgt.BreakGame("0.89").period() == (3, 4, 2)
    assert cgt.TurningGame("1+C").values(8) == [1, 2, 1, 4, 1, 2, 1, 8]


def test_a_function_gives_all_that_its_code_does():
    game, code = cgt.HeapGame(kayles), cgt.OctalGame("0.77")
    assert game.values(40) == code.values(40) and "<svg" in game.chart(40).svg
    assert game.predict(200).claim == code.sequence()
    assert (game(7) + cgt.Kayles(7)).outcome() is cgt.Outcome.PREVIOUS
    assert all(move.result.value() == 0 for move in game(7).winning_moves())
    assert [game(n).misere_outcome() for n in range(9)] == [
        cgt.Kayles(n).misere_outcome() for n in range(9)
    ]
    assert cgt.misere_quotient(game, 5).order == cgt.misere_quotient(code, 5).order
    assert cgt.TurningGame(twins).values(6) == cgt.TurningGame("2-2").values(6)


def test_two_heaps():
    def wythoff(a, b):
        yield from ((a - k, b) for k in range(1, a + 1))
        yield from ((a, b - k) for k in range(1, b + 1))
        yield from ((a - k, b - k) for k in range(1, min(a, b) + 1))

    table = cgt.two_heap_table(wythoff, 6, 7)
    assert table.values[4][6] == cgt.Wythoff(4, 6).grundy_value()
    assert sorted(table.p_positions) == [(0, 0), (1, 2), (2, 1), (3, 5), (5, 3)]


def test_a_faulty_function_is_named_and_the_game_recovers():
    with pytest.raises(ValueError, match="grow, heap 1.*not smaller"):
        cgt.HeapGame(lambda n: [n + 1], "grow").values(3)

    failures = [KeyError("once")]

    @cgt.HeapGame
    def nim(n):
        if n == 3 and failures:
            raise failures.pop()
        return range(n)

    with pytest.raises(KeyError, match="once"):
        nim.values(6)
    assert nim.values(6) == [0, 1, 2, 3, 4, 5]
