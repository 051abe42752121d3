"""A club's book.toml rewords a rule wherever its words show, and never passes for the book's own."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from rulekit import HouseRules, RuleError, book, canisters, practice, puzzles
from rulekit.book import club, index, loading
from tests.support import ROOT
from widgets.app import rewording
from widgets.app.command import main
from widgets.calculators import registry
from widgets.pages.calculator.panel import CalculatorPanel
from widgets.pages.chapter import text
from widgets.pages.play.panel import Companion
from widgets.pages.puzzles.panel import Puzzles
from widgets.pages.reference import parts
from widgets.render.markup import render

DOWN = HouseRules(odd_shields="down")


@pytest.fixture
def read(tmp_path):
    def read(toml):
        (tmp_path / "book.toml").write_bytes(toml if isinstance(toml, bytes) else toml.encode())
        return loading.club_words(tmp_path / "book.toml")

    return read


@pytest.fixture
def reword(read, monkeypatch):
    """Puts a book.toml in force here, where the book has already loaded."""

    def forget():
        loading.chapters.cache_clear()
        loading.rules.cache_clear()

    def reword(toml):
        words = read(toml)
        monkeypatch.setattr(loading, "_words_in_force", lambda: words)
        forget()

    yield reword
    forget()


def soup(html):
    return BeautifulSoup(html, "html.parser")


def words_of(html):
    return " ".join(soup(str(html)).get_text().split())


@pytest.mark.parametrize(
    ("toml", "cause"),
    [
        ('[rules.engine-dubling]\ntitle = "A"', "no rule “engine-dubling”. Did you mean engine-doubling?"),
        ('[rules.zzz]\ntitle = "A"', "follows the # in its address"),
        ('[rules]\ncloak = "A"', "go under a line with its id"),
        ('[[rules]]\nid = "cloak"', "go under a line with its id"),
        ('[rules.cloak]\ntitle = "A"\n[Rules.Cloak]\nshort = "B"', "two tables for the rule cloak"),
        ("[rules.cloak]", "[rules.cloak]: It has no words"),
        ('[rules.cloak]\n"te\\nxt" = "A"', "tactics, mistake or words, not “te xt”"),
        ('[rules.cloak]\ntitle = "A"\nTitle = "B"', "title is given twice"),
        ("[rules.cloak]\nshort = 5", "short must be text"),
        ('[rules.cloak]\nwords = "a, b"', "words must be a list"),
        ('[rules.cloak]\nsteps = ["A", 2]', "Entry 2 of steps must be text"),
        (f"[rules.cloak]\nsteps = {['A'] * 13}", "steps has 13 entries. The limit is 12"),
        ('[rules.cloak]\nstatement = """\n \u200b\n"""', "statement is empty"),
        (f'[rules.cloak]\ntitle = "{"A" * 61}"', "title is too long, at 61 characters. The limit is 60"),
        ('[rules.cloak]\nshort = "A\\bB"', "control character"),
        ('[rules.cloak]\ntitle = "**A**"', "cannot hold **"),
        ('[rules.cloak]\nshort = "A {B"', "stray brace"),
        ('[rules.cloak]\nshort = "{A} {B|ew-cap:yes=C}"', "stray brace"),
        ('[rules.cloak]\ntitle = "{A|ew-cap:yes=B}"', "title has a brace"),
        ('[rules.cloak]\nshort = "{A|B}"', "must all follow one house rule"),
        ('[rules.cloak]\nshort = "{A|ew-cap:no=B}"', "own reading come first"),
        ('[rules.cloak]\nshort = "{A|ew-cap:yes=B} {C|last-box:no=D}"', "must all follow one house rule"),
        ('[rules.cloak]\nshort = "{A|ew-cap:maybe=B}"', "ew-cap must be yes or no"),
        ('[rules.cloak]\nshort = "{|ew-cap:yes=B}"', "empty under one reading"),
        ("[rules.cloak]\ntitle = Ours", "line 2"),
        ('[rules.cloak]\ntitle = "Zoë"'.encode("cp1252"), "is not in UTF-8"),
    ],
)
def test_a_slip_gets_one_line_with_the_file_and_the_cause(read, tmp_path, toml, cause):
    with pytest.raises(RuleError) as refusal:
        read(toml)
    (line,) = str(refusal.value).splitlines()
    assert line.startswith(str(tmp_path / "book.toml"))
    assert cause in line


def test_a_file_as_people_save_it(read):
    toml = '[Rules.Engine_Doubling]\r\nStatement = """\r\n  Zoë has\r\n\t{1|Odd_Shields: Down=2}.\r\n"""\r\n'
    assert read(toml.encode("utf-8-sig")) == {
        "engine-doubling": {"statement": "Zoë has {1|odd-shields:down=2}."}
    }


def test_the_pack_has_the_words_and_nothing_else(reword, read):
    assert loading.packed_wording() == {}
    toml = "title = 'Secret'\n# Secret\n[rules.cloak]\nshort = 'A \"b\" \\ 🚀'\nwords = ['c', 'd']"
    reword(toml)
    (packed,) = loading.packed_wording().values()
    assert b"Secret" not in packed
    assert read(packed) == read(toml)


def test_the_books_own_texts_would_be_accepted(read):
    own = {
        rule.id: {name: getattr(rule, name) for name in club.LONGEST if getattr(rule, name)}
        for rule in book.rules()
    }
    assert read(club.written(own)) == own


def test_a_text_replaces_every_variant_and_may_have_its_own(reword):
    reword('[rules.minimum-shields]\nshort = "Ours."\nexample = "It is {8|odd-shields:down=7}."')
    rule = book.rule("minimum-shields")
    assert (rule.example, rule.under(DOWN).example, rule.under(DOWN).short) == (
        "It is 8.",
        "It is 7.",
        "Ours.",
    )
    assert "(rounded down)" in rule.under(DOWN).statement
    assert "(rounded down)" in rule.under(DOWN).original.short


def test_what_belongs_to_a_replaced_text_goes_with_it(reword):
    reword(
        '[rules.engine-doubling]\nstatement = "Double {twice|last-box:no=once}."\nexample = "Ours."\n'
        '[rules.minimum-shields]\nsteps = ["Halve it.", "Say so."]'
    )
    doubling, shields = book.rule("engine-doubling"), book.rule("minimum-shields").under(DOWN)
    assert (doubling.steps, doubling.table, doubling.short) == ((), (), "Double twice.")
    assert doubling.under(HouseRules(last_box=False)).short == "Double once."
    assert shields.short == f"{shields.original.statement} Halve it. Say so."


@pytest.mark.parametrize("words", ['statement = "Ours."', 'short = "Ours."', 'short = "Roll 7: Ours."'])
def test_a_canisters_result_keeps_its_roll_on_paper(reword, words):
    reword(f"[rules.white-flag]\n{words}")
    assert "Roll 7: Ours. Club wording" in words_of(parts.quick_reference().markup)
    assert book.rule("white-flag").short == "Roll 7: Ours."


def test_the_chapter_marks_the_clubs_words_and_folds_the_books(reword):
    own = book.rule("cloak")
    reword('[rules.cloak]\ntitle = "Veil"\nstatement = "Ours."\n[rules.batteries]\nexample = "Ours."')
    shown = text.rule("cloak")
    page = soup(shown.markup)
    folded = words_of(page.details.extract())
    assert shown.section == ("cloak", "Veil")
    assert [each.text for each in page.select(".footing")] == ["Club wording"]
    assert not page.select(".source")
    assert "The book’s example" in page.text
    assert all(each in folded for each in (own.title, own.statement, own.short, "stated"))
    assert (
        words_of(text.notes("cloak").markup).count("the book’s wording") == 2
    )  # its mistake and its questions
    batteries = words_of(text.rule("batteries").markup)
    assert "stated" in batteries
    assert "This club wrote the example." in batteries


def test_a_chapter_keeps_a_clubs_statement_whole_and_says_whose_the_tactics_are(reword):
    reword('[rules.cloak]\nstatement = "Ask Dr. No. Then hide."\n[rules.aegis]\ntactics = "Duck."')
    assert "Ask Dr. No. Then hide. Club wording" in words_of(text.opening("cloak").markup)
    assert "Tactics, by the book’s wording" in words_of(text.closing("cloak", True).markup)
    row = words_of(text.table(["aegis"]).markup)
    assert "Tactics Duck. Club wording" in row
    assert book.rule("aegis").original.tactics in row
    assert "Duck. Club wording" in words_of(parts.listing("tactics").markup)


def test_a_new_title_alone_does_not_claim_the_books_line(reword):
    reword('[rules.cloak]\ntitle = "Veil"')
    assert f"Veil. {book.rule('cloak').original.short} Club title" in words_of(parts.quick_reference().markup)


def test_search_words_alone_leave_the_page_as_it_is(reword):
    before = text.rule("cloak")
    reword('[rules.cloak]\nwords = ["zorp"]')
    assert text.rule("cloak") == before
    assert book.rule("cloak").words[-2:] == ("Romulan", "zorp")


def test_search_has_the_clubs_words_and_the_books_title(reword):
    reword('[rules.hellbores]\ntitle = "Zorp guns"\nstatement = "They {sizzle|ew-cap:yes=fizz}."')
    found = index.index.__wrapped__()
    for query in "zorp", "sizzle":
        (hit, *_) = book.finding.find(query, found).hits
        assert (hit.title, hit.passages[0]) == ("Zorp guns", ("hellbores", "Club wording: They sizzle."))
    assert found.wordings["ew-cap:yes"]["Club wording: They sizzle."] == "Club wording: They fizz."
    assert book.rule("hellbores").original.title in book.rule("hellbores").words


def test_search_says_that_a_restated_rules_rulings_and_example_are_the_books(reword):
    reword('[rules.engine-doubling]\nstatement = "Ours."')
    rule = book.rule("engine-doubling")
    (entry,) = (
        each for each in index.index.__wrapped__().entries if (each.kind, each.id) == ("rule", rule.id)
    )
    books = [text for _, text in entry.passages if text.startswith("By the book’s wording: ")]
    assert len(books) == len([*rule.rulings, rule.example, rule.tactics])


def test_every_place_marks_the_words_and_keeps_them_as_text(reword):
    fields = "title = '<i>T'\nstatement = '<i>S'\nsteps = ['<i>P']\nexample = '<i>E'\nmistake = '<i>M'"
    reword("".join(f"[rules.{each}]\n{fields}\n" for each in ("reactors", "engine-doubling", "white-flag")))
    game = Companion().answer({"do": "example"})["save"]
    rolled = CalculatorPanel(registry.find("canister-roll")).answer({})["status"]
    for html in (
        text.rule("reactors").markup,
        text.notes("reactors").markup,
        parts.quick_reference().markup,
        parts.listing("changes").markup,
        render("plans.mistakes", book.lesson("power-and-greed")),
        Companion().answer({"do": "sheet", "save": game})["html"],
        Companion().answer({"do": "rule", "text": "white-flag"})["html"],
        rolled,
    ):
        assert ("&lt;i&gt;" in html, "<i>" in html, "Club wording" in html) == (True, False, True)
    assert "stated" not in rolled
    assert "By the book’s wording: Reactor sizes" in words_of(parts.quick_reference().markup)


def test_what_the_book_works_out_is_unchanged_and_says_so(reword):
    def worked_out():
        save = Companion().answer({"do": "example", "draft": {"seed": "1"}})["save"]
        return practice.questions(1, 12, ["engines", "canisters"]), canisters.load(save).events

    before = worked_out()
    reword("".join(f"[rules.{each.id}]\ntitle = 'Ours'\nshort = 'Ours.'\n" for each in book.rules()))
    assert worked_out() == before
    doubling, sheet = CalculatorPanel(registry.find("engine-doubling")), before[0][:1]
    worksheets = soup(render("worksheets.worksheets", {"A": sheet}, 1, "1", [], {"A": ""})).select("details")
    for html in (
        doubling.framed(DOWN),
        doubling.lookup_html(DOWN),
        render("practice.question", *sheet),
        *worksheets,
    ):
        assert "the book’s wording" in words_of(html)


@pytest.mark.parametrize(
    "command", [["--port", "0", "--no-browser", "--book"], ["export", "out", "--book"], ["lab"]]
)
def test_each_command_stops_at_a_slip_before_it_writes(tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    for slow in "lab.open_lab", "export.writing.export", "server.launch.serve":
        monkeypatch.setattr(f"widgets.app.{slow}", lambda *_: pytest.fail("it went on"))
    (tmp_path / "Book.toml").write_text("[rules.cloak]\nshort = 5")
    with pytest.raises(SystemExit, match=r"^rulebook: .*Book.toml: \[rules.cloak\]: short must be text"):
        main([*command, "."])


@pytest.mark.parametrize(("follows_edits", "title"), [(False, "First"), (True, "Second")])
def test_a_new_process_has_the_words_from_start_up_except_in_lab(tmp_path, follows_edits, title):
    script = "from rulekit import book; print(book.rule('cloak').title)"
    (tmp_path / "book.toml").write_text("rules.cloak.title = 'First'")
    with rewording.in_force(tmp_path, follows_edits):
        (tmp_path / "book.toml").write_text("rules.cloak.title = 'Second'")
        assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).strip() == title
        named = Path(os.environ[loading.WORDING])
    assert (named.exists(), loading.WORDING in os.environ) == (follows_edits, False)


def test_words_that_have_gone_are_not_passed_over(tmp_path):
    assert loading.club_words(tmp_path) == {}  # a folder need not have any
    with pytest.raises(RuleError, match=r"wording\.toml cannot be read"):
        loading.club_words(tmp_path / "wording.toml")


def test_a_book_with_no_club_does_not_take_the_words_of_the_lab_that_starts_it(monkeypatch):
    monkeypatch.setenv(loading.WORDING, "book.toml")
    with rewording.in_force(None):
        assert loading.WORDING not in os.environ


def test_a_puzzle_names_a_rule_as_the_club_does_and_says_whose_line_it_shows(reword):
    books_line = book.rule("engine-doubling").short
    reword('[rules.engine-doubling]\ntitle = "Redlining"\nstatement = "Ours."')
    html = Puzzles([puzzles.find("run-for-it")]).html(HouseRules())
    assert f"Redlining: By the book’s wording: {books_line}" in BeautifulSoup(html, "html.parser").text
    assert "Engine doubling" not in html
