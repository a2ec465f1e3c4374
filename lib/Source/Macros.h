// Every definition that a macro has in some build, and what such text may do.
#ifndef SIMD_TIDY_SOURCE_MACROS_H
#define SIMD_TIDY_SOURCE_MACROS_H

#include "Source/Assumptions.h"
#include "Source/IncludeGraph.h"
#include "llvm/ADT/StringSet.h"

namespace simdtidy::source {

using Lexemes = llvm::SmallVector<llvm::StringRef, 8>;

struct MacroText {
  bool HasParameters = false;
  Lexemes Parameters, Body;
};

bool isAssignment(llvm::StringRef Lexeme);

/// The most that some tokens may do, with any definitions of their macros.
struct CodeSummary {
  /// The identifiers, with those of its macros and its pragmas.
  llvm::StringSet<> Names;
  /// It may also name what starts or ends with one of those.
  bool Pastes = false;
  /// It may read memory or a variable, or count its own uses.
  bool MayRead = false;
  /// It may write what it names, or memory.
  bool Writes = false;
  bool Jumps = false;
  bool HasLabel = false;
  /// It may end in the head of an if or a loop.
  bool Controls = false;
  /// Nothing is known of it.
  bool Unknown = false;

  bool mayName(llvm::StringRef Name) const;
  bool isParallel() const {
    return (Names.contains("_Pragma") || Names.contains("__pragma")) &&
           (Names.contains("omp") || Names.contains("acc"));
  }
};

/// Where a definition comes from, as its use sees it.
enum class Origin : uint8_t {
  Own,      ///< The use's file, one that it includes, or the system.
  Includer, ///< A header that only the includer of the use's header includes.
  /// Something that each build has its own of: a configuration header, a source
  /// file that includes the use's header, or an alternative to a missing file.
  Chosen,
};
Origin originOf(clang::SourceLocation Defined, clang::SourceLocation Use,
                Sources &Src, IncludeGraph &Graph);

class Macros {
public:
  Macros(Sources &Src, IncludeGraph &Graph, Assumptions &Assumed)
      : Src(Src), Graph(Graph), Assumed(Assumed) {}

  /// The definitions that builds which have the place may see there, this
  /// build's first. Where the name may be no macro, it stands for itself.
  struct Definitions {
    llvm::SmallVector<MacroText, 1> Texts;
    /// A build may bring its own: from its command line, or from a header that
    /// is not at hand.
    bool IsOpen = false;
    /// This build's comes from outside the header that uses it.
    bool IsIncluders = false;
    /// They differ in more than decoration.
    bool Differ = false;
    mutable std::optional<bool> IsDecoration;
  };
  /// Null if the name is no macro in any build.
  const Definitions *definitionsOf(llvm::StringRef Name,
                                   clang::SourceLocation Use);
  CodeSummary summarise(llvm::ArrayRef<llvm::StringRef> Tokens,
                        clang::SourceLocation Use);

  /// Whether the word changes nothing that the program does, like `inline` or
  /// an
  /// alignment. A qualifier or a storage class is none.
  bool isDecoration(llvm::StringRef Name, clang::SourceLocation Use);

  /// Equal for places with no directive between them.
  using Stretch = std::pair<clang::FileID, unsigned>;
  Stretch stretchOf(clang::SourceLocation Loc);

private:
  std::optional<Definitions> findDefinitions(llvm::StringRef Name,
                                             clang::SourceLocation Use);
  void addRivals(llvm::StringRef Name, const clang::MacroInfo *Own,
                 clang::SourceLocation Use, Definitions &Into);
  /// How many of the words are one piece of decoration; zero if none.
  size_t lengthOfDecoration(llvm::ArrayRef<llvm::StringRef> Rest,
                            clang::SourceLocation Use);
  std::string essenceOf(const MacroText &Text, clang::SourceLocation Use);
  void summarise(const MacroText &Text, clang::SourceLocation Use,
                 CodeSummary &Into);
  bool mayBeUnseenMacro(llvm::StringRef Name);

  Sources &Src;
  IncludeGraph &Graph;
  Assumptions &Assumed;
  std::map<Stretch,
           llvm::StringMap<std::pair<std::optional<Definitions>, MacroTests>>>
      Known;
};

} // namespace simdtidy::source

#endif
