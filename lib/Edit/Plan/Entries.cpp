// Entries of a local array of masks go with their last reader.
#include "Catalog/Names.h"
#include "Edit/Plan/EditPlan.h"
#include "Lift/Syntax/Intrinsics.h"
#include "clang/AST/Decl.h"
#include "clang/AST/Expr.h"
#include "llvm/ADT/SetOperations.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {
namespace {

/// The number in `name[2]`.
struct Subscript {
  TextRange Text;
  unsigned Index = 0;
};

} // namespace

static std::optional<Subscript> subscriptAfter(unsigned Name,
                                               const FileText &File) {
  const ArrayRef<RawToken> Tokens = File.tokensIn({Name, File.lineEnd(Name)});
  Subscript Found;
  if (Tokens.size() < 4 || Tokens[1].Kind != tok::l_square ||
      Tokens[3].Kind != tok::r_square ||
      File.lexeme(Tokens[2]).getAsInteger(0, Found.Index))
    return std::nullopt;
  Found.Text = Tokens[2].Range;
  return Found;
}

/// Whether it names only intrinsics and types, so that nothing else goes with
/// it.
static bool isLiteral(TextRange Text, const FileText &File) {
  return all_of(namesIn(File.text(Text)), [](StringRef Lexeme) {
    const Intrinsic *Row = findIntrinsic(withoutSimdePrefix(Lexeme));
    return (Row &&
            is_contained({Family::Set, Family::SetReversed}, Row->Meaning)) ||
           Lexeme.ends_with("_t") ||
           is_contained({"char", "short", "int", "long"}, Lexeme);
  });
}

/// Whether the code only copies entries out of the array. A pointer or a
/// reference to one entry could reach the others.
static bool onlyCopiesEntries(const Stmt &S, const VarDecl &Array) {
  const auto *Cast = dyn_cast<ImplicitCastExpr>(&S);
  const auto *Entry =
      Cast && Cast->getCastKind() == CK_LValueToRValue
          ? dyn_cast<ArraySubscriptExpr>(Cast->getSubExpr()->IgnoreParens())
          : nullptr;
  if (Entry && isa<DeclRefExpr>(Entry->getBase()->IgnoreImpCasts()))
    return onlyCopiesEntries(*Entry->getIdx(), Array);
  const auto *Name = dyn_cast<DeclRefExpr>(&S);
  return (!Name || Name->getDecl() != &Array) &&
         all_of(S.children(), [&](const Stmt *Child) {
           return !Child || onlyCopiesEntries(*Child, Array);
         });
}

/// Whether each entry's place in the list is its number.
static bool isPositional(const InitListExpr &List) {
  const InitListExpr *Written =
      List.isSyntacticForm() ? &List : List.getSyntacticForm();
  return Written->getNumInits() == List.getNumInits() &&
         none_of(Written->inits(), IsaPred<DesignatedInitExpr>);
}

/// The entries that only the removed code read. Empty unless the array is read
/// by plain numbers alone.
static std::set<unsigned> unreadEntries(const Variable &Var, const Removal &C,
                                        const Timeline &Line) {
  std::set<unsigned> Unread, Read;
  for (const uint32_t Id : Var.Mentions) {
    const Mention &M = Line.unit().Mentions[Id];
    const auto Entry = Line.unit().Source.Text.contains(M.Offset) &&
                               !M.IsTarget && !M.MayVanish
                           ? subscriptAfter(M.Offset, Line.file())
                           : std::nullopt;
    if (!Entry)
      return {};
    (C.isGone(M.When) ? Unread : Read).insert(Entry->Index);
  }
  set_subtract(Unread, Read);
  return Unread;
}

static bool removeEntries(PlanBuilder &B, const InitListExpr &List,
                          const std::set<unsigned> &Unread) {
  SmallVector<TextRange> Texts;
  for (const Expr *Entry : List.inits())
    Texts.push_back(B.Line.sources().textIn(B.Unit.Source.space(),
                                            Entry->getSourceRange()));
  if (any_of(Texts, std::mem_fn(&TextRange::empty)) ||
      B.File.hasDirective({Texts.front().Begin, Texts.back().End}) ||
      Unread.size() == Texts.size())
    return false;
  unsigned LastKept = Texts.size() - 1;
  while (Unread.contains(LastKept))
    --LastKept;
  for (const unsigned Index : Unread) {
    B.Plan.Changed.push_back(Texts[Index]);
    B.Plan.Changes.push_back(
        {Index < LastKept
             ? TextRange{Texts[Index].Begin, Texts[Index + 1].Begin}
             : TextRange{Texts[Index - 1].End, Texts[Index].End},
         ""});
  }
  return true;
}

std::optional<std::set<uint32_t>> removeUnreadEntries(PlanBuilder &B,
                                                      const Removal &C) {
  std::set<uint32_t> Arrays;
  for (const uint32_t Id : C.Touched) {
    const Variable &Var = B.Unit.Variables[Id];
    const auto *List = dyn_cast_or_null<InitListExpr>(Var.Decl->getInit());
    if (!List || !Var.Decl->getType()->isArrayType() ||
        !involvesVector(Var.Decl->getType()) ||
        C.DroppedVariables.contains(Id) || Var.NamedElsewhere ||
        Var.KeptForOtherBuilds || B.Unit.Source.Macro || !isPositional(*List) ||
        !onlyCopiesEntries(*B.Unit.Source.Body.front(), *Var.Decl))
      continue;
    std::set<unsigned> Unread = unreadEntries(Var, C, B.Line);
    std::erase_if(Unread, [&](unsigned Index) {
      return Index >= List->getNumInits() ||
             !isLiteral(B.Line.sources().textIn(
                            B.Unit.Source.space(),
                            List->getInit(Index)->getSourceRange()),
                        B.File);
    });
    if (Unread.empty())
      continue;
    if (B.Plan.names(Var.Decl->getName()) || !removeEntries(B, *List, Unread))
      return std::nullopt;
    const auto Renumber = [&](unsigned Name) {
      const std::optional<Subscript> Entry = subscriptAfter(Name, B.File);
      if (const unsigned Below =
              Entry ? std::distance(Unread.begin(),
                                    Unread.lower_bound(Entry->Index))
                    : 0)
        B.Plan.Changes.push_back({Entry->Text, utostr(Entry->Index - Below)});
    };
    Renumber(B.Line.sources()
                 .offsetIn(B.Unit.Source.space(), Var.Decl->getLocation())
                 .value_or(0));
    for (const uint32_t Each : Var.Mentions)
      if (!C.isGone(B.Unit.Mentions[Each].When))
        Renumber(B.Unit.Mentions[Each].Offset);
    Arrays.insert(Id);
  }
  return Arrays;
}

} // namespace simdtidy::source
