from tests.browser.driving import double_four_times
from tests.support import ROOT, ensure_program, free_port, rulebook, serving


def test_the_published_configuration_carries_websockets(page, tmp_path):
    nginx, port = ensure_program("nginx", "nginx-light"), free_port()
    assert nginx, "this test needs nginx"
    with rulebook() as book:
        site = (ROOT / "deploy/nginx.conf").read_text()
        site = site.replace("listen 80", f"listen 127.0.0.1:{port}").replace(":8232", f":{book.port}")
        folders = "".join(
            f"{kind}_temp_path {tmp_path};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        config = tmp_path / "nginx.conf"
        config.write_text(
            f"daemon off; master_process off; pid {tmp_path}/pid; events {{}} "
            f"http {{ access_log off; {folders}\n{site} }}"
        )
        with serving(nginx, "-e", "stderr", "-c", config, port=port):
            page.goto(f"http://club.test:{port}/engines")
            double_four_times(page)
