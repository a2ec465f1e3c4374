- id: simd-tidy
  name: simd-tidy
  description: Finds x86 and SIMDe shuffle sequences that have a cheaper equal.
  entry: simd-tidy
  language: system
  types_or: [c, c++]
  # One run sees all the files, so a shared header is reported and fixed once.
  require_serial: true
