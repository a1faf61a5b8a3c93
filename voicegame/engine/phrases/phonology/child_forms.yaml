# How a child of three to five changes a word, in the phones of pronunciations.py. A rule is a
# regular expression, where V is a vowel and K a consonant, and what takes its place throughout the
# word. A chance is a model-written guess at how usual the change is, and only ranks the forms.
# Each process works on what the earlier ones have left.
processes:
  lost s in a cluster:
    - {chance: 0.55, from: "^s(?=K)", to: ""}
    - {chance: 0.2, from: "s(?=KV)", to: ""}
    - {chance: 0.12, from: "(?<=^s)K", to: ""}
  lost glide in a cluster:
    - {chance: 0.5, from: "(?<=[pbtdkgfTsS])[rlw](?=V)", to: ""}
  reduced later cluster:
    - {chance: 0.25, from: "(?<=[nmGs])[tdpbkg](?![rlw])(?<!^..)", to: ""}
    - {chance: 0.15, from: "(?<=V)[nmGlk](?=[tdpbkgsSCv])", to: ""}
  lost weak syllable:
    - {chance: 0.5, from: "^K*(?!R')V+K*?((?:[pbtdkgf][rl]|s[ptk]|K)')", to: "\\1"}
    - {chance: 0.5, from: "^K*R'", to: "r'"}
    - {chance: 0.3, from: "(?<=V)(K*?)K[\\^IR](?<!'.)(?=K+V)", to: "\\1"}
    - {chance: 0.2, from: "(?<=VK)[\\^IR](?=K+V)", to: ""}
  lost last consonant:
    - {chance: 0.35, from: "(?<=..)K$", to: ""}
  gliding of r:
    - {chance: 0.6, from: "r(?=V)", to: w}
  gliding of l:
    - {chance: 0.35, from: "l(?=V)", to: w}
    - {chance: 0.2, from: "(?<!K)l(?=V)", to: "y"}
    - {chance: 0.5, from: "^y(?=Vl)", to: l}
  fronting of k and g:
    - {chance: 0.5, swap: [kgG, tdn]}
  fronting of sh and ch:
    - {chance: 0.4, swap: [SZ, sz]}
    - {chance: 0.25, swap: [C, S]}
  fronting of th:
    - {chance: 0.6, swap: [TD, fv]}
  stopping:
    - {chance: 0.35, swap: [fvszSCJTD, pbtdttdtd], where: "(?=V)"}
    - {chance: 0.25, swap: [fvszSCJTD, pbtdttdtd], where: "(?!K)"}
    - {chance: 0.25, swap: [fTv, ptb]}
  lisp:
    - {chance: 0.45, swap: [sz, TD]}
    - {chance: 0.2, swap: [szS, TDT]}
  vowel for a final l:
    - {chance: 0.5, from: "\\^?l(?!V)", to: o}
    - {chance: 0.3, from: "\\^l$", to: u}
    - {chance: 0.35, from: "(?<=[cao])l(?!V)", to: ""}
  voicing:
    - {chance: 0.15, swap: [ptk, bdg], where: "(?=V)(?<=^.)"}

# Southern British speech, from the dictionary's American. Each applies, in order.
british:
  - {from: "^(K*)@(?=s[tkp]|s\\^l|s$|f[t]|f$|T|n[sC])", to: "\\1a"}
  - {from: "(?<=[IEiU])r(?!V)", to: "^"}
  - {from: "r(?!V)", to: ""}
  - {from: "(V(?<!'.)K*|'VK*)R(?!V)", to: "\\1^"}
# The short o, which the dictionary does not tell from the a of "father". It goes by the spelling.
short o: {spelt: "^[^aeiou]*(o|wa)(?!r)", from: "^(K*)a", to: "\\1c"}

# How a form is written, where a phone is not its own letter.
spelling:
  {a: ah, "@": a, "^": u, c: aw, W: ow, "Y": igh, E: e, R: er, e: ay, I: i, i: ee, o: oh, O: oy,
   U: uu, u: oo, C: ch, D: dh, J: j, G: ng, S: sh, T: th, Z: zh}
