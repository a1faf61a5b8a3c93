"""The words as the files of a Vosk model's `graph` folder."""

import struct

import numpy as np

from models.recipe.phones import GARBAGE, PHONES, SILENCE, Lexicon

PLACES = ("nonword", "begin", "end", "internal", "singleton")
NONWORD, BEGIN, END, INTERNAL, SINGLETON = range(5)
GARBAGE_COST = 0.3  # for each 30 ms of [unk], which would otherwise swallow real answers
Arc = tuple[int, int, float, int]  # transition id, word id, cost, next state


def graph_files(spoken: Lexicon) -> dict[str, bytes]:
    """Each file's content, by its path within the model."""
    symbols = ["<eps>", "[unk]", *sorted(spoken)]
    spoken = spoken | {"[unk]": [[GARBAGE]]}
    lexicon = [(i, way) for i, word in enumerate(symbols) if i for way in spoken[word]]
    boundaries = (f"{i + 1} {PLACES[i % 5]}\n" for i in range(5 * len(PHONES)))
    return {
        "graph/HCLr.fst": _const_fst(_word_graph(lexicon)),
        "graph/Gr.fst": _const_fst([[(i, i, 9.0, 0) for i in range(1, len(symbols))]]),
        "graph/words.txt": "".join(f"{word} {i}\n" for i, word in enumerate(symbols)).encode(),
        "graph/disambig_tid.int": b"%d\n" % (10 * len(PHONES) + 1),
        "graph/phones/word_boundary.int": "".join(boundaries).encode(),
    }


def _word_graph(lexicon: list[tuple[int, list[int]]]) -> list[list[Arc]]:
    """Kaldi's HCL: state 0 lies between words, and words that end alike share their states."""
    arcs: list[list[Arc]] = [[]]
    states: dict[tuple[int, ...], int] = {}

    def enter(ids: tuple[int, ...], word: int) -> Arc:
        if ids not in states:
            onward = enter(ids[1:], 0) if ids[1:] else (0, 0, 0.0, 0)
            stay = GARBAGE_COST if (ids[0] - 1) // 5 == GARBAGE else 0.0
            states[ids] = len(arcs)
            arcs.append([(2 * ids[0] - 1, 0, stay, len(arcs)), onward])
        return 2 * ids[0], word, 0.0, states[ids]

    arcs[0].append(enter((5 * SILENCE + NONWORD + 1,), 0))
    for word, phones in lexicon:
        places = [BEGIN, *[INTERNAL] * (len(phones) - 2), END] if phones[1:] else [SINGLETON]
        ids = tuple(5 * phone + place + 1 for phone, place in zip(phones, places, strict=True))
        arcs[0].append(enter(ids, word))
    return arcs


def _const_fst(arcs: list[list[Arc]]) -> bytes:
    """OpenFst's `const` format, sorted by output label, with state 0 both start and final."""
    expanded, olabel_sorted = 0x1, 0x40000000
    out = bytearray(struct.pack("<ii5si8s", 2125659606, 5, b"const", 8, b"standard"))
    out += struct.pack("<iiQqqq", 2, 0, expanded | olabel_sorted, 0, len(arcs), sum(map(len, arcs)))
    offset = 0
    for state, leaving in enumerate(arcs):
        silent = [sum(arc[side] == 0 for arc in leaving) for side in (0, 1)]
        out += struct.pack("<f4I", np.inf if state else 0, offset, len(leaving), *silent)
        offset += len(leaving)
    for leaving in arcs:
        for arc in sorted(leaving, key=lambda arc: arc[1]):
            out += struct.pack("<iifi", *arc)
    return bytes(out)
