title: Week One
subtitle: Short mates
author: Alder
date: Spring term
intro: Take your time.
footer: Birch Chess Club
exercises: [{fen: 6k1/5ppp/8/8/8/8/8/R5K1 w, goal: mate in 1}]
