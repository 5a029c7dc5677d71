"""The suites, by the names that floors.yaml and the command line use."""

from eval.checks import Suite
from eval.suites import policies, reviews, screens, stances

SUITES: dict[str, Suite] = {
    "screen_texts": screens.texts,
    "screen_texts_foreign": screens.foreign_texts,
    "screens": screens.from_pixels,
    "screens_with_tree": screens.with_tree,
    "policy_sentences": stances.sentences,
    "policy_traps": stances.traps,
    "policies": policies.cards_and_facts,
    "questions": policies.questions,
    "reviews": reviews.privacy,
}
