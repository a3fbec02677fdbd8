from fractions import Fraction
from xml.etree import ElementTree

import pytest

import cgt_games as cgt
from cgt_games import Game
from rulesets import Kerb

FIGURES = {
    "thermograph": lambda: Game("{4|2||-2}").thermograph().figure(),
    "plot": lambda: cgt.plot({"<a & b>": Game("{4|1}"), "H": "+-1"}),
    "tree": lambda: Game("^*").tree(label="value"),
    "form": lambda: cgt.Form("{0,*|1}").tree(max_nodes=3),
    "positions": lambda: cgt.Domineering(2, 2).tree(positions=True),
    "misere": lambda: cgt.Nim(2).misere_tree(),
    "graph": lambda: cgt.BackslidingToadsAndFrogs("T..F").position_graph(),
    "loopy": lambda: cgt.LoopyGame("upon").position_graph(),
    "sum": lambda: (cgt.Hackenbush("LR") - Kerb(3) + 1).figure(),
    "chart": lambda: cgt.OctalGame("0.77").chart(30),
    "transfinite": lambda: cgt.ResetNim(1, 2).figure(),
}


@pytest.mark.parametrize("name", FIGURES)
def test_a_figure_is_svg_and_tikz(name, tmp_path):
    figure = FIGURES[name]()
    figure.save(tmp_path / "a.svg")
    figure.save(tmp_path / "a.tex")
    assert ElementTree.parse(tmp_path / "a.svg").getroot().tag.endswith("svg")
    assert r"\begin{tikzpicture}" in (tmp_path / "a.tex").read_text(encoding="utf-8")
    with pytest.raises(ValueError, match="ends in .svg or .tex"):
        figure.save(tmp_path / "a.png")


def test_a_table_sets_values_as_formulas_and_text_as_text():
    table = cgt.table(["a_b", "x", "who"], [[cgt.UP, Fraction(1, 2), cgt.Outcome.NEXT]])
    assert table.csv.splitlines()[0] == "a_b,x,who" and "$" not in table.csv
    assert all(part in table.latex for part in [r"a\_b", r"\uparrow", r"\frac", r"\mathcal{N}"])
    assert str(table) == "a_b  x    who\n^    1/2  N"
    shown = cgt.table(["$a|b$"], [[cgt.UP]])._repr_markdown_().splitlines()
    assert not {"$", "|"} & set(shown[0][1:-1]) and shown[2] == f"| ${cgt.UP.latex()}$ |"
