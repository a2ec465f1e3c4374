// A removal and new code as edits to the text.
#ifndef SIMD_TIDY_EDIT_REWRITE_H
#define SIMD_TIDY_EDIT_REWRITE_H

#include "Edit/LanePlan.h"

namespace clang {
class InitListExpr;
} // namespace clang

namespace simdtidy::source {

struct Change {
  TextRange Range;
  std::string Text;
};

/// The text that a file's earlier fixes have changed.
class Claims {
public:
  explicit Claims(const Claims *Outer = nullptr) : Outer(Outer) {}

  void add(const Change &New);
  bool conflicts(TextRange Range) const;
  bool covers(unsigned Offset) const;
  /// Whether their new text names the identifier.
  bool names(llvm::StringRef Word) const {
    return Words.contains(Word) || (Outer && Outer->names(Word));
  }

private:
  const Claims *Outer;
  std::set<TextRange> Ranges;
  std::set<std::string, std::less<>> Words;
};

class Rewrite {
public:
  Rewrite(const Timeline &Line, const Style &With, const Claims &Earlier)
      : Line(Line), Unit(Line.unit()), File(Line.file()), With(With),
        Earlier(Earlier) {}

  /// False if the text does not allow it.
  bool apply(const Removal &C, const NewCode &D, LanePlan ForLanes = {});
  /// Adds whole statements, or takes one or a declaration out.
  void insertBefore(uint32_t StatementId, std::string Text,
                    bool AboveComments = false);
  void insertAfter(uint32_t StatementId, unsigned End, llvm::StringRef Text);
  void remove(TextRange Whole, bool WithComment = true);
  /// A statement that ends in the code, laid out to stand beside another.
  std::string statement(llvm::StringRef Start, const Code &Value,
                        uint32_t Beside) const;
  bool declare(const Temporary &T, bool Mutable = false);

  /// Takes out the entries of local arrays that nothing reads any more. Gives
  /// the arrays, whose later entries have other numbers now; nothing if one
  /// cannot go.
  std::optional<std::set<uint32_t>> removeUnreadEntries(const Removal &C);

  /// Whether the new text names the identifier.
  bool names(llvm::StringRef Word) const;

  /// In order, and apart from each other. Nothing if they would overlap.
  std::optional<std::vector<Change>> finish();

  /// The code that is replaced or removed.
  std::vector<TextRange> Changed;
  /// The statements whose work the new code does, and where that starts.
  std::set<uint32_t> Moved;
  uint32_t MovedTo = None;
  /// Once the earlier fixes are applied, it could do better.
  bool Waits = false;
  /// It takes out a function or a variable of the file.
  bool DeletesDeclaration = false;
  /// The comments that stand just above it.
  std::set<unsigned> StaleComments;

private:
  bool replaceRoot(const Occurrence &O, const Code &New);
  bool removeSteps(uint32_t StatementId, const Removal &C,
                   const std::set<uint32_t> &Quiet);
  bool isRemoved(const clang::Stmt *Part) const;
  bool insertsInto(TextRange Whole) const;
  void removeAround(TextRange Whole, uint32_t StatementId);
  void removeEmptiedBlock(uint32_t StatementId);
  bool removeEmptiedLoop(uint32_t StatementId);
  bool moveTrailingComment(const Statement &From, const Removal &C);
  void markUsed(uint32_t Parameter);
  uint32_t outsideLoops(uint32_t StatementId) const;
  uint32_t aboveAllUses(const Temporary &T) const;
  bool declareBesideConstants(const Temporary &T, uint32_t Latest,
                              llvm::StringRef Start);
  bool removeEntries(const clang::InitListExpr &List,
                     const std::set<unsigned> &Unread);
  void alignCommentAfter(Change &Edit, unsigned CodeEnd);
  void joinLastLine(Change &Edit, const Occurrence &Old);
  void insertStep(const Temporary &T, uint32_t StatementId, std::string Text);
  void updateLaneComments();
  void removeComments();
  void removeOutdatedComment(uint32_t StatementId);
  void removeCommentAbove(uint32_t StatementId);
  void dropComment(TextRange Comment);
  unsigned insertionPoint(uint32_t StatementId) const;
  std::optional<TextRange> commentAbove(unsigned Offset) const;
  void noteCommentAbove(unsigned Offset);
  unsigned endOfTrailingComment(unsigned Offset) const;
  std::string indentOf(uint32_t StatementId) const;
  std::string indentStep() const;
  std::string separator(uint32_t StatementId) const;
  void placeInsertions();
  void addBraces(uint32_t StatementId);
  void placeRemovals();
  void alignBackslashes(Change &Edit) const;
  Change removeLines(TextRange Code) const;
  bool startsLine(unsigned Offset) const;
  bool endsLine(unsigned Offset) const;

  const Timeline &Line;
  const Lifted &Unit;
  const FileText &File;
  const Style &With;
  const Claims &Earlier;
  LanePlan Lanes;
  std::vector<Change> Changes;
  std::vector<uint32_t> RemovedStatements;
  /// By offset and statement.
  std::map<std::pair<unsigned, uint32_t>, std::vector<std::string>> Insertions;
  /// Whole statements and declarations, by where they start.
  std::map<unsigned, unsigned> Removals;
};

} // namespace simdtidy::source

#endif
