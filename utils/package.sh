#!/usr/bin/env bash
# Makes a tarball that needs nothing but glibc:
#   package.sh BUILD-FOLDER CLANG-RESOURCE-FOLDER NAME.tar.gz
set -euo pipefail
build=$1 resources=$2 tarball=$3

name=$(basename "$tarball" .tar.gz)
stage=$(mktemp -d)
trap 'rm -rf "$stage" "$tarball.part"' EXIT
prefix=$stage/$name
umask 022

# The libraries that the programs load. glibc stays the host's, because it must
# match the host's loader.
libraries() {
  ldd "$prefix"/bin/* "$prefix"/lib/*.so | sed -n 's/.* => \(.*\) (0x.*/\1/p' |
    grep -Ev '/(ld-linux.*|lib(c|dl|m|pthread|rt))\.so' | sort -u
}

# Debian keeps each package's licence under /usr/share/doc.
copy_licence() {
  local file package
  file=$(realpath "$1")
  # Some packages still list /usr/lib as /lib.
  package=$(dpkg-query --search "*${file#/usr}" 2>/dev/null | sed -n '1s/:.*//p') || true
  install -Dm644 "/usr/share/doc/$package/copyright" \
    "$prefix/share/doc/simd-tidy/licences/$package" 2>/dev/null ||
    echo "package.sh: add the licence of $file before you pass the tarball on" >&2
}

cmake --install "$build" --prefix "$prefix" --strip >/dev/null
needed=$(libraries)
while read -r library; do
  install -m644 "$library" "$prefix/lib/"
  copy_licence "$library"
done <<<"$needed"

headers=$prefix/lib/clang/$(basename "$resources")
mkdir -p "$headers"
cp -RL "$resources/include" "$headers/"

# Higher levels take several times as long, for a tenth of the size.
tar -c -C "$stage" --sort=name --owner=0 --group=0 --numeric-owner "$name" |
  gzip -1 >"$tarball.part"
mv "$tarball.part" "$tarball"
echo "$tarball"
