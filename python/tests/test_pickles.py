import copy
import multiprocessing
import pickle
from pathlib import Path

import pytest
from samples import ALIKE_AFTER_LOADING, EQUAL_AFTER_LOADING

import cgt_games as cgt
import rulesets
from rulesets import Kerb


@pytest.mark.parametrize("sample", EQUAL_AFTER_LOADING, ids=lambda sample: type(sample).__name__)
def test_a_copy_is_equal(sample):
    for loaded in pickle.loads(pickle.dumps(sample)), copy.deepcopy(sample):
        assert loaded == sample and hash(loaded) == hash(sample) and type(loaded) is type(sample)


@pytest.mark.parametrize(("sample", "question"), ALIKE_AFTER_LOADING)
def test_a_copy_answers_alike(sample, question):
    assert question(pickle.loads(pickle.dumps(sample))) == question(sample)


def test_an_error_keeps_its_place():
    with pytest.raises(cgt.ParseError) as caught:
        cgt.Game("{1|?}")
    assert pickle.loads(pickle.dumps(caught.value)).column == 4


def test_a_later_format_is_refused():
    load, (version, data) = cgt.UP.__reduce__()
    with pytest.raises(ValueError, match="format 2"):
        load(version + 1, data)


def test_the_pickles_of_the_first_release_still_load():
    """Never regenerate the fixture. It holds pairs of an expression and its value."""
    pairs = pickle.loads((Path(__file__).parent / "fixtures" / "format-1.pickle").read_bytes())
    assert len(pairs) > 50
    for source, loaded in pairs:
        # The fixture calls this method by the name that it has in `calc`.
        source = source.replace("best_moves", "ranked_moves")
        made = eval(source, {**vars(cgt), **vars(rulesets), "cgt": cgt})
        # Rules that are given as a function, and a few others, are equal only to themselves.
        assert loaded == made or pickle.dumps(loaded) == pickle.dumps(made), source


def evaluate(position):
    # Values that only this process has, so that its handles differ from the parent's.
    cgt.Game(f"{{{id(position)}|*5||-7}}")
    return position, position.value(threads=2)


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_results_cross_processes(method):
    positions = [Kerb(11), cgt.Domineering(3, 5), cgt.Amazons("x..|..o") - Kerb(9)]
    cgt.Domineering(4, 4).outcome(threads=2)
    with multiprocessing.get_context(method).Pool(2) as pool:
        results = pool.map_async(evaluate, positions).get(timeout=120)
    assert results == [(position, position.value()) for position in positions]
