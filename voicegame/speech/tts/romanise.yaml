# How names in other scripts are respelt for an English voice.

# Where two begin at the same letter, the earlier is taken.
pinyin: {xiu: show, qiu: cho, rui: ray, x: sh, q: ch, zh: j, iao: ao, ei: ay, iu: yo, ui: way}

# Arabic and Hebrew letters that stand for a vowel in most names, and Hebrew's shin.
letters:
  a: "\u0627\u0623\u0622\u0629\u0639\u0649\u05d0\u05e2"
  i: "\u064a\u06cc\u05d9"
  u: "\u0648"
  o: "\u05d5"
  sh: "\u05e9"
