from fractions import Fraction

import pytest

import cgt_games as cgt
from cgt_games import UP, Game

NAMES = {**vars(cgt), "Fraction": Fraction}


@pytest.mark.parametrize(
    "source",
    [
        "Game(0.5)",
        "Game([0.5], [])",
        "UP + 0.5",
        "2.0 * UP",
        "UP < 0.5",
        "Game(1) == 1.0",
        "UP.cool(0.5)",
        "LoopyGame(0.5)",
        "Form(0.5)",
        "Ordinal(1.0)",
        "OMEGA + 1.0",
        "Nim(1.0)",
        "Nim(1) + 0.5",
        "Domineering(2.0, 3)",
        "Domineering(2)",
        "SubtractionSet([1.0])",
        "Graph(2, [(0, 1.0)])",
        "UP + '*'",
        "UP * UP",
        "Game('1', '2')",
        "Game(Nim(1))",
        "UP.options(0)",
    ],
)
def test_a_float_or_another_wrong_type_is_a_type_error(source):
    with pytest.raises(TypeError):
        eval(source, NAMES)


@pytest.mark.parametrize(
    "source",
    [
        "Game(Fraction(1, 3))",
        "UP + Fraction(1, 3)",
        "UP.cool(-2)",
        "UP.cool(UP)",
        "Nim(-1)",
        "Domineering('..|.')",
        "Graph(2, [(0, 2)])",
        "Graph(2, [(1, 1)])",
        "Graph.cycle(2)",
        "SubtractionSet([0])",
        "Domineering(2, 2).grundy_value()",
        "Nim(1).misere_value('most')",
        "Nim(1).play(LEFT, 'fly')",
        "nim_inverse(0)",
        "table(['a'], [[1, 2]])",
    ],
)
def test_a_bad_value_is_a_value_error(source):
    with pytest.raises(ValueError):
        eval(source, NAMES)


def test_a_fraction_that_is_no_game_equals_none():
    assert Fraction(1, 3) != UP


def test_bad_text_names_the_place():
    with pytest.raises(cgt.ParseError, match="column 4") as caught:
        Game("{1|?}")
    assert caught.value.column == 4 and isinstance(caught.value, ValueError)


@pytest.mark.parametrize(
    "source",
    [
        "Domineering(10**30, 2)",
        "Domineering(10**9, 10**9)",
        "Graph(10**12)",
        "Graph.complete(10**9)",
        "Chomp([10**15])",
        "Hackenbush([(0, 2**32 - 1)])",
        "Game.nimber(10**30).options(LEFT)",
        "LoopyGame(Game.nimber(10**30)).options(LEFT)",
        "Game.born_by(4)",
        "Game.up_nth(10**18)",
        "Nim(10**30).moves()",
        "Nim(1) * 10**12",
        "SubtractionSet([2**64])",
        "SubtractionSet([1]).values(10**15)",
        "SubtractionSet([1]).mory(10**15)",
        "HeapGame(range)(10**15)",
        "Ordinal(10) ** 10**30",
        "shapes(100)",
        "two_heap_table(max, 10**9, 10**9)",
    ],
)
def test_a_huge_number_is_refused(source):
    with pytest.raises(cgt.TooLargeError):
        eval(source, NAMES)


def test_a_huge_number_is_exact_where_it_can_be():
    n = 10**5000
    assert Game(n) + 1 == n + 1 and (n * UP).atomic_weight() == n
    assert cgt.Nim(n, 1).grundy_value() == n ^ 1


def test_deep_nesting_gives_an_answer_or_an_exception(run_script):
    printed = run_script("""
        import pickle, threading
        from dataclasses import dataclass
        import cgt_games as cgt

        DEPTH = 20_000

        @dataclass(frozen=True)
        class Stairs(cgt.ImpartialRuleset):
            n: int

            def options(self):
                return [Stairs(self.n - 1)] if self.n else []

        class Regress(cgt.ImpartialRuleset):
            def options(self):
                return [Regress().value()]

        def nested(make, first):
            for _ in range(DEPTH):
                first = make(first)
            return first

        def attempts():
            yield lambda: cgt.Game("(" * DEPTH + "1" + ")" * DEPTH)
            yield lambda: cgt.Game("{" * DEPTH)
            yield lambda: cgt.Ordinal("w^(" * DEPTH + "1" + ")" * DEPTH)
            yield lambda: nested(lambda a: cgt.OMEGA ** a, 1)
            yield lambda: cgt.Game(nested(lambda a: [a], []), [])
            yield lambda: nested(lambda a: cgt.Sum([a]), cgt.Nim(1)).value()
            yield lambda: pickle.loads(pickle.dumps(nested(lambda a: cgt.Form([a], [0]), 0)))
            yield lambda: repr(nested(lambda a: cgt.GameTree([a], []), "0"))
            yield Stairs(DEPTH).value
            yield Stairs(DEPTH).misere_outcome
            yield Regress().value

        def main():
            for attempt in attempts():
                try:
                    attempt()
                    print("answer")
                except (ValueError, TypeError, RecursionError) as error:
                    print(type(error).__name__)

        threading.stack_size(512 << 10)
        threading.Thread(target=main).start()
    """).split()
    assert len(printed) == 11 and printed[-3:] == ["answer", "answer", "RecursionError"]
