"""Drives a language server as an editor does."""

from __future__ import annotations

import json
import os
import subprocess
import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from queue import SimpleQueue
from typing import Any

Json = dict[str, Any]

# Only a server that hangs takes this long.
PATIENCE = 300
CAPABILITIES: Json = {"textDocument": {
    "publishDiagnostics": {"relatedInformation": True, "codeDescriptionSupport": True},
    "codeAction": {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": ["quickfix"]}}}}}


class Server:
    """The folder is the workspace, and stands for the user's home too."""

    def __init__(self, command: Sequence[str | Path], folder: Path,
                 capabilities: Json = CAPABILITIES) -> None:
        self.process = subprocess.Popen(
            [*command, "--log=error", "--background-index=false"], cwd=folder,
            stdin=subprocess.PIPE, stdout=subprocess.PIPE,
            env={**os.environ, "XDG_CONFIG_HOME": str(folder), "XDG_CACHE_HOME": str(folder)})
        self.inbox: SimpleQueue[Json | None] = SimpleQueue()
        self.requests = 0
        threading.Thread(target=self.read, daemon=True).start()
        self.request("initialize", {"rootUri": folder.as_uri(), "capabilities": capabilities})
        self.notify("initialized", {})

    def __enter__(self) -> Server:
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        with self.process:
            if failure:
                self.process.kill()
                return
            self.request("shutdown", None)
            self.notify("exit", None)
        if self.process.returncode:
            raise RuntimeError(f"the server exited with {self.process.returncode}")

    def read(self) -> None:
        stream = self.process.stdout
        assert stream
        while not stream.closed and (header := stream.readline()):
            stream.readline()
            self.inbox.put(json.loads(stream.read(int(header.split(b":")[1]))))
        self.inbox.put(None)

    def send(self, message: Json) -> None:
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        assert self.process.stdin
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def wait_for(self, wanted: Callable[[Json], bool]) -> Json:
        while message := self.inbox.get(timeout=PATIENCE):
            if wanted(message):
                return message
        raise RuntimeError("the server ended")

    def notify(self, method: str, params: Json | None) -> None:
        self.send({"method": method, "params": params})

    def request(self, method: str, params: Json | None) -> Any:
        self.requests += 1
        self.send({"id": self.requests, "method": method, "params": params})
        reply = self.wait_for(lambda m: m.get("id") == self.requests and "method" not in m)
        if "error" in reply:
            raise RuntimeError(f"{method}: {reply['error']}")
        return reply["result"]


class Document:
    """An open file, with the diagnostics of its latest text. Edits are never saved."""

    def __init__(self, server: Server, path: Path) -> None:
        self.server = server
        self.uri = path.as_uri()
        self.text = path.read_bytes().decode()
        self.version = 1
        server.notify("textDocument/didOpen", {"textDocument": {
            "uri": self.uri, "languageId": "c", "version": 1, "text": self.text}})
        self.diagnostics = self.wait_for_diagnostics()

    @property
    def findings(self) -> list[Json]:
        found = [each for each in self.diagnostics if each.get("code", "").startswith("simd-")]
        return sorted(found, key=lambda each: self.offset(each["range"]["start"]))

    def wait_for_diagnostics(self) -> list[Json]:
        message = self.server.wait_for(
            lambda m: m.get("method") == "textDocument/publishDiagnostics"
            and (m["params"]["uri"], m["params"].get("version")) == (self.uri, self.version))
        return list(message["params"]["diagnostics"])

    def change(self, text: str) -> None:
        self.send_change(text, {"text": text})
        self.diagnostics = self.wait_for_diagnostics()

    def replace(self, old: str, new: str) -> None:
        """Sends only what changes, and does not wait for diagnostics."""
        start = self.text.index(old)
        self.send_change(self.text.replace(old, new, 1), {"text": new, "range": {
            "start": self.position(start), "end": self.position(start + len(old))}})

    def send_change(self, text: str, change: Json) -> None:
        self.text = text
        self.version += 1
        self.server.notify("textDocument/didChange", {
            "textDocument": {"uri": self.uri, "version": self.version},
            "contentChanges": [change]})

    def hover(self, start: str) -> str:
        """At the first place where the text starts so."""
        reply = self.server.request("textDocument/hover", {
            "textDocument": {"uri": self.uri}, "position": self.position(self.text.index(start))})
        return str(reply["contents"]["value"]) if reply else ""

    def hints(self, start: int = 0, end: int | None = None) -> list[Json]:
        return list(self.server.request("textDocument/inlayHint", {
            "textDocument": {"uri": self.uri},
            "range": {"start": self.position(start), "end": self.position(end or len(self.text))}}))

    def close(self) -> None:
        self.server.notify("textDocument/didClose", {"textDocument": {"uri": self.uri}})

    def actions(self, diagnostic: Json) -> list[Json]:
        return list(self.server.request("textDocument/codeAction", {
            "textDocument": {"uri": self.uri}, "range": diagnostic["range"],
            "context": {"diagnostics": [diagnostic], "only": ["quickfix"]}}))

    def quick_fixes(self, diagnostic: Json) -> list[Json]:
        return [action for action in self.actions(diagnostic) if "edit" in action]

    def fixed(self, *diagnostics: Json) -> str:
        """The text after the one quick fix of each."""
        edits = []
        for diagnostic in diagnostics:
            [action] = self.quick_fixes(diagnostic)
            edits += [(self.offset(edit["range"]["start"]), self.offset(edit["range"]["end"]),
                       edit["newText"]) for edit in action["edit"]["changes"][self.uri]]
        text = self.text
        for start, end, new in reversed(sorted(edits, key=lambda edit: edit[:2])):
            text = text[:start] + new + text[end:]
        return text

    def offset(self, position: Json) -> int:
        """The protocol counts columns in UTF-16 units."""
        lines = self.text.split("\n")
        units = lines[position["line"]].encode("utf-16-le")[:2 * position["character"]]
        return (sum(len(line) + 1 for line in lines[:position["line"]])
                + len(units.decode("utf-16-le")))

    def position(self, offset: int) -> Json:
        *above, own = self.text[:offset].split("\n")
        return {"line": len(above), "character": len(own.encode("utf-16-le")) // 2}

    def text_at(self, diagnostic: Json) -> str:
        place = diagnostic["range"]
        return self.text[self.offset(place["start"]):self.offset(place["end"])]
