import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from voicegame.engine.strokes import parse_stroke


@pytest.mark.parametrize(
    "text", ["10,90 50.0,10", "(10, 90) (50, 10)", "10,90; 50,10", "10 , 90\t50,10", "10,90, 50,10"]
)
def test_points_can_be_typed_in_ordinary_ways(text):
    assert parse_stroke(text) == ((10, 90), (50, 10))


@pytest.mark.parametrize("bend_y", [10, 90])
def test_via_bends_the_line_round_a_circle_on_that_side(bend_y):
    arc = parse_stroke(f"10,50 VIA 50,{bend_y} 90,50")
    assert (arc[0], arc[-1]) == ((10, 50), (90, 50))
    assert all(math.dist(point, (50, 50)) == pytest.approx(40, abs=0.01) for point in arc)
    assert all(abs(y - bend_y) <= 40 for _, y in arc)


def test_ending_at_the_start_draws_the_whole_circle():
    xs, ys = zip(*parse_stroke("10,50 via 90,50 10,50"), strict=True)
    assert (min(xs), max(xs), min(ys), max(ys)) == (10, 90, 10, 90)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("10,10", "one to end at"),
        ("10,10 20,20 via 30,30", "one to end at"),
        ("via 1,1 2,2", "plain point before"),
        ("10,10 101,5", "101,5 is off the card"),
        ("10,5,20 30,30", "`10,5,20 30,30` is not a point"),
        ("10 10 20 20", "is not a point"),
        ("1,1 " * 201, "up to 200 points"),
    ],
)
def test_a_faulty_stroke_gets_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        parse_stroke(text)


@given(st.lists(st.tuples(*[st.sampled_from([0, 1e-4, 1, 50, 99.5, 100])] * 2), min_size=3))
def test_any_arc_stays_on_the_card(points):
    start, bend, end = (f"{x:f},{y:f}" for x, y in points[:3])
    assert all(0 <= v <= 100 for point in parse_stroke(f"{start} via {bend} {end}") for v in point)
