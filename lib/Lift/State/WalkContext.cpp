#include "Lift/State/WalkContext.h"
#include "Lift/Syntax/Intrinsics.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/MacroInfo.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

/// Whether another build may have some other step at this place.
bool WalkContext::hidesSteps(SourceLocation Loc) {
  if (Here.Obscured || Here.Frames.back().Dependent)
    return true;
  if (!Source.Macro)
    return varies().ofToken(Loc);
  // Inside a macro's body, this build's definition is taken as it stands.
  for (const Expansion &E : Src.expansionsOf(Loc)) {
    if (E.Macro && any_of(E.Macro->tokens(), [](const Token &Tok) {
          return Tok.is(tok::hashhash);
        }))
      return true;
    if (E.Body == Source.Macro->Body)
      return false;
    if (varies().ofExpansion(E))
      return true;
  }
  return true;
}

std::optional<Type> WalkContext::placeType(QualType T) const {
  if (T->isPointerType() || T->isBooleanType())
    return Type{TypeKind::Int}.withSize(
        Ctx.getTypeSizeInChars(T).getQuantity());
  return graphType(T, Ctx);
}

unsigned WalkContext::offsetOf(SourceLocation Loc, bool AtEnd) const {
  const SourceManager &SM = Src.manager();
  if (Loc.isInvalid())
    return 0;
  while (Loc.isMacroID() && SM.getFileID(Loc) != Source.space()) {
    const CharSourceRange Use = SM.getImmediateExpansionRange(Loc);
    Loc = AtEnd ? Use.getEnd() : Use.getBegin();
  }
  const auto [In, Offset] = SM.getDecomposedSpellingLoc(Loc);
  return In == Source.File ? Offset : 0;
}

bool WalkContext::typeVaries(const Expr &E) {
  // A macro's body relies on no type anyway.
  return !Source.Macro && varies().ofTypeOf(E);
}

QualType WalkContext::typeOfAccess(const Expr &Lvalue) const {
  return varies().mayBeVolatile(Lvalue) ? Lvalue.getType().withVolatile()
                                        : Lvalue.getType();
}

bool WalkContext::isPlain(const VarDecl &Var) const {
  return isPlainVariable(Var, Src) && !Text.Template.isOpen(Var);
}

} // namespace simdtidy::source
