"""The phone set and frame sizes that training and export share."""

Lexicon = dict[str, list[list[int]]]  # each word's pronunciations, as positions in PHONES

PHONES = (
    *("SIL", "SPN", "AA", "AE", "AH", "AO", "AW", "AY", "B", "CH", "D", "DH", "EH", "ER", "EY"),
    *("F", "G", "HH", "IH", "IY", "JH", "K", "L", "M", "N", "NG", "OW", "OY", "P", "R", "S", "SH"),
    *("T", "TH", "UH", "UW", "V", "W", "Y", "Z", "ZH"),
)
SILENCE, GARBAGE = 0, 1
OUTPUTS = 2 * len(PHONES)  # output 2p enters phone p, output 2p + 1 stays in it
BANDS = 40  # log-mel bands in each 10 ms input frame
SUBSAMPLING = 3  # input frames to each output frame
