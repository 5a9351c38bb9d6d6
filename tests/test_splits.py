import random
from collections import Counter

import pytest

from wardnote.splits import splits_for


def notes(seed: int, count: int) -> dict[str, list[str]]:
    chance = random.Random(seed)

    def term() -> str:
        return chance.choice(["drug", "Drug", "DRUG"]) + str(int(chance.paretovariate(0.4)))

    return {f"{seed}-{number}": [term() for _ in range(chance.randrange(5))] for number in range(count)}


@pytest.mark.parametrize("seed", range(30))
def test_each_hard_group_has_a_term_that_no_other_split_has(seed):
    groups = notes(seed, 20 + seed * 7)
    splits = splits_for(groups)
    assert splits.keys() == groups.keys()
    hard = [group for group in groups if splits[group] == "hard"]
    elsewhere = {term.lower() for group in groups if splits[group] != "hard" for term in groups[group]}
    assert hard
    assert all({term.lower() for term in groups[group]} - elsewhere for group in hard)


@pytest.mark.parametrize("seed", range(5))
def test_the_order_given_makes_no_difference(seed):
    groups = notes(seed, 100)
    assert splits_for({group: groups[group][::-1] for group in reversed(groups)}) == splits_for(groups)


def test_the_shares():
    assert Counter(splits_for(notes(0, 5000)).values()) == {
        "train": 3750,
        "dev": 400,
        "test": 500,
        "hard": 350,
    }


@pytest.mark.parametrize("count", range(3, 25))
def test_few_groups_still_leave_some_to_train_and_to_test_on(count):
    assert {"train", "test"} <= set(splits_for({str(n): [f"drug{n}"] for n in range(count)}).values())


def test_no_group_is_hard_without_a_rare_term():
    groups = {str(number): ["insulin glargine", " "] for number in range(50)} | {"short": ["Insulin"]}
    assert "hard" not in splits_for(groups).values()
    assert splits_for({}) == {}
