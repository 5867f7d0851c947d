import pytest

from casewright.proof.budget import Budget, OutOfBudget, in_turns


def test_a_share_ends_only_its_own_block_and_is_paid_by_the_whole():
    budget = Budget(100)
    with budget.share(30) as part:
        part.spend(31)
        pytest.fail("The share should have run out")
    assert budget.left == 69
    with pytest.raises(OutOfBudget):
        budget.spend(70)


def test_a_hard_question_does_not_starve_an_easy_one():
    settled = []

    def settle(steps, budget):
        budget.spend(min(steps, budget.left + 1))
        settled.append(steps)
        return True

    in_turns([10**9, 100_000, 5], settle, Budget(2_000_000))
    assert settled == [5, 100_000]
