"""Stored house rules: whose they are, and what becomes of those that an earlier or later release wrote."""

import json

from playwright.sync_api import expect

from tests.browser.driving import both_routes, panel, says, visit

TEN_BOXES = "engine-doubling.boxes=10&engine-doubling.times=4"
"""That burns the last box, so it is refused only under last-box:no."""


def store_as_release_2_did(page, url, rules):
    saved = json.dumps({"version": 1, "rules": rules})
    visit(page, f"{url}/").evaluate("(saved) => localStorage['rulebook:house'] = saved", saved)
    return saved


def second_book(page, server, house="default"):
    """The same pages in another folder of this origin, as a club with these house rules would publish them."""

    def serve(route):
        response = route.fetch(url=route.request.url.replace("/second/", "/club/"))
        if route.request.resource_type != "document":
            return route.fulfill(response=response)
        text = response.text().replace('"house":"default","answered"', f'"house":"{house}","answered"')
        return route.fulfill(response=response, body=text)

    page.route("**/second/**", serve)
    return server.url.replace("/club", "/second")


def in_force(page, url):
    page.goto(f"{url}/reference.html")
    return set(page.locator(".in-force strong:visible").all_inner_texts())


def test_each_book_keeps_its_own_and_starts_from_those_of_earlier_releases(static, new_reader):
    page = new_reader(service_workers="block")
    first, second = static.url, second_book(page, static, "flagship-ties:reroll")
    old, clubs = "Tractor strength rounds down.", "A tied flagship contest is rolled again."
    assert in_force(page, second) == {clubs}
    saved = store_as_release_2_did(page, first, "tractor-rounding:down")
    assert in_force(page, second) == in_force(page, first) == {old}
    page.get_by_role("radio", name="The attacker").check()
    mine = {old, "The attacker wins a tied flagship contest."}
    assert (in_force(page, first), in_force(page, second)) == (mine, {old})
    page.get_by_role("button", name="Use the club’s", exact=True).click()
    expect(page.get_by_role("button", name="Keep mine")).to_be_hidden()
    assert (in_force(page, first), in_force(page, second)) == (mine, {clubs})
    assert page.evaluate("localStorage['rulebook:house']") == saved


@both_routes
def test_a_rule_that_the_book_lacks_is_passed_over_and_kept(server, page):
    def open_page(name, query=""):
        return visit(page, f"{server.url}/{name}{server.suffix}?{query}")

    store_as_release_2_did(page, server.url, "<b>moons</b>:two,last-box:no,odd-shields:sideways")
    says(panel(open_page("engines", TEN_BOXES), "engine-doubling"), "spare the last box")
    open_page("ship").get_by_role("button", name="Example raider").click()
    expect(page.get_by_role("button", name="Lock in")).to_be_visible()
    expect(open_page("ship", "house=moons:three").get_by_role("button", name="Lock in")).to_be_visible()
    open_page("play").get_by_role("button", name="Try an example game").click()
    expect(page.get_by_role("button", name="Next impulse")).to_be_visible()

    open_page("reference").get_by_role("radio", name="Roll again").check()
    page.reload()
    expect(page.locator("[data-lacking] code")).to_have_text("<b>moons</b>:two, odd-shields:sideways")
    page.get_by_role("button", name="Forget it").click()
    page.reload()
    expect(page.get_by_role("radio", name="Roll again")).to_be_checked()
    expect(page.locator("[data-lacking]")).to_be_hidden()
