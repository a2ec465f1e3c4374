# shellcheck shell=bash
# Completion for bash. The options and checks come from the program itself.
_simd_tidy() {
  local word=$2 option=$3 choices
  # bash makes a word of its own of the "=" after an option.
  [ "$word" != = ] || word=
  [ "$option" != = ] || option=${COMP_WORDS[COMP_CWORD - 2]}
  case $option in
    --explain | --checks) choices=$(simd-tidy --list-checks | cut -d' ' -f1) ;;
    --format) choices='text json sarif github gitlab' ;;
    --compiler) choices='any clang gcc' ;;
    --effort) choices='default high' ;;
    --isa) choices='sse sse2 sse3 ssse3 sse4.1 sse4.2 avx avx2 avx512f avx512 avx512vbmi avx512icl' ;;
    *)
      [[ $word == -* ]] || return 0
      choices=$(simd-tidy --help | sed -nE '/^OPTIONS:/,$s/^  (-[-a-z]+=?).*/\1/p')
      ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
  [[ ${COMPREPLY[0]:-} != *= ]] || compopt -o nospace 2>/dev/null || true
}
complete -o default -F _simd_tidy simd-tidy
