// A chart that Python may draw again.
kinds.chart = (root, line) => line.onPush(({ html }) => paint(root, html));
