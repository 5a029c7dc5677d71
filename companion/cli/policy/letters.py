"""The letter of `policy request`. Only the letter goes to standard output, ready to paste."""

from companion.cli.output import plain, results, say
from companion.notes.letters import Letter


def print_letter(letter: Letter) -> None:
    to = letter.to or "[The publisher’s address]"
    results.print(plain(f"To: {to}\nSubject: {letter.subject}\n\n{letter.body}"), soft_wrap=True)
    say("")
    if not letter.to:
        say("We found no contact address in the policy. The app’s Play page gives one.", "yellow")
    if not letter.quote:
        say("We found no offer of this in the policy. The law may still give it to you.", "yellow")
    elif letter.quote.limited_to:
        say(f"The cited words are limited to {letter.quote.limited_to}. Check them.", "yellow")
    for link in letter.links:
        say(f"The cited words link to {link}")
    say("Nothing was sent. Fill in the brackets, and send it from your account’s address.", "dim")
