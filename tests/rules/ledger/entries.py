"""A ledger says where each figure in a rule's statement, short line and example comes from.

It has a function for each rule. The function takes the house rules, and yields the figures of those three
texts in the order that a reader meets them. A figure comes from rulekit, or else from one of the three
functions below, which say why it cannot.
"""

from rulekit import RuleError, options

X0, X1, X2 = options.TECH_MULTIPLIERS
ACCOUNTS = {}


def given(figure):
    """A number that the example chooses for itself."""
    return figure


def unheld(figure):
    """A fact or rule number of the texts that rulekit has no use for, set down here a second time."""
    return figure


def speech(figure):
    """A number word that states no quantity, as in "at once" or "the first player"."""
    return figure


def accounts_for(rule_id):
    return lambda account: ACCOUNTS.setdefault(rule_id, account)


def allowed(call, candidates=range(40)):
    """The candidates that rulekit does not refuse, for limits that it keeps inside a function."""
    found = []
    for each in candidates:
        try:
            call(each)
        except RuleError:
            continue
        found.append(each)
    return found
