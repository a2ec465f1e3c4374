#include "Trace/Trace.h"
#include "Lift/Syntax/Intrinsics.h"
#include "Source/Functions.h"
#include "Trace/Interpreter.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/MacroInfo.h"

using namespace clang;
using namespace llvm;
using namespace simdtidy::source;

namespace simdtidy {

static bool hasCodeFrom(const Stmt &Body,
                        function_ref<bool(SourceLocation)> IsChanged,
                        Sources &Src) {
  if (IsChanged(Src.manager().getExpansionLoc(Body.getBeginLoc())))
    return true;
  SmallVector<const Stmt *> Pending{&Body};
  while (!Pending.empty())
    if (const Stmt *S = Pending.pop_back_val()) {
      if (isa<CallExpr, ParenExpr>(S) &&
          any_of(Src.expansionsOf(S->getBeginLoc()), [&](const Expansion &E) {
            return E.Macro && IsChanged(E.Macro->getDefinitionLoc());
          }))
        return true;
      append_range(Pending, S->children());
    }
  return false;
}

/// It holds no line number, which a fix may change.
static std::string nameOf(const FunctionDecl &Function) {
  PrintingPolicy Policy = Function.getASTContext().getPrintingPolicy();
  Policy.AnonymousTagLocations = false;
  std::string Name;
  raw_string_ostream Out(Name);
  Function.getNameForDiagnostic(Out, Policy, /*Qualified=*/true);
  return Name + "\n" + Function.getType().getAsString(Policy);
}

Traces traceFunctions(ASTContext &Context, Preprocessor &PP,
                      function_ref<bool(StringRef)> IsChanged) {
  Sources Src(Context, PP);
  const auto IsInChanged = [&](SourceLocation Loc) {
    return IsChanged(Src.manager().getFilename(Loc));
  };
  Traces All;
  for (const FunctionDecl *Function : projectFunctions(Src))
    if (hasVector(*Function->getBody()) &&
        hasCodeFrom(*Function->getBody(), IsInChanged, Src))
      All[nameOf(*Function)].push_back(trace::runFunction(*Function, Src));
  return All;
}

static bool agree(uint16_t A, uint16_t B) {
  return A == B || A == UndefinedByte || B == UndefinedByte;
}

static bool storesAgree(const Observation &A, const Observation &B) {
  return all_of(A.Stores, [&](const auto &Store) {
    const auto Other = std::ranges::lower_bound(
        B.Stores, Store.first, {}, &std::pair<uint64_t, uint16_t>::first);
    return Other != B.Stores.end() && Other->first == Store.first
               ? agree(Store.second, Other->second)
               : Store.second == UndefinedByte;
  });
}

static std::optional<std::string> differenceOf(const FunctionTrace &Before,
                                               const FunctionTrace &After) {
  if (!Before.IsConclusive || !After.IsConclusive)
    return std::nullopt;
  for (const auto [Old, New] : zip(Before.Seen, After.Seen)) {
    if (Old.What != New.What || !llvm::equal(Old.Value, New.Value, agree))
      return Old.What;
    if (!storesAgree(Old, New) || !storesAgree(New, Old))
      return "what is stored before " + Old.What;
  }
  if (Before.Seen.size() != After.Seen.size())
    return "the number of calls";
  return std::nullopt;
}

std::optional<std::string> firstDifference(const Traces &Before,
                                           const Traces &After) {
  for (const auto &[Name, Old] : Before) {
    // A fix deletes the helpers that it leaves unused.
    const auto New = After.find(Name);
    if (New == After.end() || New->second.size() != Old.size())
      continue;
    for (const auto [First, Second] : zip(Old, New->second))
      if (const std::optional<std::string> What = differenceOf(First, Second))
        return *What + " in " + StringRef(Name).split('\n').first.str();
  }
  return std::nullopt;
}

} // namespace simdtidy
