// New code, and how it is broken into lines.
#ifndef SIMD_TIDY_EDIT_PRINT_LAYOUT_H
#define SIMD_TIDY_EDIT_PRINT_LAYOUT_H

#include "Source/FileText.h"
#include <string>

namespace clang::format {
struct FormatStyle;
} // namespace clang::format

namespace simdtidy::source {

/// An expression. Only a call's arguments are ever put on other lines.
struct Code {
  /// All of it, on one line.
  std::string Flat;
  /// For a call: what comes up to its opening parenthesis, and the arguments.
  std::string Head;
  std::vector<Code> Arguments;
  /// An operator can be applied to it without parentheses.
  bool Primary = true;

  static Code atom(std::string Text, bool Primary = true);
  static Code call(const llvm::Twine &Name, std::vector<Code> Arguments);
  /// Text from the source, on one line, whose calls may be broken anew.
  static Code parse(llvm::StringRef Text, bool Primary);
  Code parenthesised() const;
  /// With a cast or an operator in front.
  Code after(const llvm::Twine &Prefix) const;
};

/// How a file writes its lines.
struct Style {
  explicit Style(const FileText &File);

  std::string Newline = "\n";
  unsigned ColumnLimit = 80;
  /// Null unless the style is from a .clang-format, and no guess.
  std::shared_ptr<const clang::format::FormatStyle> Format;
  unsigned TabWidth = 4;
  unsigned Continuation = 4;
  /// Arguments line up after the parenthesis, rather than start a new line.
  bool AlignsArguments = true;
  /// One call's arguments may share lines.
  bool PacksArguments = true;
  bool SpaceBeforeParenthesis = false;
  bool SpaceInParentheses = false;

  /// The column that the text reaches from the start of a line.
  unsigned width(llvm::StringRef Text) const;
};

/// The code as it is written after Before, the start of its line, when Reserved
/// more columns must fit after it.
std::string layOut(const Code &C, llvm::StringRef Before, unsigned Reserved,
                   const Style &With);

/// If Before ends in "= ", and the code fits on the next line but not on this
/// one: the line break and the code.
std::optional<std::string> onNextLine(const Code &C, llvm::StringRef Before,
                                      unsigned Reserved, const Style &With);

} // namespace simdtidy::source

#endif
