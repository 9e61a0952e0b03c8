language: de
exercises: [{white: Re1 Nf3, black: Pe5, goal: "Wer greift e5 an?"}]
