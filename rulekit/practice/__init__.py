"""Practice questions, made from a seed and answered by the rules themselves."""

from rulekit.practice.marking import Marking, Mistake, Question
from rulekit.practice.progress import Progress
from rulekit.practice.sheets import latest_edition, question, questions

__all__ = ["Marking", "Mistake", "Progress", "Question", "latest_edition", "question", "questions"]
