# shellcheck shell=bash
# For the tests that are scripts.

# exits STATUS COMMAND...: runs it, with its output in the files out and err.
exits() {
  local expected=$1 status=0
  shift
  "$@" >out 2>err || status=$?
  if [ "$status" -ne "$expected" ]; then
    cat out err
    echo "expected exit status $expected, got $status"
    return 1
  fi
}

# has FILE TEXT, lacks FILE TEXT
has() { grep -aqF -- "$2" "$1" || { cat "$1" && false; }; }
lacks() { ! grep -aF -- "$2" "$1"; }

# refuses TEXT ARGUMENT...: simd-tidy exits with 2, and says the text.
refuses() {
  exits 2 simd-tidy "${@:2}"
  has err "$1"
}

# finds COUNT ARGUMENT...: simd-tidy reports that many findings.
finds() {
  exits "$(($1 > 0))" simd-tidy "${@:2}"
  [ "$(grep -ac ': warning: .*\[simd-' out)" -eq "$1" ] || { cat out err && false; }
}

# chain NAME: a function with two shuffles that one can do, at any ISA level.
chain() {
  echo "static inline __m128i $1(__m128i a) {"
  echo '  __m128i t = _mm_shuffle_epi32(a, 0xb1);'
  echo '  return _mm_shuffle_epi32(t, 0x4e);'
  echo '}'
}

# window NAME: a function that has a fix only from SSSE3 up.
window() {
  echo "static inline __m128i $1(__m128i a, __m128i b) {"
  echo '  return _mm_or_si128(_mm_srli_si128(a, 6), _mm_slli_si128(b, 10));'
  echo '}'
}

# source_with COMMAND...: what the command prints, under an intrinsics header.
source_with() {
  echo '#include <tmmintrin.h>'
  "$@"
}

# database FILE:FLAGS...: a compile_commands.json that builds each file so.
database() {
  local entry
  for entry; do
    jq -n --arg folder "$PWD" --arg file "${entry%%:*}" --arg flags "${entry#*:}" \
      --arg compiler "${COMPILER:-gcc}" \
      '{directory: $folder, file: $file, command: "\($compiler) \($flags) -c \($file)"}'
  done | jq -s . >compile_commands.json
}

commit() {
  git add -A
  git -c user.name=test -c user.email=test@example.com commit -qm change
}

# verdict VERDICT REFERENCE,FUNCTION ARGUMENT...: --verify says so, with its exit status.
verdict() {
  case $1 in
    differs) finds 1 --verify="$2" "${@:3}" ;;
    unsupported) exits 2 simd-tidy --verify="$2" "${@:3}" && has out ": $1: " ;;
    *) exits 0 simd-tidy --verify="$2" "${@:3}" && has out ": $1: " ;;
  esac
}

# replay passes|fails FILE FLAG...: builds a program that --verify kept, and runs it.
replay() {
  local compiler=(gcc) runner=() status=1
  [[ $2 != *.cpp ]] || compiler=(g++)
  [[ ${3:-} != --target=* ]] || { compiler=(clang -static -fuse-ld=lld) && runner=(qemu-aarch64); }
  "${compiler[@]}" -O1 -w "${@:3}" "$2" -lm -o replay
  [ "$1" = fails ] || status=0
  exits "$status" "${runner[@]}" ./replay
}
