"""Runs each test through run.sh, which says what a test looks like."""
import atexit
import os
import shutil
import tempfile

import lit.formats

config, lit_config = globals()["config"], globals()["lit_config"]
here = os.path.dirname(os.path.abspath(__file__))
build = os.path.abspath(lit_config.params.get("build", f"{here}/../../build"))
llvm = lit_config.params.get("llvm", "/usr/lib/llvm-22/bin")

config.name = "simd-tidy"
config.suffixes = [".c", ".cpp", ".h", ".sh"]
config.excludes = ["Inputs", "run.sh", "helpers.sh"] + [
    name for _, _, names in os.walk(here) for name in names if ".fixed." in name]
config.test_format = lit.formats.ShTest(
    execute_external=True, preamble_commands=[f'bash "{here}/run.sh" "%s" "%t.work"'])
config.test_source_root = here

# Outside the checkout, whose git tree and compilation database the tool would find.
config.test_exec_root = os.path.realpath(tempfile.mkdtemp(prefix="simd-tidy-lit-"))
if "keep" not in lit_config.params:
    atexit.register(shutil.rmtree, config.test_exec_root)

if os.path.exists(f"{build}/sarif-schema.json"):
    config.available_features.add("sarif-schema")

config.environment.update(
    PATH=os.pathsep.join([f"{build}/bin", llvm, os.environ["PATH"]]),
    BUILD=build,
    SOURCE=os.path.normpath(f"{here}/../.."),
    UPDATE="1" if "update" in lit_config.params else "",
    HOME=config.test_exec_root,
    XDG_CACHE_HOME=f"{config.test_exec_root}/cache",
)
