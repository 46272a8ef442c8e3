"""Results are records that pandas reads whole, and still the tuples that were released."""

import copy
import pickle
from dataclasses import FrozenInstanceError, asdict, dataclass, field

import pandas as pd
import pytest

import wordsieve as ws
from released import surface
from wordsieve.support.released import Unpacks

TUPLES = ["opener", "suggestion", "advice with weights", "turn", "review with answers"]
SCORES = ["report", "report on boards", "tree from a position", "verdict", "scorecard"]


@pytest.fixture(scope="module")
def results():
    return surface.results()


@pytest.mark.parametrize("name", TUPLES + SCORES)
def test_every_value_reaches_pandas(results, name):
    result = results[name]
    names = [one for one in dir(result) if not one.startswith("_") and one != "ndim"]
    public = {one: getattr(result, one) for one in names}
    values = {key: value for key, value in public.items() if not callable(value)}
    (row,) = pd.DataFrame([result]).to_dict("records")
    assert set(row) == set(values)
    for key, value in values.items():
        if isinstance(value, str | int | float):
            assert row[key] == value, key


def test_a_ranking_is_a_table_with_its_weighted_means(results):
    ranking = results["ranking"]
    means = [opener.weighted_mean for opener in ranking]
    assert all(means) and list(pd.DataFrame(ranking).weighted_mean) == means


@pytest.mark.parametrize("name", TUPLES)
def test_a_record_is_the_tuple_of_its_first_fields(results, name):
    record = results[name]
    plain = tuple(getattr(record, one) for one in record._fields)
    assert (*record,) == plain and record[-1] == plain[-1]
    assert record == plain and plain == record and (record != plain) is False
    assert type(record)._make(plain) == plain
    with pytest.raises(FrozenInstanceError):
        setattr(record, record._fields[0], None)


@pytest.mark.parametrize("name", TUPLES)
def test_no_copy_loses_a_value(results, name):
    record = results[name]
    copies = [record._replace(), type(record)(**record._asdict()), copy.deepcopy(record)]
    copies += [pickle.loads(pickle.dumps(record, protocol)) for protocol in (2, 5)]
    for one in copies:
        assert one == record and asdict(one) == asdict(record)


def test_replacing_one_value_keeps_the_others():
    advice = ws.advise(ws.Game(surface.SECRETS, **surface.RULES).start())
    assert advice.proven and advice._replace(widened=False).proven
    changed = advice._replace(widened=True)
    assert changed.proven and changed.widened and changed[2]


@dataclass(frozen=True)
class Pair(Unpacks, first=2):
    left: int
    right: int
    notes: list[str] = field(default_factory=list)


def test_later_fields_count_in_equality_but_not_in_the_hash():
    noted = Pair(1, right=2, notes=["new"])
    assert noted != Pair(1, 2) and hash(noted) == hash((1, 2))


def test_later_fields_take_their_defaults_when_a_pickle_lacks_them():
    assert asdict(Pair.__new__(Pair, 1, 2)) == {"left": 1, "right": 2, "notes": []}


def test_a_record_refuses_missing_and_unknown_values():
    with pytest.raises(TypeError, match="right"):
        Pair(1)
    with pytest.raises(TypeError, match="middle"):
        Pair(1, 2)._replace(middle=3)
