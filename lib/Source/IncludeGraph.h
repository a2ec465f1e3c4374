// The project's files that some build of a translation unit may include, going
// by every #include line, active or not.
#ifndef SIMD_TIDY_SOURCE_INCLUDEGRAPH_H
#define SIMD_TIDY_SOURCE_INCLUDEGRAPH_H

#include "Catalog/Implementation.h"
#include "Source/Sources.h"
#include "clang/Basic/FileEntry.h"
#include "llvm/ADT/SetVector.h"

namespace simdtidy::source {

struct ProjectFile {
  clang::FileEntryRef Entry;
  llvm::StringRef Text;
  std::shared_ptr<const Directives> Lines;
  llvm::SmallVector<std::pair<const Directive *, const ProjectFile *>> Includes,
      IncludedBy;
  /// The lines whose file is not there, or is named by a macro.
  llvm::SmallVector<const Directive *, 0> Unresolved;
};

/// A place in a file's text, which need not have been parsed.
struct TextPlace {
  const ProjectFile *File = nullptr;
  unsigned Offset = 0;
};

class IncludeGraph {
public:
  explicit IncludeGraph(Sources &Src);

  const std::deque<ProjectFile> &files() const { return Files; }
  /// The file is null for a location outside the project's files.
  TextPlace placeOf(clang::SourceLocation Loc);
  /// The file, and all that it may include.
  const llvm::SetVector<const ProjectFile *> &
  closureOf(const ProjectFile &File);
  /// Whether every file that some build includes could be read.
  bool isComplete() const { return Complete; }

  /// Those that some build may use, besides the plain one of the compiler.
  Implementations implementations() const { return Used; }
  /// Whether code that names x86 intrinsics can only be built for x86.
  bool hasOnlyRealIntrinsics() const {
    return Complete &&
           (Used & ~Implementations::GccUnsignedChar) == Implementations::None;
  }

  using MacroLine = std::pair<const ProjectFile *, const Directive *>;
  /// The directives that define or undefine the macro.
  llvm::ArrayRef<MacroLine> about(llvm::StringRef Macro) const;
  /// Whether no build has both the place and the branches.
  bool excludes(TextPlace Place, const Branches &Around) const;

private:
  ProjectFile *add(clang::FileEntryRef Entry, bool IsMain);
  void follow(ProjectFile &File);
  clang::OptionalFileEntryRef resolve(llvm::StringRef Name, bool IsAngled,
                                      clang::FileEntryRef From) const;
  bool excludes(TextPlace Place, const Branches &Around,
                llvm::SmallPtrSetImpl<const ProjectFile *> &Seen) const;

  Sources &Src;
  std::deque<ProjectFile> Files;
  /// Null for a file that is not the project's.
  llvm::DenseMap<const clang::FileEntry *, ProjectFile *> ByEntry;
  llvm::StringMap<llvm::SmallVector<MacroLine, 1>> ByMacro;
  std::map<const ProjectFile *, llvm::SetVector<const ProjectFile *>> Closures;
  bool Complete = true;
  Implementations Used = Implementations::None;
};

} // namespace simdtidy::source

#endif
