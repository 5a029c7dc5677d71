"""uiautomator2's server, as far as its Python client needs it to dump a tree."""

import http.client
import json
import socket

from companion.files.tree_xml import write_tree
from companion.simulator.phone import SimulatedPhone

MAIN_CLASS = "com.wetest.uia2.Main"
PORT = "9008"


def run_server(phone: SimulatedPhone, connection: socket.socket) -> None:
    if phone.quirks.automation_held or phone.uiautomator2_running:
        connection.sendall(b"IllegalStateException: UiAutomationService already registered!\n")
        return
    phone.set_uiautomator2(True)
    try:
        connection.sendall(b"[server] INFO: [UiAutomator2Server] Starting Server\n")
        while connection.recv(1024):
            pass
    finally:
        if not phone.quirks.uiautomator2_lingers:
            phone.set_uiautomator2(False)


def answer(phone: SimulatedPhone, connection: socket.socket) -> None:
    with connection.makefile("rb") as incoming:
        request = incoming.readline()
        incoming.read(int(http.client.parse_headers(incoming).get("Content-Length", 0)))
    body = b"pong"
    if request.startswith(b"GET /stop"):
        phone.set_uiautomator2(False)
    elif request.startswith(b"POST /jsonrpc"):
        tree = write_tree(phone.read_tree(), phone.frame.screen.rotation).decode()
        body = json.dumps({"jsonrpc": "2.0", "id": 1, "result": tree}).encode()
    connection.sendall(b"HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\n%b" % (len(body), body))
