- id: simd-tidy
  name: simd-tidy
  description: Finds x86 and SIMDe shuffle sequences that have a cheaper equal.
  entry: simd-tidy
  language: system
  types_or: [c, c++]
  # A header's fix must suit every file that includes it, so the whole project is
  # scanned. The cache answers for the files that did not change.
  pass_filenames: false
