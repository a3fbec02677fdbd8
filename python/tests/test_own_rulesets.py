import gc
import random
import threading
import weakref
from dataclasses import dataclass

import pytest

import cgt_games as cgt
from cgt_games import LEFT, RIGHT, Game
from rulesets import Dominoes, Kerb, Pins, Token


@pytest.mark.parametrize("size", [(1, 3), (2, 2), (2, 3), (3, 3)])
def test_a_partizan_ruleset_answers_like_the_built_in_one(size):
    own, built_in = Dominoes.board(*size), cgt.Domineering(*size)
    for question in ["value", "outcome", "misere_outcome", "loopy_value", "left_stop", "game_tree"]:
        assert getattr(own, question)() == getattr(built_in, question)()
    assert own.misere_value("dead-ending") == built_in.misere_value("dead-ending")
    assert len(own.winning_moves(RIGHT)) == len(built_in.winning_moves(RIGHT))
    assert (own - built_in).outcome() is cgt.Outcome.PREVIOUS and built_in.compare(own) == "="
    assert "<svg" in own.tree(positions=True).svg


@pytest.mark.parametrize("n", range(9))
def test_an_impartial_ruleset_answers_like_the_built_in_one(n):
    own, built_in = Pins(n), cgt.Kayles(n)
    for question in ["grundy_value", "outcome", "misere_outcome", "genus", "smith_value"]:
        assert getattr(own, question)() == getattr(built_in, question)()
    assert cgt.misere_quotient(own).order == cgt.misere_quotient(built_in).order
    assert (cgt.OrdinalNim("w") + own).grundy_value() == cgt.OMEGA + built_in.grundy_value()


@pytest.mark.parametrize("seed", range(20))
def test_a_loopy_ruleset_answers_like_the_built_in_one(seed):
    pick = random.Random(seed).choice
    arrows = tuple((pick(range(4)), pick(range(4)), pick([LEFT, RIGHT, None])) for _ in range(6))
    own, built_in = Token(arrows, 0), cgt.Digraph(arrows, 0)
    assert own.loopy_value() == built_in.loopy_value()
    assert own.loopy_outcome() is built_in.loopy_outcome()
    assert {move.result.at for move in own.loopy_winning_moves(LEFT)} == {
        move.result.token for move in built_in.loopy_winning_moves(LEFT)
    }


def test_a_loop_is_refused_in_short_play():
    with pytest.raises(cgt.LoopyError, match=r"Token\(.*loopy_value"):
        Token(((0, 0, None),), 0).value()


def test_moves_have_words():
    [move] = Token(((0, 1, LEFT),), 0).winning_moves(LEFT)
    assert move.words == "go to 1" and move.result.at == 1
    assert str(Kerb(3).moves(RIGHT)[0]) == "Right: move to Kerb(bays=0) + Kerb(bays=0)"


def with_options(options, base=cgt.Ruleset):
    return type("Odd", (base,), {"options": lambda self, *player: options})()


def test_an_option_may_be_anything_that_adds():
    mixed = with_options([(cgt.Nim(2), 1, -Kerb(2), Kerb(4) + cgt.UP)])
    option = Game.nimber(2) + 1 - Kerb(2).value() + Kerb(4).value() + cgt.UP
    assert mixed.value() == Game([option], [option])
    for nothing in [(), 0, cgt.Sum()]:
        assert with_options([nothing]).misere_outcome() is cgt.Outcome.PREVIOUS


@pytest.mark.parametrize("options", [None, Kerb(1) + Kerb(2), [0.5], ["*"], [None], 3])
def test_bad_options_are_type_errors(options):
    with pytest.raises(TypeError):
        with_options(options).value()


def test_faulty_classes_are_named():
    with pytest.raises(TypeError, match="is impartial, but"):
        with_options([Kerb(2)], cgt.ImpartialRuleset).outcome()
    with pytest.raises(NotImplementedError, match="Empty must define options"):
        type("Empty", (cgt.Ruleset,), {})().value()
    with pytest.raises(TypeError, match="unhashable"):
        dataclass(type("Mutable", (cgt.Ruleset,), {}))().value()


def test_equal_instances_of_two_classes_stay_apart():
    class Sloppy(cgt.Ruleset):
        def __eq__(self, other):
            return True

        def __hash__(self):
            return 0

    class One(Sloppy):
        def options(self, player):
            return [()] if player is LEFT else []

    class Star(Sloppy):
        def options(self, player):
            return [()]

    assert (One() + Star()).value() == Game("1*")


def test_options_are_listed_once_in_a_call():
    calls = []

    class Counted(Pins):
        def options(self):
            calls.append(self.count)
            return [Counted(n) for n in range(self.count)]

    assert Counted(30).grundy_value() == 30 and sorted(calls) == list(range(31))


class Boom(Exception):
    pass


QUESTIONS = {
    "value": lambda p: p.value(),
    "outcome": lambda p: (p + cgt.Domineering(2, 2)).outcome(threads=2),
    "ranked_moves": lambda p: p.ranked_moves(LEFT),
    "misere_outcome": lambda p: p.misere_outcome(),
    "misere_value": lambda p: p.misere_value("all"),
    "loopy_value": lambda p: p.loopy_value(),
    "tree": lambda p: p.tree(),
    "solver": cgt.Solver().value,
}


@pytest.mark.parametrize("name", QUESTIONS)
@pytest.mark.parametrize("method", ["options", "hash", "eq"])
def test_an_exception_arrives_as_it_was_raised(method, name):
    boom, armed = Boom(), [True]

    class Heap(cgt.Ruleset):
        def __init__(self, size):
            self.size = size

        def fail(self, where):
            if armed and where == method and self.size == 2:
                raise boom

        def options(self, player):
            self.fail("options")
            return [Heap(size) for size in range(self.size)]

        def __hash__(self):
            self.fail("hash")
            return self.size

        def __eq__(self, other):
            self.fail("eq")
            return self.size == other.size

    with pytest.raises(Boom) as caught:
        QUESTIONS[name](Heap(5))
    assert caught.value is boom and caught.traceback[-1].name == "fail"
    armed.clear()
    assert QUESTIONS["solver"](Heap(5)) == Game.nimber(5)


def test_the_positions_of_an_interrupted_call_are_freed():
    alive = weakref.WeakSet()

    class Wide(cgt.ImpartialRuleset):
        def __init__(self, is_root=False):
            self.is_root = is_root
            alive.add(self)

        def options(self):
            if not self.is_root:
                raise KeyboardInterrupt
            return [Wide() for _ in range(20_000)]

    with pytest.raises(KeyboardInterrupt):
        Wide(is_root=True).value()
    for thread in threading.enumerate():
        if thread.name == "cgt_games release":
            thread.join()
    gc.collect()
    assert not alive


def test_options_may_call_the_library():
    @dataclass(frozen=True)
    class Lazy(cgt.Ruleset):
        bays: int

        def options(self, player):
            return [
                sum(Lazy(part.bays).value() for part in option)
                for option in Kerb(self.bays).options(player)
            ]

    assert Lazy(7).value() == Kerb(7).value()
