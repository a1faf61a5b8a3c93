import json
import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from voicegame.cli.main import main
from voicegame.engine.strokes import parse_stroke
from voicegame.games.fairy.pictures.guesser import guess
from voicegame.games.fairy.pictures.pack import load_pack

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")
PICTURES = load_pack(None).pictures
NAMES = sorted(picture.name for picture in PICTURES)
# One line each, and unlike the built-in strokes that the guesser learnt from.
SKETCHES = {
    "star": "20,95 50,5 80,95 5,38 95,38 20,95",
    "house": "20,45 20,95 80,95 80,45 20,45 50,8 80,45",
    "fish": "90,30 via 45,72 8,50 via 45,28 90,70 90,30",
    "zigzag": "30,5 70,20 30,38 70,55 30,72 70,90",
    "ice cream": "30,40 50,98 70,40 30,40 via 50,8 70,40",
    "snowman": "50,22 via 50,2 50,22 via 50,52 50,22 via 65,37 50,52 via 50,98 50,52",
    "envelope": "5,25 95,25 95,75 5,75 5,25 50,55 95,25",
}


def in_the_air(strokes, seed):
    """One tilted, drifting and shaky line, with a lead-in and a tail."""
    rng = np.random.default_rng(seed)
    path = np.array([40 + 40j, *(complex(*point) for stroke in strokes for point in stroke)])
    path = np.append(path, path[-1] + 15j)
    along = np.append(0, np.abs(np.diff(path)).cumsum())
    path = np.interp(np.linspace(0, along[-1], 500), along, path) * np.exp(0.2j)
    path += np.linspace(0, 15, 500) + rng.normal(0, 0.7, 500) + 1j * rng.normal(0, 0.7, 500)
    return [tuple(zip(path.real, path.imag, strict=True))]


@pytest.mark.parametrize("picture", PICTURES, ids=lambda picture: picture.name)
def test_a_copy_of_the_magic_board_is_known(picture):
    assert guess(picture.strokes)[0] == picture.name
    assert picture.name in guess(in_the_air(picture.strokes, seed=1))[:3]


@pytest.mark.parametrize("name", SKETCHES)
def test_a_sketch_that_it_never_saw_is_known(name):
    sketch = [parse_stroke(SKETCHES[name])]
    assert guess(sketch)[0] == name
    assert name in guess(in_the_air(sketch, seed=2))[:3]


@pytest.mark.parametrize(("scale", "shift"), [(1e-9, 0), (3, -5000), (1e300, 1e301)])
def test_size_and_place_do_not_matter(scale, shift):
    star = parse_stroke(SKETCHES["star"])
    moved = tuple((x * scale + shift, y * scale - shift) for x, y in star)
    assert guess([moved])[:3] == guess([star])[:3]


def test_a_long_slow_drawing_is_still_known():
    corners = np.array(parse_stroke(SKETCHES["star"]))
    xs, ys = (np.interp(np.linspace(0, 5, 50_000), range(6), axis) for axis in corners.T)
    points = list(zip(xs.tolist(), ys.tolist(), strict=True))
    assert guess([tuple(points)])[0] == "star"
    assert guess([tuple(points[at : at + 50]) for at in range(0, 50_000, 50)])[0] == "star"


@pytest.mark.parametrize(
    "strokes",
    [[], [()], [((1, 1),)], [((1, 1),) * 9], [((0, 0), (0, 5))], [((0, 0),), ((5, 5),)]],
)
def test_next_to_nothing_still_gets_every_name(strokes):
    assert sorted(guess(strokes)) == NAMES


@given(st.lists(st.lists(st.tuples(st.floats(), st.floats()), max_size=6).map(tuple), max_size=4))
def test_any_numbers_get_every_name(strokes):
    assert sorted(guess(strokes)) == NAMES


def line_of(name):
    xs, ys = zip(*parse_stroke(SKETCHES[name]), strict=True)
    return json.dumps({"word": "a wrong label", "drawing": [[xs, ys]]})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
def test_the_command_gives_three_guesses_a_line(tmp_path, capsys, encoding):
    file = tmp_path / "drawings.ndjson"
    timed = '{"drawing": [[[0, 9], [0, 9], [0, 17]]]}'
    file.write_text(f"{line_of('star')}\r\n\r\n{line_of('fish')} \r\n{timed}", encoding)
    assert main(["guess", str(file)]) == 0
    guesses = [json.loads(line)["guesses"] for line in capsys.readouterr().out.splitlines()]
    assert [len(three) for three in guesses] == [3, 3, 3]
    assert [three[0] for three in guesses[:2]] == ["star", "fish"]


BAD_LINES = {
    "is not JSON": '{"drawing": [',
    'no "drawing"': "[1, 2]",
    "stroke 1 is not [xs, ys]": '{"drawing": [[1, 2]]}',
    "stroke 2 has 2 xs and 1 ys": '{"drawing": [[[1], [1]], [[1, 2], [1]]]}',
    "not a number": json.dumps({"drawing": [[[math.nan], [1]]]}),
    "stroke 1 holds something": '{"drawing": [[[true], ["1"]]]}',
    "nested too deep": "[" * 200_000,
    "1 MB": " " * 1_000_001,
}


@pytest.mark.parametrize("cause", BAD_LINES)
def test_a_bad_line_gets_its_number_and_cause(tmp_path, capsys, cause):
    file = tmp_path / "drawings.ndjson"
    file.write_text(f"{line_of('star')}\n{BAD_LINES[cause]}\n")
    assert main(["guess", str(file)]) == 2
    message = capsys.readouterr().err
    assert "drawings.ndjson, line 2: " in message
    assert cause in message


def test_a_missing_file_is_named(tmp_path, capsys):
    assert main(["guess", str(tmp_path / "nowhere")]) == 2
    assert "nowhere: No such file" in capsys.readouterr().err
