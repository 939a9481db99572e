"""Spellings that nobody wrote down: known ones with one modifier changed."""

import random
import re
from collections import defaultdict

from cases import Case, in_kernel

STATEMENT = re.compile(r"([a-z][\w.:]*)( [^;]*)?;")


def change(modifiers: list[str], word: str, chance: random.Random) -> list[str]:
    at = chance.randrange(len(modifiers))
    before, chosen, after = modifiers[:at], modifiers[at], modifiers[at + 1 :]
    return chance.choice(
        [
            [*before, *after],
            [*before, word, *after],
            [*before, word, chosen, *after],
            [*before, *after[:1], chosen, *after[1:]],
        ]
    )


def generate(cases: list[Case], count: int, seed: int) -> list[Case]:
    """Words come from other cases of the same instruction."""
    statements, words = defaultdict(list), defaultdict(set)
    for case in cases:
        if found := STATEMENT.fullmatch(case.label):
            name, *modifiers = found[1].split(".")
            if modifiers:
                statements[name].append((modifiers, found[2] or ""))
                words[name].update(modifiers)

    chance = random.Random(seed)
    choices = {name: sorted(each) for name, each in words.items()}
    weights = [len(each) for each in choices.values()]
    texts = {}
    for name in chance.choices(list(choices), weights, k=count):
        modifiers, operands = chance.choice(statements[name])
        changed = change(modifiers, chance.choice(choices[name]), chance)
        if len(set(changed) - set(modifiers)) >= len(changed) - len(modifiers):
            texts[".".join([name, *changed]) + operands + ";"] = None
    known = {case.label for case in cases}
    return [Case(in_kernel(text), text) for text in texts if text not in known]
