"""The book's server, which also answers /census with what it holds of visits, as live objects or as garbage."""

import gc
from collections import Counter

from tornado.web import RequestHandler

OF_A_VISIT = {"Visit", "KernelManager", "KernelClient", "Session", "ZMQStream", "WebSocketHandler"}


class Census(RequestHandler):
    def get(self):
        kinds = Counter(map(type, gc.get_objects()))
        names = {kind: {base.__name__ for base in type.mro(kind)} for kind in kinds}
        self.write({kind.__name__: number for kind, number in kinds.items() if names[kind] & OF_A_VISIT})


if __name__ == "__main__":
    from widgets.app.command import main
    from widgets.app.server.app import Rulebook

    routes = Rulebook.init_handlers
    Rulebook.init_handlers = lambda server: [("/census", Census), *routes(server)]
    main()
