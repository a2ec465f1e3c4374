# shellcheck shell=bash
# The manual's pictures are what "utils/pictures.py docs" draws today.
[ -x "$BUILD/bin/simd-clangd" ] || exit 0
python3 -B "$SOURCE/utils/pictures.py" .
diff lanes.svg "$SOURCE/docs/lanes.svg"
diff editor.svg "$SOURCE/docs/editor.svg"
