"""A small position of every built-in ruleset, and an object of every other class."""

import cgt_games as cgt
from cgt_games import LEFT, Game
from rulesets import Kerb, kayles, twins

SHORT = [
    cgt.Amazons("x.|.o"),
    cgt.ArcKayles(cgt.Graph.path(4)),
    cgt.BreakHeap("0.3F", 6),
    cgt.Chomp([3, 2]),
    cgt.Clobber(["xox", "ox."]),
    cgt.CoinRow("1-3", "HTTH"),
    cgt.Col("0-1 1-2 2-3", "L..R"),
    cgt.Cram(2, 3),
    cgt.Cutcake(2, 4),
    cgt.CutthroatStars(2, 3),
    cgt.DawsonsChess(5),
    cgt.Domineering(2, 3),
    cgt.Fission("...|.x.|..."),
    cgt.GameTree("{0,*|1}"),
    cgt.GrundysGame(7),
    cgt.Hackenbush([(0, 1, LEFT), (1, 2, "R"), (1, 3)]),
    cgt.Kayles(5),
    cgt.Konane("xo.|ox."),
    cgt.Maize("x..|...; 0,1-0,2"),
    cgt.Maze("x..|.#.|..."),
    cgt.Nim(1, 3),
    cgt.NoGo(1, 3),
    cgt.NodeKayles(cgt.Graph.cycle(5)),
    cgt.OctalHeap("0.137", 6),
    cgt.PartizanSubtraction([1, 2], [2, 3], 5),
    cgt.RollTheLawn([2], [1, 2]),
    cgt.Snort(cgt.Graph(4, [(0, 1), (1, 2)])),
    cgt.SubtractionHeap([2, 4, 7], 9),
    cgt.Tartan("1-2", "1-2", "HT|TH"),
    cgt.ToadsAndFrogs("TT..F"),
    cgt.TopplingDominoes("LRE"),
    cgt.Wythoff(2, 3),
]
LOOPY = [
    cgt.BackslidingToadsAndFrogs("T..F"),
    cgt.Digraph("0>1 1>0:L 1>2:R", token=1),
    cgt.FoxAndGeese(".x.x|....|.o..", reach=2),
]
TRANSFINITE = [
    cgt.OrdinalNim("w*2", "w + 1"),
    cgt.PrimeNim(30),
    cgt.RefillNim(1, 3, 1),
    cgt.ResetNim(3, 2, 1),
    cgt.ResetNim(1, 0) + cgt.Nim(3),
]
OTHERS = [
    Game("{2|1||0}"),
    Game("{10^|-1/2*7}"),
    Game("{4|1}").thermograph(),
    cgt.Form("{0,*|1}"),
    cgt.LoopyGame("upon"),
    cgt.LoopyGame("dud"),
    cgt.Ordinal("w^w + 3"),
    cgt.Graph(5, [(0, 1)]),
    cgt.SubtractionSet([2, 4, 7]),
    cgt.SubtractionSet([2, 4, 7]).period(),
    cgt.SubtractionSet([2, 4, 7]).sequence(),
    cgt.PeriodicSet([1, 4], [6, 7], 4),
    cgt.OctalGame("0.77"),
    cgt.OctalGame.grundys_game(),
    cgt.BreakGame("4.[3]"),
    cgt.TurningGame("1+C"),
    cgt.Kayles(5).misere_value("impartial"),
    cgt.Domineering(2, 2).misere_value("dead-ending"),
    cgt.Kayles(5).genus(),
    cgt.Nim(3, 5).ranked_moves()[0],
    cgt.Sum([cgt.Nim(1) - cgt.Domineering(2, 2), cgt.Sum(), Game("^"), Kerb(3)]),
    Kerb(4),
    cgt.Outcome.NEXT,
    LEFT,
]
EQUAL_AFTER_LOADING = SHORT + LOOPY + TRANSFINITE + OTHERS

# Each with a question that a copy must answer alike.
ALIKE_AFTER_LOADING = [
    (cgt.HeapGame(kayles), lambda game: game.values(9)),
    (cgt.HeapGame(kayles)(7) + cgt.Nim(1), lambda position: position.value()),
    (cgt.CoinRow(cgt.TurningGame(twins), "THH"), lambda row: row.value()),
    (cgt.misere_quotient("0.77", 4), str),
    (cgt.FormulaGame(2, [[1, 2], [-2]]), lambda game: game.solve()),
    (cgt.Fifteen(), lambda game: game.solve([5, 1, 2])),
]
