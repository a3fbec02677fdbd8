import pickle
from fractions import Fraction

import networkx
import pytest
from samples import LOOPY, SHORT, TRANSFINITE

import cgt_games as cgt
from cgt_games import LEFT, RIGHT, Game, LoopyGame, LoopyOutcome, Outcome, Winner


def test_every_built_in_ruleset_has_a_sample():
    classes = {getattr(cgt, name) for name in cgt.__all__ if isinstance(getattr(cgt, name), type)}
    built_in = {c for c in classes if cgt.Position in c.__bases__}
    others = {cgt.Sum, cgt.Ruleset, cgt.ImpartialRuleset, cgt.Heap}
    assert built_in - others == {type(position) for position in SHORT + LOOPY}


@pytest.mark.parametrize("position", SHORT, ids=repr)
def test_the_answers_follow_from_the_moves(position):
    results = {p: [move.result for move in position.moves(p)] for p in (LEFT, RIGHT)}
    value = position.value()
    assert value == Game(*([result.value() for result in results[p]] for p in (LEFT, RIGHT)))
    assert position.outcome() is value.outcome() and position.compare(value) == "="
    assert position.loopy_value() == value == position.form().value()
    assert (position.left_stop(), position.mean()) == (value.left_stop(), value.mean())
    for signed, sign in (position, 1), (-position, -1):
        regions = pickle.loads(pickle.dumps(signed.regions()))
        assert sum(region.position.value() for region in regions) == sign * value
    for player, options in results.items():
        won = {option for option in options if not option.wins(player.opponent)}
        assert {move.result for move in position.winning_moves(player)} == won
        won = {option for option in options if not option.misere_wins(player.opponent)}
        assert {move.result for move in position.misere_winning_moves(player)} == won
        assert position.misere_wins(player) == bool(won or not options)


@pytest.mark.parametrize("position", SHORT + LOOPY, ids=repr)
def test_a_position_prints_and_draws(position):
    assert eval(repr(position), vars(cgt)) == position == type(position)(str(position))
    assert position._repr_svg_() == position.figure().svg and "<svg" in position.figure().svg
    for move in position.moves(LEFT):
        assert position.play(LEFT, move.words) == move and str(move).startswith("Left: ")
        assert eval(repr(move.result), vars(cgt)) == move.result


def test_a_sum_keeps_its_components():
    board, heaps = cgt.Domineering(2, 2), cgt.Nim(3, 5)
    total = board + heaps + 2
    assert list(total) == [board, heaps, 2] and total[-1] == 2 and len(total) == 3
    assert sum([board, heaps]) == board + heaps == cgt.Sum([board, heaps]) != heaps + board
    assert (2 * total - total - total).outcome() is Outcome.PREVIOUS
    assert (cgt.UP - board).value() == cgt.UP - board.value()
    assert all(len(move.result) == 3 for move in total.moves(LEFT))
    assert cgt.Nim(3, 5).winning_moves()[0].result == cgt.Nim(3, 3)
    with pytest.raises(TypeError, match="partizan"):
        board.winning_moves()


def test_ranked_moves_and_lines():
    total = cgt.Sum([Game("+-1"), Game("+-10"), -20])
    best = total.ranked_moves(LEFT)[0]
    assert (best.component, best.stop, best.wins) == (1, -11, False)
    assert [move.component for move in total.best_line(LEFT, max_moves=2)] == [1, 0]


def test_a_solver_serves_many_questions():
    solver = cgt.Solver()
    assert solver.value(cgt.Domineering(3, 4)) == Fraction(-3, 2)
    solver.forget()
    assert solver.outcome(cgt.Domineering(4, 3), timeout=60) is Outcome.LEFT


def test_graphs_come_from_networkx():
    named = networkx.Graph([("a", "b"), ("b", "c"), ("c", "d")])
    assert cgt.Graph.from_networkx(named) == cgt.Graph.path(4) == cgt.Graph.from_graph6("Ch")
    assert cgt.Snort(named).value() == Game("+-{2|1}")
    assert cgt.Snort(named, "L...") == cgt.Snort("L...; 0-1 1-2 2-3")
    assert networkx.is_isomorphic(cgt.Graph.petersen(5, 2).to_networkx(), networkx.petersen_graph())
    assert cgt.Col(networkx.empty_graph(3)).graph.vertex_count == 3
    with pytest.raises(TypeError, match="undirected"):
        cgt.Snort(networkx.DiGraph([(0, 1)]))


def test_a_graph_is_its_set_of_edges():
    graph = cgt.Graph(3, [(2, 1), (0, 1), (1, 0)])
    assert graph == cgt.Graph.path(3) == cgt.Col(graph).graph and graph.edges == [(0, 1), (1, 2)]


def test_a_huge_heap_lists_as_many_moves_as_asked():
    position = cgt.Kayles(10**30) + cgt.Nim(3)
    with pytest.raises(cgt.TooLargeError, match="the keyword `moves_per_value`"):
        position.winning_moves()
    moves = position.winning_moves(moves_per_value=2)
    assert [move.result.value() for move in moves if move.component == 0] == [0, 0]


def test_misere_values():
    zero, two_stars = cgt.GameTree("0"), cgt.Nim(1, 1)
    assert two_stars.misere_value("dicot") == zero.misere_value("dicot")
    g, h = two_stars.misere_value("all"), zero.misere_value("all")
    witness = g.witness(h)
    assert g.compare(h) == "||" and not g <= h
    assert (two_stars + witness).misere_outcome() != (zero + witness).misere_outcome()
    star = cgt.Nim(1).misere_value("impartial")
    assert star + star == zero.misere_value("impartial") and star.is_tame()
    assert cgt.Nim(2).genus().superscript[:2] == (2, 0)
    assert cgt.MisereValue.count_born_by(4, "impartial") == 22
    with pytest.raises(ValueError, match="different universes"):
        star.compare(g)
    with pytest.raises(ValueError, match="value"):
        (two_stars + 1).misere_outcome()


def test_a_quotient_decides_sums():
    quotient = cgt.misere_quotient("0.77", 4)
    assert quotient.order == len(quotient.elements) == 6 and quotient.period is None
    assert quotient.product(quotient.image(2), quotient.image(3)) == quotient.image(2, 3)
    for a in range(5):
        for b in range(5):
            assert quotient.outcome(a, b) is (cgt.Kayles(a) + cgt.Kayles(b)).misere_outcome()
    assert cgt.misere_quotient("0.75").order == 8 and cgt.misere_quotient(cgt.Nim(4)).order == 10
    with pytest.raises(cgt.LimitError, match="10 elements"):
        cgt.misere_quotient("0.77", 30, max_order=10)


def test_loopy_positions():
    graph = cgt.Digraph([(0, 0), (0, 1)])
    assert graph.loopy_outcome() is LoopyOutcome.NEXT and graph.smith_value().exits == (0,)
    assert graph.loopy_best_move(LEFT).result.token == 1
    assert graph.loopy_drawing_moves(LEFT) == []
    [draw] = cgt.Digraph("0>0 0>1 1>2").loopy_drawing_moves(LEFT)
    assert draw.result.token == 0
    assert (graph + cgt.Nim(10**20)).loopy_outcome() is LoopyOutcome.DRAW
    assert (cgt.Domineering(2, 1) + LoopyGame("over")).loopy_value() == LoopyGame("1over")
    with pytest.raises(cgt.LoopyError, match="loopy_value"):
        graph.value()


@pytest.mark.parametrize("position", TRANSFINITE, ids=repr)
def test_a_transfinite_winning_move_leaves_zero(position):
    assert position.outcome() is Outcome.NEXT and eval(repr(position), vars(cgt)) == position
    move = position.winning_moves()[0]
    assert move.result.grundy_value() == 0 and position.has_option(move.result)
    assert position.option_with_value(5).grundy_value() == 5


def test_games_of_a_fixed_length():
    class Parity(cgt.FixedLengthGame):
        def __init__(self, turns):
            self.turns = turns

        def length(self):
            return self.turns

        def moves(self, play):
            return ["odd", "even"]

        def winner(self, play):
            return Winner.FIRST if play.count("odd") % 2 else Winner.SECOND

    assert (Parity(3).solve(), Parity(4).solve()) == (Winner.FIRST, Winner.SECOND)
    assert Parity(3).best_move(["odd", "odd"]) == ("odd", Winner.FIRST)
    assert cgt.Fifteen().solve([5, 1]) is Winner.FIRST and 5 not in cgt.Fifteen().moves([5])
    formula = cgt.FormulaGame(3, [[2, -3], [-2, 3]])
    assert formula.first_player_wins() and formula.solve([True]) is Winner.FIRST
    with pytest.raises(ValueError):
        cgt.Fifteen().solve([5, 5])
