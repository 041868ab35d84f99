"""Seeded essays that make the engine work: each has 20 claims and 5 figures about games of its own."""

import random
from pathlib import Path

from corpus import SEED, SITE_TOML, words, write

# Each is a theorem, so it holds whichever games are drawn.
CLAIMS = [
    "g + h - h == g",
    "left_stop(g) >= mean(g) >= right_stop(g)",
    "mean(g + h) == mean(g) + mean(h)",
    "temperature(g + h) <= max(temperature(g), temperature(h))",
    "cool(g + h, 1/2) == cool(g, 1/2) + cool(h, 1/2)",
    "is_infinitesimal(g - reduced(g))",
    "reduced(g + ^) == reduced(g)",
    "birthday(-h) == birthday(h)",
    "all(a <| g for a in left(g))",
    "all(g + x > g for x in day(2) if x > 0)",
    "all((g <= x) iff (-x <= -g) for x in day(3))",
    "all(left_stop(h + x) == left_stop(h) + x for x in range(-2, 2, 1/4))",
    "transpose(p) == -p",
    "outcome(p - p) == Previous",
    "is_all_small(row)",
    "atomic_weight(row + ^) == atomic_weight(row) + 1",
    "4 * g - 4 * h == 4 * (g - h)",
    "left_wall(g, temperature(g)) == mean(g)",
    "tiny(k) > tiny(k + 1) > 0",
    "chill(h + *) == chill(h)",
]
FIGURES = [
    "thermograph\nof: [g, h]",
    "position\nof: p",
    "table\nfor: t in range(0, 2, 1/4)\ncolumn Tax: t\ncolumn Cooled: cool(g, t)",
    "numberline\nof: [g, h, g + h]",
    "tree\nof: h",
]


def hot_game(rng: random.Random) -> str:
    a, b, c, d = (f"{quarters}/4" for quarters in sorted(rng.sample(range(-40, 40), 4), reverse=True))
    return rng.choice([f"{{{{{a} | {b}}} | {{{c} | {d}}}}}", f"{{{a} | {{{b} | {d}}}}}", f"{{{{{a} | {c}}} | {d}}}"])


def essay(rng: random.Random, index: int) -> str:
    blocked = rng.sample(range(20), 3)
    board = "|".join("".join("#" if row * 5 + c in blocked else "." for c in range(5)) for row in range(4))
    definitions = [
        f"let g = {hot_game(rng)}",
        f"let h = {hot_game(rng)}",
        f'let p = domineering("{board}")',
        f'let row = clobber("{"".join(rng.choices("xo", k=9))}")',
        f"let k = {index}",
    ]
    blocks = [f"# Essay {index}", "```cgt\n" + "\n".join(definitions) + "\n```"]
    for number, claim in enumerate(CLAIMS):
        blocks.append(f"{words(rng, 30, 50).capitalize()} `! {claim}` {words(rng, 30, 50)}.")
        if number % 4 == 3:
            blocks.append(f"```figure {FIGURES[number // 4]}\ncaption: {words(rng, 8, 14).capitalize()}.\n```")
    return "\n\n".join(blocks) + "\n"


def write_site(essays: int, site: Path) -> None:
    rng = random.Random(SEED)
    write(site / "site.toml", SITE_TOML)
    for index in range(1, essays + 1):
        write(site / "content" / f"essay-{index:04}.md", essay(rng, index))
