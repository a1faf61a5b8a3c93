# How each phone of pronunciations.py may be spelt by someone who writes a word as it sounds, as
# regular expressions.
phones:
  {a: "ah?|ar|o|aa", "@": "a|ah|aa", "^": "[aeiou]|uh|ah|er|", c: "aw|or|au|o|a|al|oh", W: "ow|ou",
   "Y": "i|y|igh|ie|eye|ai|ye", E: "e|eh|ea", R: "[eiuo]r|uh|a|ah|u", e: "a|ay|ai|ey|ei",
   I: "i|y|e|ih", i: "ee|ea|e|ie|y|i|ey", o: "o|oh|oa|ow|oe|oo", O: "oy|oi", U: "oo|u",
   u: "oo|u|ew|ue|o|ou", b: "bb?e?", C: "t?ch", d: "dd?e?", D: "th", f: "ff?e?|ph", g: "gg?", h: "h",
   J: "j|d?ge?", k: "c|ck|ke?|cc|kk", l: "ll?e?", m: "mm?e?", "n": "nn?e?", G: "ng|n", p: "pp?e?",
   r: "rr?e?", s: "ss?e?|ce?|st", S: "sh", t: "tt?e?", T: "th", v: "vv?e?", w: "wh?|ww", "y": "y",
   z: "zz?e?|se?", Z: "zh|sh"}
# What a child may add to a word.
endings: "s?|[bdglmnpt]?(?:y|ie|ey)s?"
# These are put right too, since they often stand beside an answer.
polite: [please, think, little, ready, remember, secret]
lisp: th
# The same processes backwards, for any word: letters that a child says, and what they stand for.
stand for: {w: [r, l], f: [th], v: [th], d: [th], th: [s]}
