// Whose a file is: the project's, the system's, or that of the intrinsics.
#ifndef SIMD_TIDY_SOURCE_FILEROLE_H
#define SIMD_TIDY_SOURCE_FILEROLE_H

#include "clang/Basic/FileEntry.h"
#include "clang/Basic/SourceLocation.h"

namespace clang {
class Preprocessor;
} // namespace clang

namespace simdtidy::source {

enum class FileRole : uint8_t {
  Project,
  System,
  Intrinsics, ///< The compiler's, or sse2neon's.
  Simde,
};

inline bool declaresIntrinsics(FileRole Role) {
  return Role >= FileRole::Intrinsics;
}

/// Text that is in no file, such as the command line's, is the project's.
FileRole roleOf(clang::FileID File, const clang::Preprocessor &PP);
/// For a file that is not in a system folder. The path is absolute.
FileRole roleOf(llvm::StringRef Path, llvm::StringRef Text);
/// The same, remembered for other translation units.
FileRole roleOf(clang::FileEntryRef File, llvm::StringRef Text,
                const clang::SourceManager &SM);

/// Arm's header counts as the system's: nothing in it is rewritten.
bool declaresNeon(clang::FileID File, const clang::SourceManager &SM);

std::string absolutePathOf(clang::FileEntryRef File,
                           const clang::SourceManager &SM);

/// Whether the folder is a copy of SIMDe or sse2neon, with or without their
/// tests.
bool isIntrinsicsLibrary(llvm::StringRef Folder);

/// Whether the file's name ends as a header's does.
bool hasHeaderExtension(llvm::StringRef Path);

} // namespace simdtidy::source

#endif
