"""The page that a room's QR code opens, and the form for typing a code."""

from functools import cache

from markupsafe import Markup

from widgets import assets
from widgets.app.server.handlers import Base
from widgets.app.server.rooms import codes
from widgets.app.site.site import Site
from widgets.linking import linked
from widgets.render.markup import templates

NOT_A_CODE = f"That is not a room’s code. A code is {codes.LENGTH} letters, with no vowels and no digits."


@cache
def script() -> Markup:
    return Markup(linked(assets.PAGES / "room/phone.js"))


class PhonePage(Base):
    """The same whether or not the room is open. Its script finds that out, and keeps trying."""

    def get(self, in_path: str) -> None:
        site: Site = self.settings["site"]
        typed = in_path or self.get_argument("code", "")
        code = codes.read_code(typed)
        if code and code != in_path:
            self.redirect(f"{site.root}room/{code}")
            return
        if typed and not code:
            self.set_status(404)
        self.give_cookie()
        files = site.file_addresses
        page = templates.get_template("phone.html.j2").render(
            title=site.book.title,
            code=code,
            typed=typed[:20],
            problem=NOT_A_CODE if typed and not code else "",
            letters=codes.LENGTH,
            files=files,
            script=script(),
            # All that paint.js reads of a page's settings.
            settings={"root": site.root, "page": "", "suffix": site.suffix, "plotly": files["plotly.js"]},
        )
        self.finish(page)

    head = get
