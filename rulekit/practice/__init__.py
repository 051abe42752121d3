"""Practice questions, made from a seed and answered by the rules themselves."""

from rulekit.practice.marking import Marking, Mistake, Question
from rulekit.practice.progress import Progress
from rulekit.practice.sheets import question, questions

__all__ = ["Marking", "Mistake", "Progress", "Question", "question", "questions"]
