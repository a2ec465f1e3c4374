- id: simd-tidy
  name: simd-tidy
  description: Finds bugs in SIMD code, and intrinsics that have a cheaper equal.
  entry: simd-tidy --only-named
  language: system
  types_or: [c, c++]
  # The scan is parallel already, and a header is judged through all its includers.
  require_serial: true
- id: simd-tidy-verify
  name: simd-tidy --verify
  description: Proves that each changed SIMD function does what it did before.
  entry: simd-tidy --verify --changed-since=HEAD
  language: system
  types_or: [c, c++]
  # A changed header changes the functions of other files.
  pass_filenames: false
