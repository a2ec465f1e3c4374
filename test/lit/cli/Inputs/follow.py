"""Runs each block of commands on a page, and compares what it prints with the text after it."""

import difflib
import os
import re
import subprocess
import sys
from pathlib import Path


def run(block: re.Match[str]) -> str:
    commands, shown = block.group(1, 2)
    done = subprocess.run(["bash", "-ec" if shown is None else "-c", commands], text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=shown is None)
    return block[0] if shown is None else f"```sh\n{commands}```\n\n```text\n{done.stdout}```\n"


page = Path(sys.argv[1])
old = page.read_text()
new = re.sub(r"```sh\n([^`]*)```\n(?:\n```text\n([^`]*)```\n)?", run, old)
if os.environ["UPDATE"]:
    page.write_text(new)
elif new != old:
    sys.exit("".join(difflib.unified_diff(old.splitlines(True), new.splitlines(True))))
