"""The answers of `policy ask` in the terminal."""

from rich.text import Text

from companion.cli.output import plain, results
from companion.cli.policy.views import print_rows, quote_view
from companion.jobs.policies.ask import AnsweredQuestion


def print_answer(answer: AnsweredQuestion) -> None:
    results.print()
    results.print(plain(answer.question, "bold"))
    if not answer.quotes:
        results.print("We found no answer in the policy. That is neither a yes nor a no.")
    elif answer.fact and answer.fact.text:
        results.print(Text.assemble(("In short (our words): ", "cyan"), f"{answer.fact.text}."))
    elif answer.fact:
        results.print("We found no clear yes or no. This comes closest:")
    numbered = enumerate(answer.quotes, 1)
    rows = ((Text(f"{n}.", "dim"), quote_view(quote, in_full=True)) for n, quote in numbered)
    print_rows(rows, label_width=2)
